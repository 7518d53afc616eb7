// Classes of vehicle, bodies without wheels, and files with several vehicles.
#include "cook/guess/box_car.hpp"
#include "formats/import.hpp"
#include "support/catch.hpp"
#include "support/shared_data.hpp"

using namespace wreck;
using namespace wreck::cook;
using namespace wreck::test;

namespace {

ImportOptions upright(std::string config = "") {
    ImportOptions options = as_modelled;
    options.forward = WRECK_AXIS_POSITIVE_Z;
    options.up = WRECK_AXIS_POSITIVE_Y;
    options.config_text = std::move(config);
    return options;
}

Scene without_wheels() {
    Scene scene = box_car();
    std::erase_if(scene.meshes, [&](const Mesh& mesh) {
        return scene.nodes[mesh.part].name.starts_with("Wheel_");
    });
    return scene;
}

}  // namespace

TEST_CASE("a long, level box on small wheels is a bus, in any unit") {
    Scene scene{.preview = box_car().preview};
    add_box(scene, add_node(scene, "Object"), paint, {{-1.25F, 0.35F, -6}, {1.25F, 3.2F, 6}});
    for (const float x : {1.1F, -1.1F}) {
        for (const float z : {3.4F, -2.8F})
            add_cylinder(scene, add_node(scene, "Object"), rubber, {x, 0.5F, z}, {0.16F, 0, 0},
                         0.5F);
    }
    disguise(scene, WRECK_AXIS_POSITIVE_Z, WRECK_AXIS_POSITIVE_Y, GENERATE(1.0F, 100.0F, 3.3F));
    const Imported bus = import(scene, upright());
    CHECK(bus.model.vehicle_class == VehicleClass::bus);
    CHECK(bus.count(WRECK_PART_WHEEL) == 4);
    CHECK(bus.bounds().size().z == Approx(12).margin(0.5));
    CHECK(*bus.model.mass == Approx(12000).epsilon(0.15));
}

TEST_CASE("a config's class decides the parts that are looked for") {
    CHECK(import(box_car(), upright()).count(WRECK_PART_HOOD) == 1);
    const Imported van = import(box_car(), upright(R"({"class": "van"})"));
    CHECK(van.model.vehicle_class == VehicleClass::van);
    CHECK(van.count(WRECK_PART_HOOD) == 0);
    CHECK(says(error_of(box_car(), upright(R"({"class": "buss"})")), "bus"));
}

TEST_CASE("a config's hubs get wheels on request, and the car stands on them") {
    ImportOptions options = upright(R"({"hubs": [{"position": [0.78, 0.15, 1.45], "radius": 0.32},
                                                 {"position": [0.78, 0.15, -1.25], "radius": 0.32}]})");
    const Imported bare = import(without_wheels(), options);
    CHECK(bare.count(WRECK_PART_WHEEL) == 0);
    CHECK(std::ranges::count(bare.model.points, "hub_rear_right", &Point::name) == 1);
    options.add_wheels = true;
    const Imported shod = import(without_wheels(), options);
    CHECK(shod.count(WRECK_PART_WHEEL) == 4);
    CHECK(distance(shod.bounds("wheel_front_right").center(), {-0.78F, 0.32F, 1.45F}) < 0.01F);
}

TEST_CASE("two cars in one file are listed, and either can be picked") {
    Scene scene{.preview = box_car().preview};
    add_node(scene, "Scene");
    for (const auto& [name, x] : {std::pair("Red", -2.0F), {"Blue", 2.0F}}) {
        const Scene car = box_car();
        const uint32_t root = add_node(scene, name);
        for (Mesh mesh : car.meshes) {
            mesh.part = add_node(scene, car.nodes[mesh.part].name, root);
            for (Vec3& p : mesh.positions) p.x += x;
            scene.meshes.push_back(std::move(mesh));
        }
    }
    const Imported first = import(scene, upright());
    CAPTURE(first.warnings);
    CHECK((first.warned("\"Red\", \"Blue\"") && first.warned("--node")));
    CHECK(first.count(WRECK_PART_WHEEL) == 4);
    ImportOptions options = upright();
    options.nodes = {"Blue"};
    CHECK(distance(import(scene, options).bounds().size(),
                   import(box_car(), upright()).bounds().size()) < 1e-4F);
}

TEST_CASE("a bus has a bus's length, and wheels are put in empty arches", "[shared]") {
    const auto folder = shared_file("cars/");
    if (!folder) return;
    Warnings warnings;
    const float length =
        import(formats::read_scene(*folder + "bus/scene.gltf", warnings), as_modelled)
            .bounds()
            .size()
            .z;
    CHECK((length > 9 && length < 14));
    for (const char* file : {"beetle/Beetle.glb", "offroader/default-compressed.glb"}) {
        const Imported car = import(formats::read_scene(*folder + file, warnings),
                                    {.add_wheels = true, .cut = false, .fill = false});
        CHECK(car.count(WRECK_PART_WHEEL) == 4);
        CHECK(car.bounds("wheel_front_left").low.y == Approx(0).margin(0.01));
        CHECK(car.bounds("body").low.y > 0.05F);
    }
}
