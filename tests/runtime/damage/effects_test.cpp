// Paint and particles.
#include <set>

#include "rig.hpp"

using namespace wreck;
using namespace wreck::test;
using scenario::Kind;

namespace {

float total(const Rig& rig, size_t channel) {
    float sum = 0;
    for (const Vec3 paint : rig.paint) sum += paint[channel];
    return sum;
}

std::vector<wreck_emitter> emitters(const Rig& rig, uint32_t kind) {
    std::vector<wreck_emitter> all = host::emitters_of(rig.car);
    std::erase_if(all, [kind](const wreck_emitter& emitter) { return emitter.kind != kind; });
    return all;
}

// Particles in bursts, and particles a second in streams.
float amount(const Rig& rig, uint32_t kind) {
    float sum = 0;
    for (const wreck_emitter& emitter : emitters(rig, kind))
        sum += static_cast<float>(emitter.count) + emitter.rate;
    return sum;
}

void roll(const Rig& rig, uint32_t wheel, uint32_t surface, float speed) {
    const wreck_wheel_contact contact{1, surface, speed};
    host::check(wreck_vehicle_set_wheel_contact(rig.car, wheel, &contact, sizeof contact));
}

wreck_contact rub(const Rig& rig, Vec3 point, float speed, float seconds,
                  const wreck_striker& striker) {
    return {.point = to_c(point),
            .normal = to_c(rightwards),
            .velocity = {0, 0, -speed},
            .impulse = 0.15F * gravity_m_s2 * rig.info.mass * seconds,
            .striker = striker};
}

}  // namespace

TEST_CASE("a scrape marks one side, throws sparks and does not dent") {
    Rig rig;
    const scenario::Outcome outcome = rig.run(Kind::scrape);
    const auto scratch = [&rig](size_t i) { return rig.paint[i].x; };
    CHECK(rig.most(scratch, [](Vec3 p) { return p.x > 0.25F; }) >= 0.5F);
    CHECK(rig.most(scratch, [](Vec3 p) { return p.x < -0.25F; }) == 0);
    CHECK(rig.deepest() == 0);
    CHECK(std::ranges::count(outcome.emitter_kinds, WRECK_EMITTER_SPARKS) == 1);
}

TEST_CASE("a scrape leaves the same mark as one contact a tick or eight, at any tick rate") {
    const auto mark = [](float hz, int points) {
        Rig rig;
        std::vector<wreck_contact> contacts;
        for (int i = 0; i < points; ++i) {
            const float z = 0.3F * (static_cast<float>(i) - static_cast<float>(points - 1) / 2);
            contacts.push_back(
                rub(rig, {0.9F, 0.55F, z}, 8, 1 / hz / static_cast<float>(points), wall));
        }
        for (int i = 0; i < static_cast<int>(2 * hz); ++i) rig.tick(contacts, 1 / hz);
        rig.write();
        CHECK(rig.deepest() == 0);
        return total(rig, 0);
    };
    const float reference = mark(60, 1);
    REQUIRE(reference > 100);
    CHECK(mark(60, 8) == Approx(reference).epsilon(0.05));
    CHECK(mark(240, 1) == Approx(reference).epsilon(0.05));
    CHECK(mark(25, 8) == Approx(reference).epsilon(0.05));
}

TEST_CASE("a post that passes in a few ticks leaves an unbroken streak") {
    const float hz = GENERATE(25.0F, 240.0F);
    const float speed = GENERATE(5.0F, 40.0F);
    Rig rig(car("box"));
    for (int i = 0; static_cast<float>(i) * speed / hz < 3.3F; ++i) {
        const float z = 1.6F - static_cast<float>(i) * speed / hz;
        rig.tick(std::array{rub(rig, {0.9F, 0.7F, z}, speed, 1 / hz, ball)}, 1 / hz);
    }
    rig.write();
    const auto on_line = [](Vec3 p) {
        return p.x > 0.89F && std::abs(p.y - 0.7F) < 0.06F && std::abs(p.z) < 1.5F;
    };
    CHECK(rig.most([&](size_t i) { return 1 - rig.paint[i].x; }, on_line) ==
          Approx(0.5).margin(0.25));
    CHECK(rig.most([&](size_t i) { return rig.paint[i].x; }, [](Vec3 p) { return p.y > 1.1F; }) ==
          0);
}

TEST_CASE("each hit scratches more, whether or not it dents") {
    Rig rig(car("box"));
    const float speed = GENERATE(0.4F, 3.0F);
    float last = 0;
    for (int i = 0; i < 4; ++i) {
        rig.hit({0.9F, 0.7F, 0}, rightwards, speed);
        const float now =
            rig.most([&](size_t k) { return rig.paint[k].x; }, [](Vec3) { return true; });
        CHECK(now > last + 0.03F);
        last = now;
    }
}

