// What a game's rules do: doors, health, weapons, rays and gradual repair.
#include "rig.hpp"

using namespace wreck;
using namespace wreck::test;
using host::check;

namespace {

uint32_t left_front(const Rig& rig, uint32_t kind) {
    uint32_t found = WRECK_NONE;
    for (uint32_t i = 0; i < rig.info.part_count; ++i) {
        const wreck_part_info part = host::part_of(rig.asset, i);
        if (part.kind != kind || part.center.x < -0.1F) continue;
        if (found == WRECK_NONE || part.center.z > host::part_of(rig.asset, found).center.z)
            found = i;
    }
    REQUIRE(found != WRECK_NONE);
    return found;
}

Vec3 skin_of(const Rig& rig, uint32_t part) {
    const wreck_part_info info = host::part_of(rig.asset, part);
    return {info.bounds_max.x, mix(info.bounds_min.y, info.center.y, 0.7F), info.center.z};
}

wreck_ray_hit cast(const Rig& rig, Vec3 from, Vec3 direction) {
    const wreck_ray ray{to_c(from), to_c(direction)};
    return host::get<wreck_ray_hit>(wreck_vehicle_cast_ray, rig.car, &ray, sizeof ray);
}

void shoot(Rig& rig, Vec3 from, Vec3 direction, float joules = 2000) {
    const wreck_ray_hit hit = cast(rig, from, direction);
    REQUIRE(hit.part != WRECK_NONE);
    const wreck_bullet bullet{hit.point, to_c(direction), joules};
    check(wreck_vehicle_add_bullet(rig.car, &bullet, sizeof bullet));
    rig.tick();
}

std::vector<wreck_hole> holes_in(const Rig& rig, uint32_t part) {
    std::vector<wreck_hole> holes(WRECK_MAX_HOLES);
    uint32_t count = 0;
    check(wreck_vehicle_read_holes(rig.car, part, holes.data(), holes.size(), sizeof holes[0],
                                   &count));
    holes.resize(count);
    return holes;
}

void mend(const Rig& rig, float amount) {
    const wreck_repair repair{sizeof repair, amount};
    check(wreck_vehicle_repair(rig.car, &repair));
}

// Every drawn triangle, by the Moller-Trumbore test, from the vertices that a host would have.
float nearest_triangle(const Rig& rig, const std::vector<uint32_t>& indices, Vec3 from,
                       Vec3 direction) {
    float nearest = Bounds::huge;
    for (uint32_t i = 0; i < host::lod_of(rig.asset).draw_count; ++i) {
        const auto draw = host::get<wreck_draw>(wreck_asset_get_draw, rig.asset, 0U, i);
        const wreck_part_state state = host::state_of(rig.car, draw.part);
        if ((state.flags & (WRECK_PART_IS_HIDDEN | WRECK_PART_IS_AWAY)) != 0 ||
            (draw.conditions >> state.condition & 1) == 0)
            continue;
        const Pose back = inverse(from_c(state.pose));
        const Vec3 origin = back * from, d = rotate(back.rotation, direction);
        for (uint32_t k = draw.first_index; k < draw.first_index + draw.index_count; k += 3) {
            const Vec3 a = rig.positions[indices[k]];
            const Vec3 b = rig.positions[indices[k + 1]] - a, c = rig.positions[indices[k + 2]] - a;
            const Vec3 p = cross(d, c);
            const float size = dot(b, p), u = dot(origin - a, p) / size;
            if (!(u >= 0 && u <= 1)) continue;
            const Vec3 q = cross(origin - a, b);
            const float v = dot(d, q) / size, t = dot(c, q) / size;
            if (v >= 0 && u + v <= 1 && t >= 0) nearest = std::min(nearest, t);
        }
    }
    return nearest;
}

}  // namespace

