// Other people's cars.
#include "cook/guess/box_car.hpp"
#include "cook/model/names.hpp"
#include "formats/import.hpp"
#include "support/catch.hpp"
#include "support/shared_data.hpp"

using namespace wreck;
using namespace wreck::cook;
using namespace wreck::test;

namespace {

struct Car {
    const char* file;
    const char* forward;
    VehicleClass kind;
    size_t wheels, doors, least_panes;
    const char* node = nullptr;
};

// Model-labelled, from pictures of each.
constexpr auto cars = std::to_array<Car>(
    {{"coupe/vehicle_example.gltf", "+x", VehicleClass::car, 4, 2, 4},
     {"concept/car_concept_plain.glb", "+z", VehicleClass::car, 4, 2, 6},
     {"roof-rack/scene.gltf", "-x", VehicleClass::car, 4, 2, 6},
     {"beetle/Beetle.glb", "+z", VehicleClass::car, 0, 2, 6},
     {"mustang/scene.gltf", "+z", VehicleClass::car, 4, 0, 4},
     {"milk-truck/CesiumMilkTruck.glb", "+z", VehicleClass::van, 4, 0, 4},
     {"toy-sedan/sedanSports.glb", "-z", VehicleClass::car, 4, 0, 4},
     {"toy-truck/vehicle-truck-red.glb", "+z", VehicleClass::car, 4, 0, 3},
     {"suv/car-suv.glb", "+z", VehicleClass::car, 4, 0, 6},
     {"skinned-van/scene.gltf", "+z", VehicleClass::van, 4, 0, 0},
     {"pickup/car.glb", "+z", VehicleClass::car, 4, 4, 0},
     {"lorry/truck_example.gltf", "-x", VehicleClass::truck, 4, 2, 4},
     {"bus/scene.gltf", "+z", VehicleClass::bus, 4, 0, 0},
     {"open-wheel/model.gltf", "+z", VehicleClass::open_wheel, 4, 0, 0},
     {"motorbike/vehicle-motorcycle.glb", "+z", VehicleClass::motorbike, 2, 0, 0},
     {"offroader/default-compressed.glb", "+x", VehicleClass::car, 0, 0, 0},
     {"truck-town/meshes.glb", "+z", VehicleClass::truck, 0, 0, 3, "TruckCab"},
     {"truck-town/meshes.glb", "+z", VehicleClass::trailer, 0, 0, 0, "TruckTrailer"},
     {"police/Cop.fbx", "+y", VehicleClass::car, 4, 2, 4},
     {"liftback/meshes/Hybrid.obj", "-y", VehicleClass::car, 4, 0, 6},
     {"truck-town/meshes.glb", "+z", VehicleClass::car, 0, 0, 4, "Minivan"}});

}  // namespace

TEST_CASE("each car's axes and parts are found, also when it is turned and has no names",
          "[shared]") {
    const auto folder = shared_file("cars/");
    if (!folder) return;
    for (const Car& known : cars) {
        CAPTURE(known.file);
        Warnings warnings;
        const Scene scene = formats::read_scene(*folder + known.file, warnings);
        ImportOptions options{.cut = false, .fill = false};
        if (known.node != nullptr) options.nodes = {known.node};
        const Imported car = import(scene, options);
        CHECK(car.model.vehicle_class == known.kind);
        if (!car.model.has_nose) CHECK(car.count(WRECK_PART_HOOD) == 0);
        CHECK(car.model.source_forward == known.forward);
        CHECK(car.count(WRECK_PART_WHEEL) == known.wheels);
        CHECK(car.count(WRECK_PART_DOOR) == known.doors);
        CHECK(car.count(WRECK_PART_GLASS) >= known.least_panes);
        CHECK(car.count(WRECK_PART_MIRROR) <= 2);
        CHECK(car.bounds().low.y == 0);
        for (const Part& part : car.model.parts) {
            if (part.kind == WRECK_PART_MIRROR && known.doors > 0)
                CHECK(car.model.parts[part.parent].kind == WRECK_PART_DOOR);
            if (part.kind == WRECK_PART_DOOR)
                CHECK(part.joint->anchor.z == Approx(car.bounds(part.name).high.z));
        }
        const std::string config = write_config(scene, options, warnings);
        CHECK(differences(
                  car.model,
                  import(scene, {.cut = false, .fill = false, .config_text = config}).model) == "");

        // Neither of glTF's conventions helps here.
        Scene turned{.nodes = {{}}, .meshes = car.model.meshes, .preview = scene.preview};
        turned.preview.materials = car.model.preview.materials;
        for (Mesh& mesh : turned.meshes) mesh.part = 0;
        for (Material& material : turned.preview.materials)
            material.surface = WRECK_SURFACE_UNKNOWN;
        erase_names(turned);
        disguise(turned, WRECK_AXIS_NEGATIVE_Y, WRECK_AXIS_POSITIVE_Z, 100, {3, -2, 1});
        const Imported found = import(turned, as_modelled);
        CHECK(found.model.vehicle_class == known.kind);
        CHECK(found.model.source_forward == "-y");
        CHECK(found.count(WRECK_PART_WHEEL) == known.wheels);
    }
}
