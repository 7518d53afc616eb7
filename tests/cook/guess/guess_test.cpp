// Axes, unit, strays, parts and surfaces, on a car whose answers are known.
#include <set>

#include "cook/guess/box_car.hpp"
#include "cook/guess/words.hpp"
#include "cook/model/names.hpp"
#include "runtime/base/functions.hpp"
#include "runtime/base/random.hpp"
#include "support/catch.hpp"

using namespace wreck;
using namespace wreck::cook;
using namespace wreck::test;

namespace {

std::set<uint32_t> surfaces_of(const Imported& car, const std::string& part) {
    std::set<uint32_t> surfaces;
    for (const Mesh& mesh : car.model.meshes) {
        if (mesh.part == car.index(part))
            surfaces.insert(car.model.preview.materials[mesh.material].surface);
    }
    return surfaces;
}

}  // namespace

TEST_CASE("names are read in any case, separator style and common language") {
    const std::vector<std::pair<std::string, std::string>> cases{{"door_front_left", "door"},
                                                                 {"DoorFL.001", "door"},
                                                                 {"FRONTLEFTDOOR", "door"},
                                                                 {"Tür links", "door"},
                                                                 {"ДВЕРЬ_левая", "door"},
                                                                 {"左前车门", "door"},
                                                                 {"Capô", "hood"},
                                                                 {"bonnet_ok", "hood"},
                                                                 {"Tail Gate", "trunk"},
                                                                 {"porta-malas", "trunk"},
                                                                 {"Stoßstange", "bumper"},
                                                                 {"pare-chocs avant", "bumper"},
                                                                 {"BodyDoorRWindow", "glass"},
                                                                 {"door_window_seal", "door"},
                                                                 {"mirror_glass", "mirror"},
                                                                 {"wing mirror", "mirror"},
                                                                 {"headlight_glass", "light"},
                                                                 {"BrakeLights", "light"},
                                                                 {"Vorderrad", "wheel"},
                                                                 {"rodas", "wheel"},
                                                                 {"Steering_Wheel", ""},
                                                                 {"wheel_arch", ""},
                                                                 {"door sill", ""},
                                                                 {"Interior (light)", ""},
                                                                 {"light_grey", ""},
                                                                 {"trim", ""},
                                                                 {"highlight", ""},
                                                                 {"radiator", ""},
                                                                 {"RoofPanel", ""},
                                                                 {"outdoor", ""},
                                                                 {"", ""},
                                                                 {"\xC3", ""}};
    for (const auto& [name, kind] : cases) {
        const auto found = kind_named(words_in(name));
        CAPTURE(name);
        CHECK((found ? name_of(part_kind_names, *found) : "") == kind);
    }
    CHECK((words_in("Black") & word::paint) == 0);  // though "Lack" is German for paint
}

TEST_CASE("a car comes to the same place from any axes, unit and origin") {
    Scene plain = box_car();
    for (Mesh& mesh : plain.meshes) {
        mesh.shapes[0].assign(mesh.positions.size(), {0.01F, 0.02F, -0.3F});
        mesh.tangents.assign(mesh.positions.size(), {0, 0.6F, 0.8F, -1});
    }
    const bool named = GENERATE(true, false);
    if (!named) erase_names(plain);
    Random random{7};
    for (uint32_t axes = 0; axes < 36; ++axes) {
        const uint32_t forward = axes % 6;
        const uint32_t up = axes / 6;
        if (forward / 2 == up / 2) continue;
        const float scale = std::array{1.0F, 0.01F, 100.0F, 1000.0F, 1 / 0.0254F}[random.below(5)];
        Scene scene = plain;
        disguise(scene, forward, up, scale, {random.between(-9, 9), random.between(-9, 9), 3});
        const Imported car = import(scene);
        CAPTURE(named, forward, up, scale);
        REQUIRE(car.model.source_forward == axis_names[forward]);
        CHECK(car.warned("--forward") == !named);
        CHECK(car.warned("--up") == (up != WRECK_AXIS_POSITIVE_Y));
        CHECK(car.warned("--length") == (scale != 1));
        const Mesh& first = car.model.meshes[0];
        CHECK(distance(first.positions[0], plain.meshes[0].positions[0]) < 1e-4F);
        CHECK(first.normals[0] == plain.meshes[0].normals[0]);
        CHECK(first.tangents[0] == plain.meshes[0].tangents[0]);
        CHECK(distance(first.shapes[0][0], plain.meshes[0].shapes[0][0]) < 1e-5F);
        CHECK(car.count(WRECK_PART_WHEEL) == 4);
    }
}

