// An engine with an importer of its own.
#include <list>

#include "formats/gltf/cooked.hpp"
#include "formats/gltf/fixtures.hpp"
#include "support/mentions.hpp"

using namespace wreck;
using namespace wreck::test;

namespace {

const cook::Mesh arrays_body = box({0, 0.7F, 0}, {1.8F, 1.4F, 4.4F}, 6);
const cook::Mesh door = box({0.93F, 0.7F, 0}, {0.04F, 0.8F, 1}, 2);

Vec3 pushed_in(Vec3 p) { return {0, 0.1F * std::sin(3 * p.z), -0.25F * std::max(p.z, 0.0F)}; }

wreck_vec3 as_it_is(Vec3 v) { return to_c(v); }
wreck_vec3 in_unreal(Vec3 v) { return {v.z, -v.x, v.y}; }

// A body and a door, in interleaved buffers with 16-bit indices.
struct ArrayEngine {
    struct Vertex {
        wreck_vec3 position;
        std::array<int8_t, 4> normal;
        wreck_vec3 offset;
    };

    explicit ArrayEngine(uint32_t preset = WRECK_SPACE_GLTF)
        : turn(preset == WRECK_SPACE_UNREAL ? in_unreal : as_it_is) {
        host::check(wreck_space_preset(preset, &model.space));
        if (preset == WRECK_SPACE_UNREAL) model.winding = WRECK_WINDING_CLOCKWISE;
        add(arrays_body, 0);
        add(door, 1);
    }

    wreck_cook_mesh& add(const cook::Mesh& mesh, uint32_t part) {
        const float unit = model.space.units_per_metre;
        std::vector<Vertex>& vertices = vertex_buffers.emplace_back();
        for (size_t i = 0; i < mesh.positions.size(); ++i) {
            const wreck_vec3 n = turn(mesh.normals.empty() ? Vec3{} : mesh.normals[i] * 127);
            vertices.push_back({turn(mesh.positions[i] * unit),
                                {int8_t(n.x), int8_t(n.y), int8_t(n.z)},
                                turn(pushed_in(mesh.positions[i]) * unit)});
        }
        auto& indices = index_buffers.emplace_back(mesh.indices.begin(), mesh.indices.end());
        for (size_t i = 0; model.winding == WRECK_WINDING_CLOCKWISE && i < indices.size(); i += 3)
            std::swap(indices[i + 1], indices[i + 2]);
        return meshes.emplace_back(wreck_cook_mesh{
            .part = part,
            .vertex_count = static_cast<uint32_t>(vertices.size()),
            .index_count = static_cast<uint32_t>(indices.size()),
            .index_size = 2,
            .indices = indices.data(),
            .positions = stream(vertices, offsetof(Vertex, position), WRECK_FORMAT_FLOAT3),
            .normals = stream(vertices, offsetof(Vertex, normal), WRECK_FORMAT_SNORM8X4)});
    }

    static wreck_cook_stream stream(const std::vector<Vertex>& all, size_t at, uint32_t format) {
        const auto bytes = std::as_bytes(std::span(all)).subspan(at);
        return {bytes.data(), bytes.size(), sizeof(Vertex), format};
    }

    Cooked cook() {
        model.meshes = meshes.data();
        model.mesh_count = static_cast<uint32_t>(meshes.size());
        model.mesh_stride = sizeof(wreck_cook_mesh);
        model.parts = parts.data();
        model.part_count = static_cast<uint32_t>(parts.size());
        model.part_stride = sizeof(wreck_cook_part);
        return Cooked(
            [&](wreck_cooked** out) { return wreck_cook_arrays(&model, &settings, out); });
    }

    wreck_vec3 (*turn)(Vec3);
    wreck_cook_model model = host::get<wreck_cook_model>(wreck_cook_model_defaults);
    wreck_cook_settings settings = host::get<wreck_cook_settings>(wreck_cook_settings_defaults);
    std::list<std::vector<Vertex>> vertex_buffers;
    std::list<std::vector<uint16_t>> index_buffers;
    std::vector<wreck_cook_mesh> meshes;
    std::vector<wreck_cook_part> parts{{"body"}, {"door", WRECK_PART_DOOR}};
};

std::vector<Vec3> given_positions() {
    std::vector<Vec3> all = arrays_body.positions;
    all.insert(all.end(), door.positions.begin(), door.positions.end());
    return all;
}

}  // namespace

