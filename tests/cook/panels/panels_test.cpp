// Cutting a welded body into panels, and filling it.
#include "cook/cook.hpp"
#include "cook/geometry/blend.hpp"
#include "cook/geometry/boxes.hpp"
#include "formats/import.hpp"
#include "support/catch.hpp"
#include "tools/scenario/scenario.hpp"
#include "welded_car.hpp"

using namespace wreck;
using namespace wreck::cook;
using namespace wreck::test;

namespace {

ImportOptions with_config(std::string text = "") {
    return {.forward = WRECK_AXIS_POSITIVE_Z,
            .up = WRECK_AXIS_POSITIVE_Y,
            .config_text = std::move(text)};
}

float area_of(const Model& model, const std::function<bool(const Part&)>& wanted) {
    double area = 0;
    for (const Mesh& mesh : model.meshes) {
        for (size_t t = 0; t < mesh.indices.size() / 3 && wanted(model.parts[mesh.part]); ++t)
            area += length(area_vector(mesh.positions, triangle_of(mesh, t)));
    }
    return static_cast<float>(area);
}

bool is_own(const Part& part) { return part.source != PartSource::generated; }

bool has(const Imported& car, const std::string& name) {
    return std::ranges::count(car.model.parts, name, &Part::name) > 0;
}

// Red, with a black window over x from 0.2 to 0.8 and y from 0.1 to 0.4.
Picture livery(const Image&) {
    Picture picture{100, 100};
    for (int i = 0; i < 100 * 100; ++i) {
        const bool window = i % 100 >= 20 && i % 100 < 80 && i / 100 >= 10 && i / 100 < 40;
        picture.rgb.insert(picture.rgb.end(), {static_cast<uint8_t>(window ? 0 : 200), 0, 0});
    }
    return picture;
}

}  // namespace

TEST_CASE("a welded body is cut into a car's panels, alike on both sides, and loses nothing") {
    const WeldedCar welded(GENERATE(1U, 2U, 3U));
    const Imported car = import(welded.scene, with_config());
    CHECK(car.count(WRECK_PART_HOOD) == 1);
    CHECK(car.count(WRECK_PART_TRUNK) == 1);
    CHECK(car.count(WRECK_PART_BUMPER) == 2);
    CHECK((car.count(WRECK_PART_DOOR) == 2 || car.count(WRECK_PART_DOOR) == 4));
    CHECK(car.bounds("hood").low.z > welded.profile[4].x - 0.05F);
    CHECK(car.bounds("trunk").high.z < welded.profile[1].x + 0.05F);
    for (const Part& part : car.model.parts) {
        if (part.source != PartSource::cut || !part.name.ends_with("_left")) continue;
        CAPTURE(part.name);
        const Bounds left = car.bounds(part.name);
        const Bounds right = car.bounds(part.name.substr(0, part.name.size() - 4) + "right");
        CHECK(distance(left.low, {-right.high.x, right.low.y, right.low.z}) < 0.015F);
        CHECK(distance(left.high, {-right.low.x, right.high.y, right.high.z}) < 0.015F);
    }
    const Imported plain = import(welded.scene, with_config(R"({"cut": false, "fill": false})"));
    CHECK(plain.count(WRECK_PART_DOOR) == 0);
    CHECK(area_of(car.model, is_own) == Approx(area_of(plain.model, is_own)).epsilon(1e-5));

    size_t generated = 0;
    for (const Mesh& mesh : car.model.meshes) {
        const Part& part = car.model.parts[mesh.part];
        if (is_own(part)) continue;
        CAPTURE(part.name);
        generated += mesh.indices.size() / 3;
        CHECK(!part.covered_by.empty());
        if (part.name.starts_with("brake_disc")) continue;  // inside a wheel, below the floor
        CHECK(std::ranges::all_of(mesh.positions, [&](Vec3 p) {
            return welded.contains(mix(p, Vec3{0, 0.6F, 0}, 0.002F));
        }));
    }
    CHECK(generated < 8000);
    for (const char* name : {"engine", "radiator", "fan", "firewall", "frame_front", "wheel_wells",
                             "floor", "dashboard", "seats", "trunk_floor", "hood_inner"})
        CHECK(has(car, name));
}

