// An engine that hands over the scene it has loaded, and finds its way back to it.
#include <wreck/cook_scene.h>

#include <list>
#include <set>

#include "cook/geometry/affine.hpp"
#include "cook/geometry/tangents.hpp"
#include "formats/gltf/cooked.hpp"
#include "formats/gltf/fixtures.hpp"
#include "formats/import.hpp"
#include "support/mentions.hpp"
#include "support/shared_data.hpp"

using namespace wreck;
using namespace wreck::test;

namespace {

template <typename T>
wreck_cook_stream stream_of(const std::vector<T>& values, uint32_t format) {
    return {values.empty() ? nullptr : values.data(), values.size() * sizeof(T), 0, format};
}

// A scene in some engine's axes, made from one in glTF's.
struct Engine {
    explicit Engine(cook::Scene from, uint32_t preset = WRECK_SPACE_GLTF)
        : source(std::move(from)) {
        host::check(wreck_space_preset(preset, &scene.space));
        const Space space(scene.space);
        for (const cook::Node& node : source.nodes)
            nodes.push_back({.name = node.name.c_str(), .parent = node.parent});
        for (const cook::Material& material : source.preview.materials) add(material);
        for (cook::Mesh& mesh : source.meshes) {
            for (Vec3& position : mesh.positions) position = from_c(space.vector_out(position));
            for (Vec3& normal : mesh.normals) normal = from_c(space.direction_out(normal));
            meshes.push_back({.part = mesh.part,
                              .material = mesh.material,
                              .vertex_count = static_cast<uint32_t>(mesh.positions.size()),
                              .index_count = static_cast<uint32_t>(mesh.indices.size()),
                              .indices = mesh.indices.data(),
                              .positions = stream_of(mesh.positions, WRECK_FORMAT_FLOAT3),
                              .normals = stream_of(mesh.normals, WRECK_FORMAT_FLOAT3),
                              .uv0 = stream_of(mesh.uv0, WRECK_FORMAT_FLOAT2),
                              .colors = stream_of(mesh.colors, WRECK_FORMAT_FLOAT4)});
        }
    }

    void add(const cook::Material& m) {
        wreck_cook_look& look = looks.emplace_back(wreck_cook_look{
            .name = m.name.c_str(),
            .flags =
                m.alpha_mode == cook::AlphaMode::blend ? uint32_t{WRECK_COOK_MATERIAL_BLENDS} : 0U,
            .color = {m.base_color.x, m.base_color.y, m.base_color.z, m.base_color.w},
            .metallic = m.metallic,
            .roughness = m.roughness,
            .clearcoat = m.clearcoat,
            .transmission = m.transmission,
            .emissive = {m.emissive.x, m.emissive.y, m.emissive.z}});
        if (m.base_color_map.texture < 0) return;
        const cook::Texture& texture = source.preview.textures[size_t(m.base_color_map.texture)];
        const cook::Picture picture =
            source.decode_image(source.preview.images[size_t(texture.image)]);
        std::vector<uint8_t>& rgba = pixels.emplace_back(picture.rgb.size() / 3 * 4, uint8_t{255});
        for (size_t i = 0; i < picture.rgb.size(); ++i) rgba[i + i / 3] = picture.rgb[i];
        look.pixels = rgba.empty() ? nullptr : rgba.data();
        look.width = static_cast<uint32_t>(picture.width);
        look.height = static_cast<uint32_t>(picture.height);
    }

    Cooked cook() {
        scene.nodes = nodes.data();
        scene.node_count = static_cast<uint32_t>(nodes.size());
        scene.node_stride = sizeof nodes[0];
        scene.meshes = meshes.data();
        scene.mesh_count = static_cast<uint32_t>(meshes.size());
        scene.mesh_stride = sizeof meshes[0];
        scene.materials = looks.data();
        scene.material_count = static_cast<uint32_t>(looks.size());
        scene.material_stride = sizeof looks[0];
        return Cooked(
            [&](wreck_cooked** out) { return wreck_cook_from_scene(&scene, &settings, out); });
    }

