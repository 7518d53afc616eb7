// The artist's config.
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <random>

#include "cook/guess/box_car.hpp"
#include "cook/model/names.hpp"
#include "formats/files/config.hpp"
#include "support/catch.hpp"

using namespace wreck;
using namespace wreck::cook;
using namespace wreck::test;

namespace {

Imported with(const std::string& config, Scene scene = box_car()) {
    return import(std::move(scene), {.config_text = config});
}

constexpr const char* everything = R"({
    "$schema": "config.schema.json",
    "forward": "+z", "up": "y", "length": 4.5, "mass": 1200, "keep_vertices": false, "guess_parts": true,
    "ignore": ["Seat_*"], "keep": ["Visor"],
    "stiffness": {"front": 2, "roof": 0.5},
    "cabin": {"min": [-0.7, 0.3, -1], "max": [0.7, 1.3, 0.5]},
    "protected_volumes": [{"min": [0, 0.3, -0.6], "max": [0.7, 1.3, 0.2]}],
    "components": {"engine": [0, 0.5, -1.6]},
    "emitters": {"smoke": {"amount": 2, "size": 1, "speed": 1, "lifetime": 3, "color": [0, 0, 1]}},
    "materials": {"Chrome": {"surface": "plastic"}},
    "parts": {
        "top": {"nodes": ["Roof", "Visor"], "kind": "panel", "mass": 20, "covered_by": "Hood"},
        "Door_L": {"joint": {"axis": [2, 0, 0], "max_degrees": 90}, "thresholds": {"loosen": 0.05, "detach": "never"}},
        "Windshield": {"parent": "top", "rigid": true},
        "Hood": {"joint": {"type": "ball", "anchor": [0, 1, 1], "restitution": 0, "damping": 3}}
    },
    "points": {"Tailpipe_side": {"part": "Door_L", "position": [1, 0.2, 0], "direction": [3, 0, 0]}}
})";

// Whether the schema has a place for each key of a config.
void check_keys(const nlohmann::json& value, nlohmann::json schema, const nlohmann::json& root) {
    if (schema.contains("$ref"))
        schema = root.at(nlohmann::json::json_pointer(schema["$ref"].get<std::string>().substr(1)));
    if (schema.contains("anyOf") && value.is_object())
        schema = nlohmann::json(schema["anyOf"].back());
    if (!value.is_object()) return;
    for (auto member = value.begin(); member != value.end(); ++member) {
        CAPTURE(member.key());
        const nlohmann::json& inner = schema["properties"].contains(member.key())
                                          ? schema["properties"][member.key()]
                                          : schema["additionalProperties"];
        REQUIRE(inner.is_object());
        check_keys(member.value(), inner, root);
    }
}

}  // namespace

TEST_CASE("a config sets everything that it names") {
    const Imported car = with(everything);
    const Model& model = car.model;
    CHECK(model.mass == 1200);
    CHECK(model.stiffness == std::array<float, 6>{2, 1, 1, 1, 0.5F, 1});
    CHECK(model.cabin->high == Vec3{0.7F, 1.3F, 0.5F});
    CHECK(model.protected_volumes.at(0).low == Vec3{0, 0.3F, -0.6F});
    CHECK(model.components[WRECK_COMPONENT_ENGINE] == Vec3{0, 0.5F, -1.6F});
    CHECK(model.emitters[WRECK_EMITTER_SMOKE].color == Vec4{0, 0, 1, 1});
    CHECK(model.emitters[WRECK_EMITTER_SMOKE].lifetime == 3);
    CHECK(model.preview.materials[chrome].surface == WRECK_SURFACE_PLASTIC);
    CHECK(std::ranges::count(model.meshes, cloth, &Mesh::material) == 0);
    CHECK(car.bounds("top").size().z == Approx(1.85));
    CHECK(car.part("top").covered_by == std::vector{car.index("Hood")});
    CHECK(car.parent("Windshield") == "top");
    CHECK(car.index("top") < car.index("Windshield"));
    const Part& door = car.part("Door_L");
    CHECK(door.joint->axis == Vec3{1, 0, 0});
    CHECK(door.joint->max_angle == Approx(1.5708).epsilon(1e-4));
    CHECK(door.joint->anchor.z == Approx(0.7));  // still the guess
    CHECK(std::isinf(*door.thresholds.detach));
    CHECK(car.part("Hood").joint->type == WRECK_JOINT_BALL);
    REQUIRE(model.points.size() == 1);
    CHECK((model.points[0].name == "tailpipe_side" && model.points[0].direction == Vec3{1, 0, 0}));
    CHECK(import(box_car(), {.length = 3.0F, .config_text = everything}).bounds().size().z ==
          Approx(3));
}