TEST_CASE("A door opens at its speed, stays where it is held, and latches as new") {
    Rig rig;
    const uint64_t pristine = rig.hash();
    const uint32_t part = left_front(
        rig, GENERATE(as<uint32_t>{}, WRECK_PART_DOOR, WRECK_PART_HOOD, WRECK_PART_TRUNK));
    const auto state = [&] { return host::state_of(rig.car, part); };
    check(wreck_vehicle_hold_part(rig.car, part, 0.6F, 1));
    rig.wait(0.25F);
    CHECK(state().angle == Approx(0.25).margin(1e-4));
    rig.move({0, 0, 30}, {8, 0, -9});
    rig.wait(1);
    mend(rig, 0.05F);
    CHECK(state().angle == 0.6F);
    CHECK(state().attachment == WRECK_ATTACHED);
    CHECK((state().flags & WRECK_PART_IS_OPEN) != 0);
    check(wreck_vehicle_latch_part(rig.car, part, 2));
    rig.wait(0.25F);
    CHECK(rig.count(WRECK_EVENT_LATCHED) == 0);
    rig.wait(0.1F);
    CHECK(rig.count(WRECK_EVENT_OPENED, part) == 1);
    CHECK(rig.count(WRECK_EVENT_LATCHED, part) == 1);
    CHECK(state().flags == 0);
    CHECK(rig.hash() == pristine);
}

TEST_CASE("A released door swings with the car, and an open one can be shot and torn off") {
    Rig rig;
    const uint32_t door = left_front(rig, WRECK_PART_DOOR);
    check(wreck_vehicle_release_part(rig.car, door));
    rig.move({}, {-1, 0, -1});
    rig.wait(3);
    CHECK(host::state_of(rig.car, door).angle > 0.5F);
    CHECK(host::state_of(rig.car, door).damage == 0);

    check(wreck_vehicle_hold_part(rig.car, door, 1, 0));
    const Vec3 skin = skin_of(rig, door);
    const Vec3 place = from_c(host::state_of(rig.car, door).pose) * skin;
    REQUIRE(place.x > skin.x + 0.2F);
    shoot(rig, place + Vec3{0, 0, 3}, {0, 0, -1});
    CHECK(holes_in(rig, door).size() == 1);
    CHECK(holes_in(rig, 0).empty());

    wreck_contact post = rig.stop(skin, {-1, 0, 0}, 15);
    post.part = door;
    rig.tick(std::array{post});
    rig.wait(0.3F);
    CHECK(rig.count(WRECK_EVENT_DETACHED, door) == 1);
    CHECK(rig.now(skin) == skin);
    CHECK(wreck_vehicle_latch_part(rig.car, door, 0) == WRECK_ERROR_WRONG_STATE);
}