TEST_CASE("Arrays keep their vertices' count and order when asked to") {
    ArrayEngine engine;
    engine.settings.flags = WRECK_COOK_KEEP_VERTICES;
    const host::Asset asset = engine.cook().load();
    const std::vector<Vec3> given = given_positions();
    CHECK(host::attribute_of(asset.get(), WRECK_ATTRIBUTE_POSITION) == given);
    CHECK(positions_of(asset.get(), host::create(asset.get()).get()) == given);
    const host::Vehicle vehicle = crashed(asset.get(), scenario::Kind::wall);
    const std::vector<Vec3> dented = positions_of(asset.get(), vehicle.get());
    for (size_t i = 0; i < given.size(); ++i) {
        if (given[i].z > 2.1F && given[i].y < 0.8F) REQUIRE(dented[i].z < given[i].z - 0.2F);
        if (given[i].z < -1) REQUIRE(dented[i] == given[i]);
    }
}

TEST_CASE("Otherwise each cooked vertex leads to the given one that it came from") {
    const host::Asset asset = ArrayEngine().cook().load();
    const std::vector<Vec3> given = given_positions();
    const std::vector<Vec3> cooked = host::attribute_of(asset.get(), WRECK_ATTRIBUTE_POSITION);
    REQUIRE(cooked.size() > 2 * given.size());
    std::vector<uint32_t> sources(cooked.size());
    host::check(wreck_asset_read_source_vertices(asset.get(), 0, sources.data(), sources.size()));
    const float diagonal = length({0.3F, 0, 4.4F / 6});  // of the largest square
    std::vector<bool> found(given.size());
    for (size_t i = 0; i < cooked.size(); ++i) {
        REQUIRE(distance(cooked[i], given.at(sources[i])) < diagonal);
        if (cooked[i] == given[sources[i]]) found[sources[i]] = true;
    }
    CHECK(std::ranges::count(found, false) == 0);
}

TEST_CASE("A car given in Unreal's axes, unit and winding is the same car") {
    std::array engines{ArrayEngine(), ArrayEngine(WRECK_SPACE_UNREAL)};
    std::vector<host::Asset> assets;
    for (ArrayEngine& engine : engines) {
        const bool mirrored = engine.turn == in_unreal;
        wreck_cook_part& part = engine.parts[1];
        part.flags = WRECK_COOK_PART_HAS_JOINT;
        part.joint = WRECK_JOINT_HINGE;
        part.anchor = engine.turn(Vec3{0.95F, 0.7F, 0.5F} * engine.model.space.units_per_metre);
        part.axis = engine.turn({0, mirrored ? 1.0F : -1.0F, 0});
        part.max_angle = 1;
        engine.settings.flags = WRECK_COOK_KEEP_VERTICES;
        assets.push_back(engine.cook().load());
        const wreck_asset* asset = assets.back().get();
        const auto joint =
            host::get<wreck_joint>(wreck_vehicle_get_joint, host::create(asset).get(), 1U);
        CHECK(distance(from_c(joint.anchor), {0.95F, 0.7F, 0.5F}) < 1e-5F);
        CHECK(distance(from_c(joint.axis), {0, -1, 0}) < 1e-5F);
    }
    for (const uint32_t attribute : {WRECK_ATTRIBUTE_POSITION, WRECK_ATTRIBUTE_NORMAL}) {
        CHECK(farthest_apart(host::attribute_of(assets[0].get(), attribute),
                             host::attribute_of(assets[1].get(), attribute)) < 1e-5F);
    }
    CHECK(host::indices_of(assets[0].get()) == host::indices_of(assets[1].get()));
}