TEST_CASE("wheels throw mud that dirties the car, and water washes it off with a wake") {
    Rig rig;
    roll(rig, 0, WRECK_SURFACE_MUD, 10);
    rig.wait(4);
    rig.write();
    CHECK(amount(rig, WRECK_EMITTER_MUD) > 0);
    CHECK(rig.most([&](size_t i) { return rig.paint[i].y; }, [](Vec3 p) { return p.x > 0.5F; }) >
          0.5F);
    CHECK(rig.most([&](size_t i) { return rig.paint[i].y; }, [](Vec3 p) { return p.x < -0.5F; }) ==
          0);
    const float dirty = total(rig, 1);
    roll(rig, 0, WRECK_SURFACE_WATER, 10);
    rig.wait(4);
    rig.write();
    CHECK(total(rig, 1) < dirty / 20);
    REQUIRE(emitters(rig, WRECK_EMITTER_WATER).size() == 1);
    CHECK(emitters(rig, WRECK_EMITTER_WATER)[0].direction.z < 0);
}

TEST_CASE(
    "a wall at 110 km/h gives sparks, metal, glass, smoke and fire, and no crash gives none") {
    const std::vector<uint32_t> kinds = Rig().run(Kind::wall, 110).emitter_kinds;
    for (const uint32_t kind : {WRECK_EMITTER_SPARKS, WRECK_EMITTER_METAL, WRECK_EMITTER_GLASS,
                                WRECK_EMITTER_SMOKE, WRECK_EMITTER_FIRE, WRECK_EMITTER_STEAM}) {
        CHECK(std::ranges::count(kinds, kind) > 0);
    }
    CHECK(Rig().run(Kind::none).emitter_kinds.empty());
}

TEST_CASE("bursts grow with the energy and depend on both materials") {
    const auto burst = [](float speed, uint32_t own, uint32_t other, uint32_t kind) {
        Rig rig(car("box"));
        wreck_contact contact = rig.stop({0, 0.7F, 2.25F}, {0, 0, -1}, speed);
        contact.surface = own;
        contact.other_surface = other;
        rig.tick(std::array{contact});
        return amount(rig, kind);
    };
    constexpr uint32_t paint = WRECK_SURFACE_PAINT;
    const float sparks = burst(8, paint, WRECK_SURFACE_CONCRETE, WRECK_EMITTER_SPARKS);
    REQUIRE(sparks > 10);
    CHECK(burst(16, paint, WRECK_SURFACE_CONCRETE, WRECK_EMITTER_SPARKS) ==
          Approx(4 * sparks).epsilon(0.05));
    CHECK(burst(8, WRECK_SURFACE_RUBBER, WRECK_SURFACE_CONCRETE, WRECK_EMITTER_SPARKS) == 0);
    CHECK(burst(8, paint, WRECK_SURFACE_MUD, WRECK_EMITTER_SPARKS) == 0);
    CHECK(burst(8, paint, WRECK_SURFACE_MUD, WRECK_EMITTER_MUD) > 0);
    CHECK(burst(8, paint, WRECK_SURFACE_WATER, WRECK_EMITTER_WATER) > 0);
    CHECK(burst(8, paint, WRECK_SURFACE_DIRT, WRECK_EMITTER_DUST) > 0);
    CHECK(burst(25, paint, WRECK_SURFACE_CONCRETE, WRECK_EMITTER_FIRE) > 0);
}

TEST_CASE("a fire and its smoke grow under one id, and leave soot, until put out or repaired") {
    Rig rig;
    rig.run(Kind::wall, 110);
    const wreck_emitter young = emitters(rig, WRECK_EMITTER_FIRE).at(0);
    const float smoke = amount(rig, WRECK_EMITTER_SMOKE);
    rig.wait(10);
    rig.write();
    const wreck_emitter grown = emitters(rig, WRECK_EMITTER_FIRE).at(0);
    CHECK(grown.id == young.id);
    CHECK(grown.rate > young.rate);
    CHECK(grown.particle_size > young.particle_size);
    CHECK(amount(rig, WRECK_EMITTER_SMOKE) > smoke);
    CHECK(rig.most([&](size_t i) { return rig.paint[i].z; }, [](Vec3 p) { return p.z > 1; }) >
          0.8F);
    host::check(GENERATE(true, false) ? wreck_vehicle_set_fire(rig.car, 0)
                                      : wreck_vehicle_repair(rig.car, nullptr));
    rig.wait(2);
    CHECK(amount(rig, WRECK_EMITTER_FIRE) == 0);
    CHECK(rig.count(WRECK_EVENT_EXTINGUISHED) == 1);
}