    cook::Scene source;
    wreck_cook_scene scene = host::get<wreck_cook_scene>(wreck_cook_scene_defaults);
    wreck_cook_settings settings{sizeof settings, WRECK_COOK_NO_CUT | WRECK_COOK_NO_FILL};
    std::vector<wreck_cook_node> nodes;
    std::vector<wreck_cook_mesh> meshes;
    std::vector<wreck_cook_look> looks;
    std::list<std::vector<uint8_t>> pixels;
};

// It faces +Z, with its origin above the road and behind its middle.
cook::Scene body_and_door() {
    cook::Scene scene{.nodes = {{"car"}, {"body", 0}, {"door_left", 0}},
                      .meshes = {box({0, 0.2F, 1}, {1.8F, 1.4F, 4.4F}, 2),
                                 box({0.91F, 0.2F, 1}, {0.02F, 0.8F, 1})}};
    scene.preview.materials = {{"unused"}, {"paint", 0, {0.5F, 0.1F, 0, 1}}};
    for (uint32_t i = 0; i < 2; ++i) {
        scene.meshes[i].part = i + 1;
        scene.meshes[i].material = 1;
    }
    return scene;
}

cook::Affine to_vehicle(const wreck_asset* asset) {
    return cook::from_matrix(
        host::get<wreck_source_info>(wreck_asset_get_source, asset).to_vehicle);
}

Bounds part_bounds(const wreck_asset* asset, uint32_t part) {
    const wreck_part_info info = host::part_of(asset, part);
    return {from_c(info.bounds_min), from_c(info.bounds_max)};
}

float gap(const Bounds& a, const Bounds& b) {
    return distance(a.low, b.low) + distance(a.high, b.high);
}

Bounds moved_bounds(std::span<const Vec3> points, const cook::Affine& by) {
    Bounds bounds;
    for (const Vec3 point : points) bounds.add(by.point(point));
    return bounds;
}

std::set<std::string> part_names(const wreck_asset* asset) {
    std::set<std::string> names;
    for (uint32_t i = 0; i < host::info_of(asset).part_count; ++i)
        names.insert(host::part_of(asset, i).name);
    return names;
}

}  // namespace

TEST_CASE("a scene's parts are found, and lead back to its nodes, materials and coordinates") {
    Engine engine(body_and_door(), GENERATE(as<uint32_t>{}, WRECK_SPACE_GLTF, WRECK_SPACE_UNREAL,
                                            WRECK_SPACE_UNITY));
    engine.scene.forward = engine.scene.space.forward;
    const Cooked cooked = engine.cook();
    CHECK(cooked.vehicle_class == WRECK_CLASS_CAR);
    const host::Asset owner = cooked.load();
    const wreck_asset* asset = owner.get();
    const uint32_t door = wreck_asset_find_part(asset, "door_left");
    REQUIRE(door != WRECK_NONE);
    CHECK(part_bounds(asset, door).low.x > 0.8F);
    CHECK(host::info_of(asset).bounds_min.y == Approx(0).margin(1e-5));
    CHECK(volume_of({.positions = host::attribute_of(asset, WRECK_ATTRIBUTE_POSITION),
                     .indices = host::indices_of(asset)}) == Approx(1.8 * 1.4 * 4.4).epsilon(0.02));

    const auto source = host::get<wreck_source_info>(wreck_asset_get_source, asset);
    const cook::Affine there = cook::from_matrix(source.to_vehicle);
    CHECK(gap(moved_bounds(engine.source.meshes[1].positions, there), part_bounds(asset, door)) <
          1e-4F);
    CHECK(distance(there.point(cook::from_matrix(source.to_source).point({1, 2, 3})), {1, 2, 3}) <
          1e-4F);
    CHECK(host::get<wreck_part_source>(wreck_asset_get_part_source, asset, door).node_count == 1);
    const auto node = host::get<wreck_source_node>(wreck_asset_get_source_node, asset, door, 0U);
    CHECK((node.node == 2 && node.name == std::string("door_left") && node.share == 1));
    const auto draw = host::get<wreck_draw>(wreck_asset_get_draw, asset, 0U, 0U);
    const auto material =
        host::get<wreck_material_info>(wreck_asset_get_material, asset, draw.material);
    CHECK((material.source == 1 && material.color[0] == 0.5F));
}

TEST_CASE("a car can keep its source's origin, axes and unit") {
    Engine engine(body_and_door(), WRECK_SPACE_UNREAL);
    const float aside = GENERATE(0.0F, 300.0F);
    // The root turns the car to face +Y.
    std::ranges::copy(std::array<float, 16>{0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, aside, 0, 0, 1},
                      engine.nodes[0].matrix);
    engine.scene.forward = WRECK_AXIS_POSITIVE_Y;
    engine.settings.flags |= WRECK_COOK_KEEP_ORIGIN;
    const Cooked cooked = engine.cook();
    wreck_space space;
    host::check(wreck_space_of_source(cooked.bytes.data(), cooked.bytes.size(), &space));
    const host::Asset asset = host::load(cooked.bytes, WRECK_SECTION_RENDER, space);
    Bounds door =
        moved_bounds(engine.source.meshes[1].positions, cook::from_matrix(engine.nodes[0].matrix));
    const Vec3 left_over = to_vehicle(asset.get()).origin;
    CHECK(distance(left_over, {-aside, 0, 0}) < 0.01F);
    CHECK((cooked.warnings.find("off the centre line") != std::string::npos) == (aside > 0));
    door = {door.low + left_over, door.high + left_over};
    CHECK(gap(door, part_bounds(asset.get(), wreck_asset_find_part(asset.get(), "door_left"))) <
          0.01F);
}