TEST_CASE("a config moves a seam and leaves out parts, and the written one cooks the same car") {
    const Scene scene = WeldedCar(1).scene;
    const ImportOptions options = with_config(R"({"cut": {"door*": false}, "fill": {"seats": false},
        "seams": {"hood_side": 0.4, "hood_front": [[0, 1.9], [0.4, 1.7]]},
        "parts": {"hood": {"mass": 9}}})");
    const Imported car = import(scene, options);
    CHECK(car.count(WRECK_PART_DOOR) == 0);
    CHECK(!has(car, "seats"));
    CHECK(has(car, "dashboard"));
    CHECK(car.bounds("hood").high.x == Approx(0.4).margin(0.01));
    CHECK(car.bounds("hood").high.z == Approx(1.9).margin(0.01));
    CHECK(car.part("hood").mass == 9.0F);
    Warnings warnings;
    const std::string written = write_config(scene, options, warnings);
    CHECK(differences(car.model, import(scene, {.config_text = written}).model) == "");
    CHECK(says(error_of(scene, with_config(R"({"cut": {"hod": false}})")), "hood"));
    CHECK(says(error_of(scene, with_config(R"({"seams": {"hood_side": [[1, 0], [0, 0]]}})")),
               "must be greater"));
}

TEST_CASE("kept vertices are cut only when that is asked for") {
    const Scene scene = WeldedCar(1).scene;
    ImportOptions options = with_config();
    options.keep_vertices = true;
    const Imported kept = import(scene, options);
    CHECK(std::ranges::count(kept.model.parts, PartSource::model, &Part::source) ==
          std::ssize(kept.model.parts));
    options.cut = true;
    CHECK(import(scene, options).count(WRECK_PART_HOOD) == 1);
}

TEST_CASE("every LOD has the panels, and the engine shows once the hood has given way") {
    ImportOptions options = with_config();
    options.lod_count = 2;
    Warnings warnings;
    const host::Asset asset = host::load(
        cook::cook(formats::import_model(WeldedCar(2).scene, options, warnings), warnings));
    const uint32_t hood = wreck_asset_find_part(asset.get(), "hood");
    const uint32_t engine = wreck_asset_find_part(asset.get(), "engine");
    for (const uint32_t lod : {0U, 1U}) {
        size_t draws = 0;
        for (uint32_t i = 0; i < host::lod_of(asset.get(), lod).draw_count; ++i)
            draws += host::get<wreck_draw>(wreck_asset_get_draw, asset.get(), lod, i).part == hood;
        CHECK(draws == 1);
    }
    const host::Vehicle car = host::create(asset.get());
    CHECK((host::state_of(car.get(), engine).flags & WRECK_PART_IS_HIDDEN) != 0);
    scenario::run(asset.get(), car.get(),
                  {.kind = scenario::Kind::wall, .km_h = 80, .aftermath_s = 0.2F});
    const wreck_part_state state = host::state_of(car.get(), engine);
    CHECK((state.flags & WRECK_PART_IS_HIDDEN) == 0);
    CHECK(host::part_of(asset.get(), engine).rigid == 1);
    const Vec3 center = from_c(host::part_of(asset.get(), engine).center);
    CHECK((from_c(state.pose) * center).z < center.z - 0.1F);
}

TEST_CASE("a window that is only painted on becomes glass of the same size") {
    Scene scene;
    scene.preview = box_car().preview;
    scene.preview.images.emplace_back();
    scene.preview.textures.push_back({.image = 0});
    scene.preview.materials[paint].base_color = {1, 1, 1, 1};
    scene.preview.materials[paint].base_color_map.texture = 0;
    scene.decode_image = livery;
    const Bounds box{{-1, 0, -2.5F}, {1, 2, 2.5F}};
    add_box(scene, add_node(scene, "Van"), paint, box);
    Mesh& mesh = scene.meshes[0];
    for (size_t i = 0; i < mesh.positions.size(); ++i) {
        const Vec3 p = mesh.positions[i];
        const float across = std::abs(mesh.normals[i].x) > 0.5F ? p.z / 5 : p.x / 2;
        mesh.uv0.push_back(
            {0.5F + across, std::abs(mesh.normals[i].y) > 0.5F ? 0.9F : 1 - p.y / 2});
    }
    const Imported van = import(scene, with_config(R"({"class": "bus", "cut": true})"));
    CHECK(van.count(WRECK_PART_GLASS) == 4);
    const float panes =
        area_of(van.model, [](const Part& part) { return part.kind == WRECK_PART_GLASS; });
    CHECK(panes == Approx(0.6 * 0.3 * 2 * 2 * (5 + 2)).epsilon(0.04));
    CHECK(import(scene, with_config(R"({"class": "bus", "cut": {"windows": false}})"))
              .count(WRECK_PART_GLASS) == 0);
}