TEST_CASE("comments, a byte-order mark, CRLF and letter case change nothing") {
    const std::string messy =
        "\xEF\xBB\xBF// by an artist\r\n{\r\n\"MASS\": 1e3, /* kg */ \"KeepVertices\": false,\r\n"
        "\"Parts\": {\"door_l\": {\"Kind\": \"PANEL\", \"Nodes\": \"DOOR_L\"}}}\r\n";
    const std::string clean =
        R"({"mass": 1000, "parts": {"Door_L": {"kind": "panel", "nodes": ["Door_L"]}}})";
    CHECK(differences(with(messy).model, with(clean).model) == "");
    CHECK(with(messy).part("Door_L").kind == WRECK_PART_PANEL);
}

TEST_CASE("a mistake is named, with where it is and the nearest right thing") {
    const auto [config, expected] = GENERATE(table<std::string, std::string>(
        {{R"({"stifness": 2})", R"(unknown key "stifness"; the nearest is "stiffness")"},
         {R"({"parts": {"Hood": {"joint": {"ancor": 1}}}})",
          R"(parts.Hood.joint: unknown key "ancor"; the nearest is "anchor")"},
         {R"({"ignore": ["Windsheild"]})", R"(no node "Windsheild"; the nearest is "Windshield")"},
         {R"({"materials": {"Pain": {}}})", R"(no material "Pain"; the nearest is "Paint")"},
         {R"({"parts": {"Hod": {"mass": 3}}})", R"(no part "Hod"; the nearest is "Hood")"},
         {R"({"parts": {"Hood": {"kind": "dor"}}})", R"(the nearest is "door")"},
         {R"({"parts": {"Hood": {"parent": "Trunk"}, "Trunk": {"parent": "Hood"}}})",
          "own parents"},
         {R"({"parts": {"body": {"kind": "door"}}})", "no other kind"},
         {R"({"parts": {"a": {"box": {"min": [7, 7, 7], "max": [8, 8, 8]}}}})",
          "selects no triangles"},
         {R"({"mass": 10, "parts": {"Hood": {"mass": 11}}})", "raise its mass"},
         {R"({"mass": "1,400 kg"})", "mass: expected a number"},
         {R"({"mass": -1})", "out of range"},
         {R"({"mass": 1, "mass": 2})", "twice"},
         {R"({"mass": 1, "Mass": 2})", "twice"},
         {R"({"cabin": {"min": [0, 0], "max": [1, 1, 1]}})", "cabin.min: expected [x, y, z]"},
         {R"({"ignore": "Car"})", "leaves nothing"},
         {"{\n\"mass\": 1,\n}", "line 3"},
         {"[]", "expected an object"},
         {std::string(100000, '['), "nested"}}));
    const std::string error = error_of(box_car(), {.config_text = config});
    CAPTURE(error);
    CHECK(says(error, expected));
}