TEST_CASE("options overrule the guesses and silence them") {
    Scene scene = box_car();
    erase_names(scene);
    const Imported car = import(scene, {.forward = WRECK_AXIS_NEGATIVE_Z, .length = 0.5F});
    CHECK(car.model.source_forward == "-z");
    CHECK(car.bounds().size().z == Approx(0.5));
    CHECK(car.warnings.empty());
    CHECK(says(error_of(scene, {.forward = WRECK_AXIS_NEGATIVE_Y, .up = WRECK_AXIS_POSITIVE_Y}),
               "one axis"));
    CHECK(says(error_of(scene, {.length = std::nanf("")}), "length"));
}

TEST_CASE("a toy keeps its size and its parts") {
    Scene scene = box_car();
    disguise(scene, WRECK_AXIS_POSITIVE_Z, WRECK_AXIS_POSITIVE_Y, 0.05F);
    const Imported toy = import(scene);
    CHECK(toy.bounds().size().z == Approx(0.225));
    CHECK(toy.model.parts.size() == import(box_car()).model.parts.size());
}

TEST_CASE("a car posed at an angle is straightened") {
    Scene scene = box_car();
    const Quat turn = from_axis_angle({0, 1, 0}, GENERATE(0.2F, -0.55F, 2.1F));
    for (Mesh& mesh : scene.meshes) {
        for (Vec3& p : mesh.positions) p = rotate(turn, p);
    }
    const Imported car = import(scene);
    CHECK(car.warned("at an angle"));
    CHECK(distance(car.bounds("Wheel_FL").center(), {0.78F, 0.32F, 1.45F}) < 0.01F);
}

TEST_CASE("flat and empty things are no vehicle") {
    Scene scene;
    add_node(scene, "");
    CHECK(says(error_of(scene), "no triangles"));
    scene.meshes.push_back({.positions = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                            .normals = {3, {0, 1, 0}},
                            .indices = {0, 1, 2}});
    CHECK(says(error_of(scene), "lone triangle"));
    scene.meshes[0].indices = {0, 1, 2, 0, 2, 1, 1, 2, 0, 2, 0, 1};
    CHECK(says(error_of(scene), "flat"));
    scene.meshes[0].positions.assign(3, {1, 1, 1});
    CHECK(says(error_of(scene), "one point"));
    scene.meshes.clear();
    add_box(scene, 0, 0, {{0, 0, 0}, {1, 1, 1}});
    CHECK(import(scene).model.parts.size() == 1);
}

TEST_CASE("hundreds of cars in one place are refused") {
    Scene scene{.nodes = {{}}};
    for (int i = 0; i < 200; ++i) add_box(scene, 0, paint, {{-0.9F, 0, -2}, {0.9F, 1.4F, 2}});
    CHECK(says(error_of(scene), "copies that overlap"));
}

TEST_CASE("floors, colliders and far things are left out, unless kept") {
    const auto [name, box] = GENERATE(
        table<std::string, Bounds>({{"Plane", {{-9, -0.01F, -9}, {9, 0, 9}}},
                                    {"Cube", {{6, 0, 0}, {8, 2, 2}}},
                                    {"UCX_Body_01", {{-1, 0, -2.4F}, {1, 1.5F, 2.4F}}},
                                    {"Marker", {{0, 1.8F, 1.5F}, {0.02F, 1.82F, 1.52F}}}}));
    Scene scene = box_car();
    add_box(scene, add_node(scene, name), chrome, box);
    const Imported car = import(scene);
    CHECK(car.warned(name));
    CHECK(differences(car.model, import(box_car()).model) == "");
    const Imported kept = import(scene, {.forward = WRECK_AXIS_POSITIVE_Z,
                                         .up = WRECK_AXIS_POSITIVE_Y,
                                         .cut = false,
                                         .fill = false,
                                         .config_text = R"({"keep": ")" + name + "\"}"});
    CHECK(kept.model.meshes.size() == scene.meshes.size());
}