TEST_CASE("a bad scene is refused by the field at fault, and bad UVs are repaired") {
    Engine engine(body_and_door());
    SECTION("a parent that comes later") {
        engine.nodes[1].parent = 2;
        CHECK_THAT(engine.cook().message, mentions("nodes[1].parent"));
    }
    SECTION("a matrix that is no number") {
        engine.nodes[2].matrix[0] = NAN;
        CHECK(engine.cook().result == WRECK_ERROR_NOT_FINITE);
    }
    SECTION("a mesh on no node") {
        engine.meshes[1].part = 3;
        CHECK_THAT(engine.cook().message, mentions("meshes[1].part"));
    }
    SECTION("a picture with no size") {
        const uint8_t pixel = 0;
        engine.looks[0].pixels = &pixel;
        CHECK_THAT(engine.cook().message, mentions("materials[0].width"));
    }
    SECTION("no meshes") {
        engine.meshes.clear();
        CHECK_THAT(engine.cook().message, mentions("LOD 0"));
    }
    SECTION("a UV that is no number") {
        engine.source.meshes[1].uv0[0].x = NAN;
        const Cooked cooked = engine.cook();
        CHECK(cooked.result == WRECK_OK);
        CHECK_THAT(cooked.warnings, mentions("repaired UVs"));
    }
}

TEST_CASE("tangents follow U, and a mirrored half gets its own with the other sign") {
    // Two squares that face +Z and share an edge. V runs down, and U away from that edge.
    cook::Mesh mesh{
        .positions = {{0, 0, 0}, {0, 1, 0}, {1, 0, 0}, {1, 1, 0}, {-1, 0, 0}, {-1, 1, 0}},
        .normals = std::vector<Vec3>(6, {0, 0, 1}),
        .uv0 = {{0, 1}, {0, 0}, {1, 1}, {1, 0}, {1, 1}, {1, 0}},
        .indices = {0, 2, 3, 0, 3, 1, 4, 0, 1, 4, 1, 5}};
    cook::Material material;
    CHECK((cook::add_missing_tangents(mesh, material, true).empty() && mesh.tangents.empty()));
    material.normal_map.texture = 0;
    CHECK(cook::add_missing_tangents(mesh, material, true).size() == 2);
    for (size_t corner = 0; corner < 12; ++corner) {
        const Vec4 t = mesh.tangents[mesh.indices[corner]];
        CHECK(distance({t.x, t.y, t.z}, {corner < 6 ? 1.0F : -1.0F, 0, 0}) < 1e-6F);
        CHECK(distance(cross({0, 0, 1}, {t.x, t.y, t.z}) * t.w, {0, 1, 0}) < 1e-6F);
    }
}

// Khronos's car has glTF's signs, but its UVs were quantised after its tangents were made. The
// other has exact UVs, and the opposite signs throughout.
TEST_CASE("generated tangents are those that other people's exporters wrote", "[shared]") {
    const bool by_sign = GENERATE(true, false);
    const auto path =
        shared_file(by_sign ? "cars/concept/car_concept_plain.glb" : "cars/roof-rack/scene.gltf");
    if (!path) return;
    cook::Warnings warnings;
    size_t count = 0, same = 0;
    for (const cook::Mesh& given : formats::read_scene(*path, warnings).meshes) {
        if (given.tangents.empty()) continue;
        cook::Mesh mesh = given;
        mesh.tangents.clear();
        cook::add_missing_tangents(mesh, {.host_normal_map = -1}, false);
        for (size_t i = 0; i < mesh.tangents.size(); ++i, ++count) {
            const Vec4 a = mesh.tangents[i], b = given.tangents[i];
            same += by_sign ? a.w == b.w : dot({a.x, a.y, a.z}, {b.x, b.y, b.z}) > std::cos(0.035F);
        }
    }
    REQUIRE(count > 1000);
    CHECK(double(same) / double(count) > 0.95);
}

TEST_CASE("other people's cars cook from memory as they do from their files", "[shared]") {
    const auto path =
        shared_file(std::string("cars/") +
                    GENERATE("toy-truck/vehicle-truck-red.glb", "milk-truck/CesiumMilkTruck.glb"));
    if (!path) return;
    cook::Warnings warnings;
    const cook::Scene scene = formats::read_scene(*path, warnings);
    Engine engine(scene, WRECK_SPACE_UNITY);
    auto file = host::get<wreck_cook_file>(wreck_cook_file_defaults);
    file.path = path->c_str();
    const host::Asset from_file = Cooked([&](wreck_cooked** out) {
                                      return wreck_cook_gltf(&file, &engine.settings, out);
                                  }).load();
    const host::Asset from_memory = engine.cook().load();
    CHECK(part_names(from_memory.get()) == part_names(from_file.get()));
    CHECK(host::info_of(from_memory.get()).hash == host::info_of(from_file.get()).hash);
    const wreck_asset_info info = host::info_of(from_file.get());
    Bounds moved;
    for (const cook::Mesh& mesh : scene.meshes)
        moved.merge(moved_bounds(mesh.positions, to_vehicle(from_file.get())));
    CHECK(gap(moved, {from_c(info.bounds_min), from_c(info.bounds_max)}) < 1e-3F);
}