TEST_CASE("At full damage the car is the artist's crash mesh") {
    ArrayEngine engine;
    engine.meshes.pop_back();
    engine.parts.pop_back();
    engine.settings.flags = WRECK_COOK_KEEP_VERTICES;
    SECTION("as offsets") {
        engine.meshes[0].shapes[0] =
            ArrayEngine::stream(engine.vertex_buffers.front(),
                                offsetof(ArrayEngine::Vertex, offset), WRECK_FORMAT_FLOAT3);
    }
    SECTION("as a mesh of its own") {
        engine.add(shuffled(moved(arrays_body, pushed_in), 1), 0).flags =
            WRECK_COOK_MESH_IS_CRASHED;
    }
    const host::Asset asset = engine.cook().load();
    CHECK(host::info_of(asset.get()).shape_count == 1);
    const host::Vehicle vehicle = host::create(asset.get());
    for (int hit = 0; hit < 8; ++hit)
        scenario::run(asset.get(), vehicle.get(), {scenario::Kind::wall, 200.0F, 60, 1, 0.5F});
    const std::vector<Vec3> dented = positions_of(asset.get(), vehicle.get());
    for (size_t i = 0; i < dented.size(); ++i) {
        const Vec3 rest = arrays_body.positions[i];
        if (rest.z > 1) REQUIRE(distance(dented[i], rest + pushed_in(rest)) < 0.001F);
    }
}

TEST_CASE("A config tunes arrays by name, and LODs are generated for them") {
    ArrayEngine engine;
    engine.settings.config_text = R"({"mass": 900, "parts": {"DOOR": {"mass": 31}}})";
    engine.settings.lod_count = 2;
    const Cooked cooked = engine.cook();
    const host::Asset asset = cooked.load();
    CHECK(host::info_of(asset.get()).mass == Approx(900));
    CHECK(host::part_of(asset.get(), 1).mass == 31);
    CHECK(host::lod_of(asset.get(), 1).index_count < host::lod_of(asset.get(), 0).index_count / 2);
    CHECK(engine.cook().bytes == cooked.bytes);
}

TEST_CASE("Each fault in the arrays has its code, and a message that names the field") {
    const auto expect = [](wreck_result code, const char* text, auto spoil) {
        ArrayEngine engine;
        spoil(engine);
        const Cooked cooked = engine.cook();
        CHECK(cooked.result == code);
        CHECK_THAT(cooked.message, mentions(text));
        CHECK(cooked.bytes.empty());
    };
    expect(WRECK_ERROR_STRUCT_SIZE, "model", [](ArrayEngine& e) { e.model.size = 4; });
    expect(WRECK_ERROR_NULL_POINTER, "meshes[1].indices",
           [](ArrayEngine& e) { e.meshes[1].indices = nullptr; });
    expect(WRECK_ERROR_BAD_INDEX, "meshes[0].indices[7]",
           [](ArrayEngine& e) { e.index_buffers.front()[7] = 60'000; });
    expect(WRECK_ERROR_BAD_INDEX, "meshes[1].part", [](ArrayEngine& e) { e.meshes[1].part = 2; });
    expect(WRECK_ERROR_BAD_INDEX, "parts[1].parent", [](ArrayEngine& e) { e.parts[1].parent = 1; });
    expect(WRECK_ERROR_NOT_FINITE, "meshes[1].positions[3]",
           [](ArrayEngine& e) { e.vertex_buffers.back()[3].position.y = NAN; });
    expect(WRECK_ERROR_BUFFER_TOO_SMALL, "meshes[0].normals.capacity",
           [](ArrayEngine& e) { e.meshes[0].normals.capacity = 100; });
    expect(WRECK_ERROR_OUT_OF_RANGE, "parts[1].name",
           [](ArrayEngine& e) { e.parts[1].name = "Body"; });
    expect(WRECK_ERROR_OUT_OF_RANGE, "LOD 0", [](ArrayEngine& e) { e.meshes[1].lod = 2; });
    expect(WRECK_ERROR_OUT_OF_RANGE, "5000000 triangles",
           [](ArrayEngine& e) { e.meshes[1].index_count = 15'000'000; });
    expect(WRECK_ERROR_OUT_OF_RANGE, "more than 1024",
           [](ArrayEngine& e) { e.parts.resize(1025); });
    expect(WRECK_ERROR_BAD_MODEL, "\"door\"",
           [](ArrayEngine& e) { e.settings.config_text = R"({"parts": {"dor": {"mass": 1}}})"; });
    CHECK(wreck_cook_arrays(nullptr, nullptr, nullptr) == WRECK_ERROR_NULL_POINTER);
}
