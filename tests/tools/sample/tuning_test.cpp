// What a config tunes, seen in a crash of the built-in car.
#include "cook/cook.hpp"
#include "runtime/damage/rig.hpp"
#include "tools/sample/car.hpp"

using namespace wreck;
using namespace wreck::test;

namespace {

host::Asset cooked(cook::Model model) {
    cook::Warnings warnings;
    return host::load(cook::cook(std::move(model), warnings));
}

}  // namespace

TEST_CASE("a protected volume keeps its shape while the car around it is crushed") {
    const Bounds seat{{0.1F, 0.3F, -0.6F}, {0.7F, 1.2F, 0.3F}};
    cook::Model model = sample::make_car();
    model.protected_volumes = {seat};
    const host::Asset asset = cooked(std::move(model));
    const auto batter = [&](Rig& rig) {
        Random random{5};
        for (int i = 0; i < 100; ++i) rig.hit_at_random(random, 12);
        rig.write();
        return rig.deepest([&](Vec3 rest) { return seat.contains(rest); });
    };
    Rig guarded(asset.get());
    Rig plain;
    CHECK(batter(plain) > 0.05F);
    CHECK(batter(guarded) == 0);
    CHECK(guarded.deepest() > 0.3F);
}

TEST_CASE("an emitter's tuning multiplies its figures and replaces its colour") {
    cook::Model model = sample::make_car();
    model.emitters[WRECK_EMITTER_FIRE] = {2, 3, 4, 5, Vec4{0, 0.5F, 1, 1}};
    model.emitters[WRECK_EMITTER_SMOKE].amount = 0;
    const host::Asset asset = cooked(std::move(model));
    const auto burn = [](const wreck_asset* of, uint32_t kind) {
        Rig rig(of);
        host::check(wreck_vehicle_set_fire(rig.car, 1));
        rig.tick();
        std::vector<wreck_emitter> found = host::emitters_of(rig.car);
        std::erase_if(found, [kind](const wreck_emitter& e) { return e.kind != kind; });
        return found;
    };
    const wreck_emitter plain = burn(car(), WRECK_EMITTER_FIRE).at(0);
    const wreck_emitter tuned = burn(asset.get(), WRECK_EMITTER_FIRE).at(0);
    CHECK(tuned.rate == Approx(2 * plain.rate));
    CHECK(tuned.particle_size == Approx(3 * plain.particle_size));
    CHECK(tuned.speed == Approx(4 * plain.speed));
    CHECK(tuned.lifetime == Approx(5 * plain.lifetime));
    CHECK(std::to_array(tuned.color) == std::array{0.0F, 0.5F, 1.0F, 1.0F});
    CHECK(burn(car(), WRECK_EMITTER_SMOKE).size() == 1);
    CHECK(burn(asset.get(), WRECK_EMITTER_SMOKE).empty());
}
