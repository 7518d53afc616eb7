// Other people's cars.
#include "cook/guess/box_car.hpp"
#include "cook/model/names.hpp"
#include "formats/gltf/read.hpp"
#include "support/catch.hpp"
#include "support/shared_data.hpp"

using namespace wreck;
using namespace wreck::cook;
using namespace wreck::test;

namespace {

struct Car {
    const char* file;
    const char* forward;
    size_t wheels, doors, least_panes;
};

constexpr std::array<Car, 11> cars{{{"coupe/vehicle_example.gltf", "+x", 4, 2, 4},
                                    {"concept/car_concept_plain.glb", "+z", 4, 2, 6},
                                    {"roof-rack/scene.gltf", "-x", 4, 2, 6},
                                    {"beetle/Beetle.glb", "+z", 0, 2, 6},
                                    {"mustang/scene.gltf", "+z", 4, 0, 4},
                                    {"milk-truck/CesiumMilkTruck.glb", "+z", 4, 0, 4},
                                    {"toy-sedan/sedanSports.glb", "-z", 4, 0, 4},
                                    {"toy-truck/vehicle-truck-red.glb", "+z", 4, 0, 3},
                                    {"suv/car-suv.glb", "+z", 4, 0, 6},
                                    {"skinned-van/scene.gltf", "+z", 4, 0, 0},
                                    {"pickup/car.glb", "+z", 4, 4, 0}}};

}  // namespace

TEST_CASE("each car's axes and parts are found, also when it is turned and has no names",
          "[shared]") {
    const auto folder = shared_file("cars/");
    if (!folder) return;
    for (const Car& known : cars) {
        CAPTURE(known.file);
        Warnings warnings;
        const Scene scene = formats::gltf::read_scene(*folder + known.file, warnings);
        const Imported car = import(scene);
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
        CHECK(differences(
                  car.model,
                  import(scene, {.config_text = write_config(scene, {}, warnings)}).model) == "");

        // Neither of glTF's conventions helps here.
        Scene turned{.nodes = {{}}, .meshes = car.model.meshes, .preview = scene.preview};
        turned.preview.materials = car.model.preview.materials;
        for (Mesh& mesh : turned.meshes) mesh.part = 0;
        for (Material& material : turned.preview.materials)
            material.surface = WRECK_SURFACE_UNKNOWN;
        erase_names(turned);
        disguise(turned, WRECK_AXIS_NEGATIVE_Y, WRECK_AXIS_POSITIVE_Z, 100, {3, -2, 1});
        const Imported found = import(turned);
        CHECK(found.model.source_forward == "-y");
        CHECK(found.count(WRECK_PART_WHEEL) == known.wheels);
    }
}
