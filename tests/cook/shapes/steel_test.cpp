// Sheet steel folds, but hardly shrinks or stretches.
#include "cook/cook.hpp"
#include "formats/import.hpp"
#include "support/cars.hpp"
#include "support/catch.hpp"
#include "support/shared_data.hpp"
#include "wreckage.hpp"

using namespace wreck;
using namespace wreck::test;

namespace {

void check_steel(const wreck_asset* asset) {
    for (const float km_h : {30.0F, 56.0F}) {
        CAPTURE(km_h);
        const Wreckage wreckage(asset, scenario::Kind::wall, km_h);
        const Strain strain = strain_of(wreckage);
        CHECK(strain.area_kept >= 0.85F);
        CHECK(strain.squashed <= 0.3F);
        CHECK(count_in_tyres(wreckage, 0.02F) == 0);
    }
}

}  // namespace

TEST_CASE("the sample car's skin keeps its area against a wall") { check_steel(car()); }

TEST_CASE("a light crash already tents the hood, and a hard one keeps metal out of the tyres") {
    const Wreckage light(car(), scenario::Kind::wall, 30);
    const uint32_t hood = wreck_asset_find_part(car(), "hood");
    float rise = 0;
    for (const auto& [corners, part] : light.metal) {
        if (part == hood) rise = std::max(rise, light.now[corners[0]].y - light.rest[corners[0]].y);
    }
    CHECK(rise > 0.08F);
    CHECK(count_in_tyres(Wreckage(car(), scenario::Kind::wall, 56), 0.02F) < 10);
}

TEST_CASE("other people's cars keep their area against a wall", "[shared]") {
    const auto folder = shared_file("cars/");
    if (!folder) return;
    const std::string file = GENERATE("coupe/vehicle_example.gltf", "mustang/scene.gltf",
                                      "suv/car-suv.glb", "liftback/meshes/Hybrid.obj");
    CAPTURE(file);
    cook::Warnings warnings;
    const host::Asset asset = host::load(cook::cook(
        formats::import_model(*folder + file, {.length = 4.5F}, {}, warnings), warnings));
    check_steel(asset.get());
}