TEST_CASE("named parts are found, each on what carries it") {
    Scene scene = box_car();
    scene.nodes[0].name = "2-door coupe";
    add_cylinder(scene, add_node(scene, "Wheel_5"), rubber, {0.4F, 1.74F, -0.9F}, {0.11F, 0, 0},
                 0.32F);
    add_cylinder(scene, add_node(scene, "Brake_FL"), chrome, {0.7F, 0.32F, 1.45F}, {0.01F, 0, 0},
                 0.15F);
    add_box(scene, add_node(scene, "Rear Wing"), paint,
            {{-0.6F, 0.951F, -2.05F}, {0.6F, 1.05F, -1.85F}});
    const Imported car = import(scene, as_modelled);
    CHECK(car.warnings.empty());
    for (const auto& [kind, count] : {std::pair(WRECK_PART_WHEEL, 4U),
                                      {WRECK_PART_DOOR, 2},
                                      {WRECK_PART_MIRROR, 2},
                                      {WRECK_PART_GLASS, 3},
                                      {WRECK_PART_LIGHT, 4},
                                      {WRECK_PART_BUMPER, 2},
                                      {WRECK_PART_HOOD, 1},
                                      {WRECK_PART_TRUNK, 1},
                                      {WRECK_PART_EXHAUST, 1}}) {
        CHECK(car.count(kind) == count);
    }
    CHECK(car.parent("Window_L") == "Door_L");
    CHECK(car.parent("Mirror_R") == "Door_R");
    CHECK(car.parent("Rear Wing") == "Trunk");
    CHECK(car.parent("Windshield") == "body");
    CHECK(car.parent("Headlight_L") == "body");
    CHECK(car.bounds("Door_L").high.x == Approx(0.91));  // its handle
    CHECK(car.part("Wheel_5").kind == WRECK_PART_PANEL);
    CHECK(car.part("brake_left").kind == WRECK_PART_BODY);
    CHECK(*car.part("brake_left").rigid);
}

TEST_CASE("a motorbike's wheels and a block car's are found, and a lack of any is told") {
    Scene scene{.nodes = {{}}};
    add_box(scene, 0, paint, {{-0.4F, 0.4F, -0.8F}, {0.4F, 1, 0.8F}});
    size_t wheels = 0;
    SECTION("none") {}
    SECTION("on the centre line") {
        for (const float z : {-0.7F, 0.7F})
            add_cylinder(scene, 0, paint, {0, 0.3F, z}, {0.07F, 0, 0}, 0.3F);
        wheels = 2;
    }
    SECTION("square") {
        for (const Vec3 low :
             {Vec3{0.3F, 0, 0.3F}, {-0.45F, 0, 0.3F}, {0.3F, 0, -0.75F}, {-0.45F, 0, -0.75F}})
            add_box(scene, 0, paint, {low, low + Vec3{0.15F, 0.45F, 0.45F}});
        wheels = 4;
    }
    const Imported car = import(scene, {WRECK_AXIS_POSITIVE_Z, WRECK_AXIS_POSITIVE_Y});
    CHECK(car.count(WRECK_PART_WHEEL) == wheels);
    CHECK(car.warned("no road wheels") == (wheels == 0));
}

TEST_CASE("without names or nodes, parts are found by their shapes") {
    Scene scene = box_car();
    merge_by_material(scene);
    erase_names(scene);
    const Imported car = import(scene, as_modelled);
    const Imported named = import(box_car(), as_modelled);
    for (const auto& [found, truth] : {std::pair("wheel_front_left", "Wheel_FL"),
                                       {"wheel_rear_right", "Wheel_RR"},
                                       {"door_left", "Door_L"},
                                       {"mirror_right", "Mirror_R"},
                                       {"glass_left", "Window_L"},
                                       {"hood", "Hood"},
                                       {"trunk", "Trunk"},
                                       {"bumper_rear", "Bumper_Rear"},
                                       {"light_front_left", "Headlight_L"},
                                       {"light_rear_right", "Taillight_R"}}) {
        CAPTURE(found);
        CHECK(car.part(found).kind == named.part(truth).kind);
        CHECK(distance(car.bounds(found).low, named.bounds(truth).low) < 1e-5F);
        CHECK(distance(car.bounds(found).high, named.bounds(truth).high) < 1e-5F);
    }
    CHECK(car.parent("glass_left") == "door_left");
    const auto indices = [](const Imported& one) {
        size_t count = 0;
        for (const Mesh& mesh : one.model.meshes) count += mesh.indices.size();
        return count;
    };
    CHECK(indices(car) == indices(named));
}