TEST_CASE("a node's windows stay windows, and a box cuts a part out of a mesh") {
    Scene scene = box_car();
    const uint32_t frame = add_node(scene, "Assembly");
    add_box(scene, frame, paint, {{-0.8F, 0.86F, -1.32F}, {0.8F, 0.9F, -1.31F}});
    add_box(scene, add_node(scene, "Pane", frame), glass,
            {{-0.7F, 0.91F, -1.32F}, {0.7F, 1.35F, -1.31F}});
    const Imported car = with(R"({"parts": {"hatch": {"nodes": "Assembly"},
        "floor": {"nodes": "Body", "box": {"min": [-1, 0, -3], "max": [1, 0.3, 3]}}}})",
                              scene);
    CHECK(car.part("hatch").kind == WRECK_PART_TRUNK);
    CHECK(car.parent("Pane") == "hatch");
    CHECK(car.bounds("floor").size().y == 0);
    CHECK(car.bounds("floor").size().z == Approx(4.3));
    CHECK(with(R"({"guess_parts": false})").model.parts.size() == 1);
}

TEST_CASE("keep_vertices leaves each mesh whole and in its place") {
    Scene scene = box_car();
    merge_by_material(scene);
    const Model model = with(R"({"keep_vertices": true})", scene).model;
    CHECK(model.keep_vertices);
    CHECK(std::ranges::equal(model.meshes, scene.meshes, {}, &Mesh::indices, &Mesh::indices));
    for (const Mesh& mesh : model.meshes)
        CHECK(model.parts[mesh.part].kind != WRECK_PART_WHEEL);  // four in one mesh
}

TEST_CASE("damage images are read from beside the config") {
    namespace fs = std::filesystem;
    const fs::path folder =
        fs::temp_directory_path() / ("wreck-config-" + std::to_string(std::random_device{}()));
    fs::create_directories(folder / "maps");
    std::ofstream(folder / "maps/rust.png", std::ios::binary) << "\x89PNG and so on";
    std::ofstream(folder / "car.json")
        << R"({"materials": {"paint": {"damage_normal": "maps\\rust.png"}}})";
    const auto with_config = [](const fs::path& path, const std::string& text = "") {
        ImportOptions options{.config_text = text};
        formats::add_config(options, path, {});
        return options;
    };
    const Preview preview = import(box_car(), with_config(folder / "car.json")).model.preview;
    CHECK(preview.images.at(0).mime_type == "image/png");
    CHECK(preview.materials[paint].damage_normal_image == 0);
    CHECK(preview.materials[paint].damage_color_image == -1);
    const std::string wrong = R"({"materials": {"Paint": {"damage_color": "car.json"}}})";
    CHECK(
        says(error_of(box_car(), with_config(folder / "car.json", wrong)), "neither PNG nor JPEG"));
    CHECK_THROWS_AS(with_config(folder), Error);
    fs::remove_all(folder);
}

TEST_CASE("the written config cooks to the same car, and fits the schema") {
    Scene scene = box_car();
    const int variant = GENERATE(0, 1, 2);
    const ImportOptions options{.config_text = variant == 2 ? everything : ""};
    if (variant == 1) {
        merge_by_material(scene);
        erase_names(scene);
        disguise(scene, WRECK_AXIS_NEGATIVE_Y, WRECK_AXIS_POSITIVE_Z, 100, {1, 2, 3});
    }
    Warnings warnings;
    const std::string text = write_config(scene, options, warnings);
    const Imported again = with(text, scene);
    CHECK(differences(import(scene, options).model, again.model) == "");
    CHECK(again.warnings.empty());

    const auto schema =
        nlohmann::json::parse(std::ifstream(WRECK_SOURCE_DIR "/docs/config.schema.json"));
    check_keys(nlohmann::json::parse(text), schema, schema);
    check_keys(nlohmann::json::parse(everything), schema, schema);
    CHECK(schema["$defs"]["kind"]["anyOf"][0]["enum"] == nlohmann::json(part_kind_names));
    CHECK(schema["$defs"]["surface"]["anyOf"][0]["enum"] == nlohmann::json(surface_names));
}