TEST_CASE(
    "exhaust and nitro leave by the tailpipes, and from under the engine once those are gone") {
    Rig rig;
    rig.rev({3000, 1, 1});
    const uint32_t kind = GENERATE(as<uint32_t>(), WRECK_EMITTER_EXHAUST, WRECK_EMITTER_NITRO);
    rig.tick();
    REQUIRE(emitters(rig, kind).size() == 2);
    for (const wreck_emitter& emitter : emitters(rig, kind)) CHECK(emitter.position.z < -2);
    for (const char* name : {"exhaust_left", "exhaust_right"}) {
        host::check(wreck_vehicle_set_attachment(rig.car, rig.part(name), WRECK_DETACHED));
    }
    rig.tick();
    REQUIRE(emitters(rig, kind).size() == 1);
    CHECK(emitters(rig, kind)[0].position.z > 0.8F);
    CHECK(emitters(rig, kind)[0].position.y < 0.3F);
}

TEST_CASE("a bare brake disc throws sparks in proportion to speed") {
    Rig rig;
    const auto sparks = [&rig](float speed) {
        roll(rig, 0, WRECK_SURFACE_TARMAC, speed);
        rig.wait(0.1F);
        return amount(rig, WRECK_EMITTER_SPARKS);
    };
    CHECK(sparks(10) == 0);
    host::check(
        wreck_vehicle_set_attachment(rig.car, rig.part("wheel_front_left"), WRECK_DETACHED));
    REQUIRE(sparks(10) > 0);
    CHECK(sparks(30) == Approx(3 * sparks(10)));
    CHECK(sparks(0) == 0);
}

TEST_CASE("a small budget keeps the emitters that a large one lists first") {
    auto settings = host::get<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    const auto list = [&settings](uint32_t budget) {
        settings.max_emitters = budget;
        Rig rig(car(), &settings);
        rig.tick(std::array{rig.stop({0, 0.5F, 2.25F}, {0, 0, -1}, 30, wall)});
        uint32_t count = 0;
        uint32_t dropped = 0;
        host::check(wreck_vehicle_read_emitters(rig.car, nullptr, 0, sizeof(wreck_emitter), &count,
                                                &dropped));
        return std::pair(host::emitters_of(rig.car), dropped);
    };
    auto [all, none_dropped] = list(200);
    const auto [few, dropped] = list(3);
    CHECK(none_dropped == 0);
    CHECK(dropped == all.size() - 3);
    all.resize(3);
    CHECK(same_bits(few, all));
}

TEST_CASE("a vehicle that is spared paint, parts or emitters dents all the same") {
    auto settings = host::get<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    const auto crash = [&settings](uint32_t spared) {
        settings.spared = spared;
        auto rig = std::make_unique<Rig>(car(), &settings);
        rig->tick(std::array{rub(*rig, {0.9F, 0.6F, 0}, 10, tick_s, ball),
                             rig->stop({0, 0.5F, 2.25F}, {0, 0, -1}, 20, wall)});
        roll(*rig, 0, WRECK_SURFACE_MUD, 10);
        rig->wait(0.5F);
        rig->write();
        return rig;
    };
    const auto broken = [](const Rig& rig) {
        return rig.count(WRECK_EVENT_LOOSENED) + rig.count(WRECK_EVENT_DETACHED) +
               rig.count(WRECK_EVENT_CRACKED) + rig.count(WRECK_EVENT_BROKEN);
    };
    const auto whole = crash(0);
    REQUIRE(broken(*whole) > 0);
    REQUIRE(total(*whole, 0) * total(*whole, 1) > 0);
    REQUIRE(!host::emitters_of(whole->car).empty());

    const auto unmarked = crash(WRECK_SPARE_PAINT);
    CHECK(total(*unmarked, 0) + total(*unmarked, 1) + total(*unmarked, 2) == 0);
    CHECK(broken(*unmarked) == broken(*whole));
    CHECK(same_bits(unmarked->positions, whole->positions));

    settings.max_emitters = 0;
    const auto unbroken = crash(WRECK_SPARE_PARTS);
    CHECK(broken(*unbroken) == 0);
    CHECK(host::emitters_of(unbroken->car).empty());
    CHECK(total(*unbroken, 0) > 0);
    CHECK(same_bits(unbroken->positions, whole->positions));
    host::check(wreck_vehicle_set_attachment(unbroken->car, unbroken->part("hood"), WRECK_LOOSE));
    CHECK(unbroken->state("hood").attachment == WRECK_LOOSE);
}

TEST_CASE("a vehicle that is spared its frame takes a pole in the door, and keeps its ends still") {
    auto settings = host::get<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    settings.spared = GENERATE(as<uint32_t>{}, 0, WRECK_SPARE_FRAME);
    Rig rig(car(), &settings);
    rig.run(scenario::Kind::side_pole, 60);
    CHECK(rig.deepest() > 0.3F);
    const float ends = rig.deepest([](Vec3 rest) { return std::abs(rest.z) > 2.1F; });
    CHECK((settings.spared == 0 ? ends > 0.03F : ends == 0));
}