TEST_CASE("parts of one name get names of their own") {
    Scene scene = box_car();
    for (Node& node : scene.nodes) node.name = node.name.substr(0, node.name.find('_'));
    const Imported car = import(scene);
    std::set<std::string> names;
    for (const Part& part : car.model.parts) names.insert(lower_case(part.name));
    CHECK(names.size() == car.model.parts.size());
    CHECK(car.count(WRECK_PART_DOOR) == 2);
}

TEST_CASE("only paintwork is paint, even when one material covers everything") {
    Scene scene = box_car();
    const bool palette = GENERATE(false, true);
    for (Mesh& mesh : scene.meshes) mesh.material = palette ? paint : mesh.material;
    const Imported car = import(scene);
    CHECK(surfaces_of(car, "Hood") == std::set<uint32_t>{WRECK_SURFACE_PAINT});
    CHECK(surfaces_of(car, "Wheel_FL") ==
          std::set<uint32_t>{WRECK_SURFACE_METAL, WRECK_SURFACE_RUBBER});
    CHECK(surfaces_of(car, "Windshield") == std::set<uint32_t>{WRECK_SURFACE_GLASS});
    CHECK(surfaces_of(car, "body").contains(WRECK_SURFACE_FABRIC));
}

TEST_CASE("coarser LODs follow the parts of the finest") {
    Scene scene = box_car();
    Scene coarse = box_car();
    merge_by_material(coarse);
    for (Mesh& mesh : coarse.meshes) {
        mesh.lod = 1;
        scene.meshes.push_back(mesh);
    }
    const Imported car = import(scene);
    std::vector<std::array<size_t, 2>> sizes(car.model.parts.size());
    for (const Mesh& mesh : car.model.meshes) sizes[mesh.part].at(mesh.lod) += mesh.indices.size();
    for (const auto& [fine, rough] : sizes) CHECK(fine == rough);
}

TEST_CASE("extras overrule names and shapes") {
    Scene scene = box_car();
    scene.nodes[node_named(scene, "Body")].extras =
        R"({"wreck": {"part": "shell", "kind": "body"}})";
    scene.nodes[node_named(scene, "Hood")].extras =
        R"({"wreck": {"part": "lid", "kind": "Panel", "attachment": "loose"}})";
    scene.nodes[node_named(scene, "Roof")].extras =
        R"({"wreck": {"part": "top", "kind": "trunk", "parent": "lid", "mass": 9}})";
    const Imported car = import(scene);
    CHECK(car.model.parts[0].name == "shell");
    CHECK(car.part("lid").kind == WRECK_PART_PANEL);
    CHECK(car.parent("top") == "lid");
    CHECK(car.part("top").mass == 9);
    CHECK(car.count(WRECK_PART_DOOR) == 2);
}

TEST_CASE("any heap of boxes with any names gives a sound model or an error") {
    const Scene car = box_car();
    for (uint64_t seed = 0; seed < 30; ++seed) {
        Random random{seed};
        Scene scene{.preview = car.preview};
        const auto vector = [&random](float low, float high) {
            return Vec3{random.between(low, high), random.between(low, high),
                        2 * random.between(low, high)};
        };
        for (uint32_t i = 0, count = 1 + random.below(30); i < count; ++i) {
            const uint32_t node =
                add_node(scene, car.nodes[random.below(30)].name, random.below(std::max(i, 1U)));
            const Vec3 low = vector(-1, 0.5F);
            add_box(scene, node, random.below(7), {low, low + max(vector(-0.2F, 1), {})});
        }
        CAPTURE(seed);
        if (says(error_of(scene), "no vehicle")) continue;
        const Model model = import(scene).model;
        for (size_t i = 1; i < model.parts.size(); ++i) {
            const Part& part = model.parts[i];
            CHECK((part.parent < i && *part.mass > 0 && is_finite(part.joint->anchor)));
        }
        Warnings warnings;
        CHECK(differences(
                  model, import(scene, {.config_text = write_config(scene, {}, warnings)}).model) ==
              "");
    }
}