TEST_CASE("A door in a crushed opening is jammed until it is repaired") {
    Rig rig;
    const uint32_t door = left_front(rig, WRECK_PART_DOOR);
    for (float speed = 2; (host::state_of(rig.car, door).flags & WRECK_PART_IS_JAMMED) == 0;
         speed += 0.25F) {
        mend(rig, 1);
        rig.hit(skin_of(rig, door), {-1, 0, 0}, speed);
        REQUIRE(host::state_of(rig.car, door).attachment == WRECK_ATTACHED);
    }
    const uint64_t before = rig.hash();
    CHECK(wreck_vehicle_hold_part(rig.car, door, 1, 0) == WRECK_ERROR_WRONG_STATE);
    CHECK(wreck_vehicle_release_part(rig.car, door) == WRECK_ERROR_WRONG_STATE);
    CHECK(wreck_vehicle_release_part(rig.car, 0) == WRECK_ERROR_WRONG_STATE);
    CHECK(wreck_vehicle_release_part(rig.car, rig.info.part_count) == WRECK_ERROR_BAD_INDEX);
    CHECK(wreck_vehicle_hold_part(rig.car, door, NAN, 0) == WRECK_ERROR_NOT_FINITE);
    CHECK(wreck_vehicle_latch_part(rig.car, door, -1) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(rig.hash() == before);
    mend(rig, 1);
    CHECK(wreck_vehicle_release_part(rig.car, door) == WRECK_OK);
}

TEST_CASE("Health and tyres can be set, and the dents stay") {
    Rig rig;
    rig.run(scenario::Kind::wall, 60);
    const std::vector<Vec3> dents = rig.positions;
    REQUIRE(rig.health().radiator < 0.5F);
    for (const float health : {0.0F, 0.3F, 1.0F}) {
        for (uint32_t i = 0; i < WRECK_COMPONENT_WHEEL; ++i)
            check(wreck_vehicle_set_health(rig.car, i, health));
        const wreck_health now = rig.health();
        for (const float read : {now.engine, now.radiator, now.gearbox, now.steering})
            CHECK(read == Approx(health).margin(health == 0.3F ? 1e-6 : 0));
        rig.tick();
        CHECK(rig.health().fire == 0);
    }
    check(wreck_vehicle_set_tyre(rig.car, 2, WRECK_BROKEN));
    CHECK(wheel_of(rig, 2).rolling_radius < wheel_of(rig, 2).radius);
    check(wreck_vehicle_set_tyre(rig.car, 2, WRECK_INTACT));
    rig.wait(0.2F);
    CHECK(wheel_of(rig, 2).rolling_radius == wheel_of(rig, 2).radius);
    CHECK(wheel_of(rig, 2).health == 1);
    rig.write();
    CHECK(same_bits(rig.positions, dents));
    rig.run(scenario::Kind::wall, 60);
    CHECK(rig.health().radiator < 1);
    CHECK(wreck_vehicle_set_health(rig.car, WRECK_COMPONENT_WHEEL, 1) == WRECK_ERROR_BAD_INDEX);
    CHECK(wreck_vehicle_set_tyre(rig.car, 0, WRECK_CRACKED) == WRECK_ERROR_OUT_OF_RANGE);
    mend(rig, 1);
    CHECK(rig.hash() == Rig().hash());
}

TEST_CASE("A round harms what is on its path, and nothing else") {
    Rig rig;
    const wreck_wheel_state wheel = wheel_of(rig, 0);
    const Vec3 hub = from_c(wheel.center) + Vec3{3, 0, 0};
    // Within the box round the tyre, but outside the tyre.
    shoot(rig, hub + Vec3{0, 0.9F, 0.9F} * wheel.radius, {-1, 0, 0});
    CHECK(rig.count(WRECK_EVENT_BROKEN, wheel.part) == 0);
    shoot(rig, hub + Vec3{0, 0, 0.85F} * wheel.radius, {-1, 0, 0}, 400);
    CHECK(rig.count(WRECK_EVENT_BROKEN, wheel.part) == 1);
    CHECK(wheel_of(rig, 1).condition == WRECK_INTACT);

    mend(rig, 1);
    const uint32_t door = left_front(rig, WRECK_PART_DOOR);
    const Vec3 aim = skin_of(rig, door) + Vec3{1, 0, 0};
    const Vec3 struck = from_c(cast(rig, aim, {-1, 0, 0}).rest);
    shoot(rig, aim, {-1, 0, 0});
    REQUIRE(holes_in(rig, door).size() == 1);
    const wreck_hole hole = holes_in(rig, door)[0];
    const Vec3 miss = struck - from_c(hole.center);
    CHECK(length(cross(miss, from_c(hole.axis))) < hole.radius);
    CHECK(std::abs(dot(miss, from_c(hole.axis))) < hole.depth);
    CHECK(rig.health().radiator == 1);

    for (int i = 0; i < 10; ++i) shoot(rig, {0, 0.6F, 5}, {0, 0, -1});
    CHECK(rig.health().radiator == 0);
    CHECK(rig.health().engine < 0.9F);
    CHECK(rig.health().engine > 0);
}

TEST_CASE("A blast does more the stronger it is, from glass to panels to the engine") {
    size_t harmed_before = 0;
    for (const float joules : {1e3F, 1e6F, 2e7F, 7e8F}) {
        CAPTURE(joules);
        Rig rig;
        const wreck_explosion charge{{1.5F, 0.05F, 0}, 8, joules};
        check(wreck_vehicle_add_explosion(rig.car, &charge, sizeof charge));
        rig.wait(0.1F);
        const size_t harmed = rig.count(WRECK_EVENT_BROKEN) + rig.count(WRECK_EVENT_DETACHED);
        CHECK((harmed > harmed_before) == (joules > 1e3F));
        CHECK((rig.health().engine == 0) == (joules > 1e8F));
        harmed_before = harmed;
        const uint32_t door = left_front(rig, WRECK_PART_DOOR);
        if (joules > 1e8F)
            CHECK(length(from_c(
                      host::get<wreck_body>(wreck_vehicle_get_body, rig.car, door).velocity)) > 8);
    }
}

TEST_CASE("A ray meets the triangle that is drawn, and leads back to its rest position") {
    Rig rig;
    rig.run(scenario::Kind::corner, 60);
    check(wreck_vehicle_hold_part(rig.car, left_front(rig, WRECK_PART_TRUNK), 0.7F, 0));
    rig.write();
    const std::vector<uint32_t> indices = host::indices_of(rig.asset);
    Random random{3};
    int hits = 0;
    for (int i = 0; i < 24; ++i) {
        const Vec3 aim{random.between(-1, 1), random.between(0.2F, 1.3F),
                       random.between(i % 2 == 0 ? -2.2F : 1, 2.2F)};
        const Vec3 direction =
            normalize(Vec3{random.between(-1, 1), random.between(-1, 0), random.between(-1, 1)});
        const wreck_ray_hit hit = cast(rig, aim - direction * 6, direction);
        const float expected = nearest_triangle(rig, indices, aim - direction * 6, direction);
        REQUIRE((hit.part == WRECK_NONE) == (expected == Bounds::huge));
        if (hit.part == WRECK_NONE) continue;
        ++hits;
        CHECK(hit.distance == Approx(expected).margin(1e-3));
        CHECK(dot(from_c(hit.normal), direction) < 0);
        const wreck_vec3 moved = to_c(from_c(host::state_of(rig.car, hit.part).pose) *
                                      rig.now(from_c(hit.rest), hit.part));
        wreck_vec3 rest{};
        check(wreck_vehicle_find_rest_point(rig.car, hit.part, &moved, &rest));
        CHECK(distance(from_c(rest), from_c(hit.rest)) < 1e-3F);
    }
    CHECK(hits > 12);
}

TEST_CASE("A gradual repair keeps its time at any tick rate") {
    const auto [seconds, hz] = GENERATE(std::pair{0.5F, 30.0F}, std::pair{600.0F, 30.0F},
                                        std::pair{600.0F, 240.0F}, std::pair{7200.0F, 240.0F});
    Rig rig(car("box"));
    rig.run(scenario::Kind::wall, 40);
    const float before = rig.deepest();
    Rig at_once(car("box"));
    check(wreck_vehicle_copy(at_once.car, rig.car));
    const int ticks = std::min(static_cast<int>(0.1F * seconds * hz), 4000);
    for (int i = 0; i < ticks; ++i) mend(rig, 1 / hz / seconds);
    mend(at_once, static_cast<float>(ticks) / hz / seconds);
    rig.write();
    at_once.write();
    CHECK(rig.deepest() < before);
    CHECK(rig.deepest() == Approx(at_once.deepest()).margin(1e-3));
}

TEST_CASE("A gradual repair ends on time, whatever hangs on what") {
    Rig rig;
    for (const float speed : {20.0F, 24.0F})
        rig.hit({0, 0.5F, rig.info.bounds_max.z}, {0, 0, -1}, speed, wall);
    rig.run(scenario::Kind::gunfire);
    for (int i = 0; i < 40; ++i) {
        mend(rig, 1.0F / 40);
        rig.tick();
        if (i == 20) CHECK(rig.hash() != Rig().hash());
    }
    CHECK(rig.hash() == Rig().hash());
}

TEST_CASE("Regeneration leaves a crash in progress alone") {
    const float hz = GENERATE(60.0F, 240.0F);
    const auto depth = [hz](float amount) {
        Rig rig;
        scenario::run(rig.asset, rig.car,
                      {.kind = scenario::Kind::wall,
                       .km_h = 20,
                       .hz = hz,
                       .aftermath_s = 0,
                       .after_update = [&](float) { mend(rig, amount); }});
        rig.write();
        return rig.deepest();
    };
    CHECK(depth(1 / hz / 600) == Approx(depth(0)).margin(1e-3));
}

TEST_CASE("Wind that holds the hood open slams it once") {
    Rig rig;
    check(wreck_vehicle_set_attachment(rig.car, rig.part("hood"), WRECK_LOOSE));
    rig.move({0, 0, 260 / 3.6F});
    rig.wait(5);
    REQUIRE(rig.state("hood").attachment == WRECK_LOOSE);
    CHECK(rig.count(WRECK_EVENT_SLAMMED) == 1);
}

TEST_CASE("Events that the host forces are all reported, however short the list") {
    auto settings = host::get<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    settings.max_events = 2;
    Rig rig(car(), &settings);
    rig.tick(std::array{rig.stop({0, 0.5F, rig.info.bounds_max.z}, {0, 0, -1}, 12, wall)});
    REQUIRE(rig.events.size() == 2);
    for (uint32_t wheel = 0; wheel < 4; ++wheel)
        check(wreck_vehicle_set_attachment(rig.car, wheel_of(rig, wheel).part, WRECK_DETACHED));
    rig.wait(0.2F);
    for (uint32_t wheel = 0; wheel < 4; ++wheel)
        CHECK(rig.count(WRECK_EVENT_DETACHED, wheel_of(rig, wheel).part) == 1);
}
