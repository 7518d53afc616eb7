#include <set>

#include "rig.hpp"

using namespace wreck;
using namespace wreck::test;
using scenario::Kind;

namespace {

constexpr Vec3 left_door{0.9F, 0.6F, 0};

void force(const Rig& rig, const char* name, uint32_t attachment) {
    host::check(wreck_vehicle_set_attachment(rig.car, rig.part(name), attachment));
}

template <typename Test>
size_t count_parts(const Rig& rig, Test test) {
    size_t count = 0;
    for (uint32_t i = 1; i < rig.info.part_count; ++i) {
        count += test(host::state_of(rig.car, i), host::part_of(rig.asset, i)) ? 1 : 0;
    }
    return count;
}

bool is_harmed(const wreck_part_state& state, const wreck_part_info&) {
    return state.attachment != WRECK_ATTACHED || state.condition != WRECK_INTACT;
}

wreck_body body_of(const Rig& rig, uint32_t part) {
    return host::get<wreck_body>(wreck_vehicle_get_body, rig.car, part);
}

}  // namespace

TEST_CASE("the standard crashes cost the sample car the parts they should") {
    Rig rig;
    SECTION("wall at 10 km/h") {
        rig.run(Kind::wall, 10);
        CHECK(count_parts(rig, is_harmed) == 0);
    }
    SECTION("wall at 56") {
        rig.run(Kind::wall, 56);
        CHECK(rig.state("headlight_left_outer").condition == WRECK_BROKEN);
        CHECK(rig.state("headlight_right_inner").condition == WRECK_BROKEN);
        CHECK(rig.state("taillight_left").condition == WRECK_INTACT);
        CHECK(rig.state("hood").attachment != WRECK_ATTACHED);
    }
    SECTION("wall at 110") {
        CHECK((rig.state("engine").flags & WRECK_PART_IS_HIDDEN) != 0);
        rig.run(Kind::wall, 110);
        CHECK(count_parts(rig, [&](const auto& state, const auto& info) {
                  return state.attachment == WRECK_DETACHED &&
                         host::state_of(rig.car, info.parent).carrier == 0;
              }) >= 5);
        CHECK(rig.state("hood").attachment == WRECK_DETACHED);
        CHECK((rig.state("engine").flags & WRECK_PART_IS_HIDDEN) == 0);
    }
    SECTION("side pole at 50") {
        rig.run(Kind::side_pole, 50);
        CHECK(rig.state("door_left").attachment != WRECK_ATTACHED);
        CHECK(rig.state("window_left").condition == WRECK_BROKEN);
        CHECK(rig.state("door_right").attachment == WRECK_ATTACHED);
    }
    SECTION("derby") {
        std::set<uint32_t> seen;
        for (const auto& timed : rig.run(Kind::derby).events) seen.insert(timed.event.type);
        for (const uint32_t type : {WRECK_EVENT_LOOSENED, WRECK_EVENT_DETACHED, WRECK_EVENT_CRACKED,
                                    WRECK_EVENT_BROKEN}) {
            CHECK(seen.contains(type));
        }
    }
}

TEST_CASE("several small hits open a latch that one would not, and more tear the door off") {
    Rig rig;
    const uint32_t door = rig.part("door_left");
    int hits = 0;
    for (; hits < 200 && rig.state("door_left").attachment == WRECK_ATTACHED; ++hits) {
        rig.hit(left_door, rightwards, 2);
    }
    CHECK(hits > 2);
    CHECK(rig.state("door_left").attachment == WRECK_LOOSE);
    for (int slam = 0; slam < 200 && rig.state("door_left").attachment == WRECK_LOOSE; ++slam) {
        rig.move({}, {slam % 2 == 0 ? -30.0F : 30.0F, 0, 0});
        rig.wait(0.5F);
    }
    CHECK(rig.count(WRECK_EVENT_SLAMMED, door) > 1);
    CHECK(rig.count(WRECK_EVENT_DETACHED, door) == 1);
    CHECK(rig.state("mirror_left").carrier != 0);
    CHECK(rig.state("window_left").carrier == door);
}

TEST_CASE("hinges, lamps, named points and wheels move with the metal under them") {
    Rig rig;
    const uint32_t door = rig.part("door_left");
    const auto hinge = [&] {
        return from_c(host::get<wreck_joint>(wreck_vehicle_get_joint, rig.car, door).anchor);
    };
    const Vec3 hinge_at_rest = hinge();
    rig.hit(hinge_at_rest, rightwards, 4);
    REQUIRE(distance(rig.now(hinge_at_rest), hinge_at_rest) > 0.1F);
    CHECK(distance(hinge(), rig.now(hinge_at_rest)) < 0.03F);

    const auto pipe = host::get<wreck_point>(wreck_vehicle_get_point, rig.car, 0U);
    rig.hit({0, 0.4F, -2.25F}, {0, 0, 1}, 4.5F, wall);
    const Vec3 moved =
        from_c(host::get<wreck_point>(wreck_vehicle_get_point, rig.car, 0U).position);
    REQUIRE(distance(moved, from_c(pipe.position)) > 0.04F);
    CHECK(distance(moved, rig.now(from_c(pipe.position))) < 0.03F);

    rig.hit({0, 0.5F, 2.25F}, {0, 0, -1}, 18, wall);
    const uint32_t lamp = rig.part("headlight_left_outer");
    const Vec3 corner = rig.corners(lamp, rig.rest)[0];
    CHECK(distance(rig.corners(lamp, rig.positions)[0], corner) > 0.3F);
    CHECK(distance(rig.corners(lamp, rig.positions)[0], rig.now(corner, lamp)) < 0.08F);
    const auto wheel = host::get<wreck_wheel_state>(wreck_vehicle_get_wheel, rig.car, 0U);
    CHECK(wheel.offset.z < -0.15F);
    CHECK(wheel.camber * wheel.toe * wheel.wobble != 0);
    CHECK(wheel.health < 0.7F);
    CHECK(same_bits(rig.corners(wheel.part, rig.positions), rig.corners(wheel.part, rig.rest)));
}

TEST_CASE("a door that is open or on the road does not feel hits on its doorway") {
    Rig rig;
    const uint32_t door = rig.part("door_left");
    rig.hit(left_door, rightwards, 2.5F);
    force(rig, "door_left", GENERATE(as<uint32_t>(), WRECK_LOOSE, WRECK_DETACHED));
    rig.move({0, 0, 2}, {-3, 0, 0});
    rig.wait(50);
    rig.write();
    const std::array before{rig.corners(door, rig.positions), rig.corners(door, rig.paint)};
    const Vec3 doorway = rig.now(left_door);
    rig.hit(left_door, rightwards, 6);
    CHECK(rig.now(left_door).x < doorway.x - 0.1F);
    CHECK(same_bits(rig.corners(door, rig.positions), before[0]));
    CHECK(same_bits(rig.corners(door, rig.paint), before[1]));
}

TEST_CASE("one huge hit on an open door detaches it once, with the whole of that hit") {
    Rig rig;
    const uint32_t door = rig.part("door_left");
    force(rig, "door_left", WRECK_LOOSE);
    rig.move({}, {-3, 0, 0});
    rig.wait(3);
    wreck_contact contact = rig.stop(left_door, rightwards, 60);
    contact.part = door;
    for (int i = 0; i < 3; ++i) rig.tick(std::array{contact});
    rig.wait(1);
    CHECK(rig.count(WRECK_EVENT_DETACHED, door) == 1);
    CHECK(rig.state("door_left").attachment == WRECK_DETACHED);
    CHECK(rig.now(left_door, door).x < left_door.x - 0.3F);
    CHECK(rig.now(left_door) == left_door);
}

TEST_CASE("in a turn the outer door swings out, in either handedness and at any tick rate") {
    wreck_space space;
    host::check(
        wreck_space_preset(GENERATE(as<uint32_t>(), WRECK_SPACE_GLTF, WRECK_SPACE_UNREAL), &space));
    const float hz = GENERATE(30.0F, 240.0F);
    const float leftwards = GENERATE(1.0F, -1.0F);
    const host::Asset asset = host::load(car_bytes("sample"), WRECK_SECTION_RENDER, space);
    const Space axes(space);
    Rig rig(asset.get());
    for (const char* name : {"door_left", "door_right"}) force(rig, name, WRECK_LOOSE);
    rig.move({}, from_c(axes.vector_out({7 * leftwards, 0, 0})));
    for (int i = 0; i < static_cast<int>(3 * hz); ++i) {
        rig.tick({}, 1 / hz);
        for (const char* name : {"door_left", "door_right"}) {
            const auto joint =
                host::get<wreck_joint>(wreck_vehicle_get_joint, rig.car, rig.part(name));
            REQUIRE(rig.state(name).angle ==
                    std::clamp(rig.state(name).angle, joint.min_angle, joint.max_angle));
        }
    }
    const auto swing_left = [&](const char* name) {
        const Vec3 center = from_c(host::part_of(rig.asset, rig.part(name)).center);
        return axes.vector_in(to_c(from_c(rig.state(name).pose) * center - center)).x;
    };
    CHECK(swing_left(leftwards > 0 ? "door_right" : "door_left") * -leftwards > 0.3F);
    CHECK(std::abs(swing_left(leftwards > 0 ? "door_left" : "door_right")) < 0.08F);
}

TEST_CASE("a hinge has the period of the physical pendulum, and never gains energy") {
    const float hz = GENERATE(30.0F, 60.0F, 240.0F);
    Rig rig(car("flap"));
    force(rig, "flap", WRECK_LOOSE);
    rig.move({}, {-2, 0, 0});
    rig.wait(0.1F, hz);
    rig.move({});
    std::vector<float> angles;
    for (int i = 0; i < static_cast<int>(30 * hz); ++i) {
        rig.tick({}, 1 / hz);
        angles.push_back(rig.state("flap").angle);
    }
    std::vector<double> crossings;
    for (size_t i = 1; i < angles.size(); ++i) {
        if (angles[i - 1] >= 0 || angles[i] < 0) continue;
        crossings.push_back((static_cast<double>(i) - angles[i] / (angles[i] - angles[i - 1])) /
                            hz);
    }
    REQUIRE(crossings.size() > 15);
    // A plate of height h, hung from its top edge, swings like a bob on a string of 2 h / 3.
    CHECK((crossings[15] - crossings[0]) / 15 ==
          Approx(2 * pi * std::sqrt(2 * 0.8 / 3 / 9.81)).epsilon(0.02));
    const auto half = angles.begin() + std::ssize(angles) / 2;
    CHECK(*std::max_element(half, angles.end()) <=
          *std::max_element(angles.begin(), half) * 1.001F);
}

TEST_CASE("a loose hood lifts at speed, and sleeps at rest; a hosted one is left alone") {
    Rig rig;
    force(rig, "hood", WRECK_LOOSE);
    rig.wait(5);
    CHECK((rig.state("hood").flags & WRECK_PART_IS_MOVING) == 0);
    rig.move({0, 0, 5});
    rig.wait(2);
    CHECK(rig.state("hood").angle < 0.2F);
    rig.move({0, 0, 24});
    rig.wait(2);
    CHECK(rig.state("hood").angle > 0.7F);
    host::check(wreck_vehicle_host_joint(rig.car, rig.part("hood"), 1));
    rig.wait(1);
    CHECK(rig.state("hood").angle == 0);
}

TEST_CASE("a bumper hangs by the end that was not hit") {
    const float side = GENERATE(1.0F, -1.0F);
    Rig rig;
    rig.hit({0.7F * side, 0.45F, -2.2F}, {0, 0, 1}, 6);
    const uint32_t bumper = rig.part("bumper_rear");
    host::check(wreck_vehicle_set_attachment(rig.car, bumper, WRECK_LOOSE));
    rig.wait(3);
    const Pose pose = from_c(rig.state("bumper_rear").pose);
    CHECK((pose * Vec3{0.8F * side, 0.45F, -2.2F}).y < 0.3F);
    CHECK((pose * Vec3{-0.8F * side, 0.45F, -2.2F}).y > 0.38F);
}

TEST_CASE("a detached part leaves with the chassis's velocity there, and mass and moment add up") {
    Rig rig;
    const wreck_body whole = body_of(rig, 0);
    const Vec3 velocity{1, 0, 20};
    const Vec3 spin{0, 2, 0};
    rig.move(velocity, {}, spin);
    force(rig, "door_left", WRECK_DETACHED);
    const wreck_body door = body_of(rig, rig.part("door_left"));
    const wreck_body rest = body_of(rig, 0);
    const Vec3 center = from_c(door.center_of_mass);
    CHECK(door.mass > host::part_of(rig.asset, rig.part("door_left")).mass);
    CHECK(door.mass + rest.mass == Approx(whole.mass));
    CHECK(distance((center * door.mass + from_c(rest.center_of_mass) * rest.mass) / whole.mass,
                   from_c(whole.center_of_mass)) < 1e-4F);
    CHECK(distance(from_c(door.velocity),
                   velocity + cross(spin, center - from_c(whole.center_of_mass))) < 1e-3F);
    // The perpendicular axis theorem, for a door that is nearly flat.
    CHECK(door.inertia[0] == Approx(door.inertia[4] + door.inertia[8]).epsilon(0.1));
}

TEST_CASE("glass cracks where it is hit, and then leaves a rim of shards") {
    Rig rig;
    const uint32_t pane = rig.part("windscreen");
    const wreck_bullet bullet{to_c(rig.corners(pane, rig.rest)[40]), {0, -0.5F, -1}, 500};
    for (int shots = 0; shots < 20 && rig.state("windscreen").condition != WRECK_BROKEN; ++shots) {
        host::check(wreck_vehicle_add_bullet(rig.car, &bullet, sizeof bullet));
        rig.wait(0.2F);
    }
    CHECK(rig.count(WRECK_EVENT_CRACKED, pane) == 1);
    CHECK(rig.count(WRECK_EVENT_BROKEN, pane) == 1);
    CHECK(distance(from_c(rig.state("windscreen").crack_center), from_c(bullet.point)) < 0.1F);
    const std::vector<uint32_t> indices = host::indices_of(rig.asset);
    std::array<float, 3> areas{};
    for (uint32_t i = 0; i < host::lod_of(rig.asset).draw_count; ++i) {
        const auto draw = host::get<wreck_draw>(wreck_asset_get_draw, rig.asset, 0U, i);
        for (uint32_t k = 0; k < draw.index_count && draw.part == pane; k += 3) {
            const uint32_t* t = &indices[draw.first_index + k];
            const float area =
                length(cross(rig.rest[t[1]] - rig.rest[t[0]], rig.rest[t[2]] - rig.rest[t[0]]));
            for (size_t c = 0; c < 3; ++c) areas[c] += (draw.conditions >> c & 1) != 0 ? area : 0;
        }
    }
    CHECK(areas[WRECK_BROKEN] / areas[WRECK_INTACT] == Approx(0.25).margin(0.2));
}

TEST_CASE(
    "a wheel rolls lower when flat and lower still on its disc; the fan turns with the engine") {
    Rig rig;
    const auto radius = [&] {
        return host::get<wreck_wheel_state>(wreck_vehicle_get_wheel, rig.car, 0U).rolling_radius;
    };
    const float whole = radius();
    host::check(wreck_vehicle_set_condition(rig.car, rig.part("wheel_front_left"), WRECK_BROKEN));
    const float flat = radius();
    force(rig, "wheel_front_left", WRECK_DETACHED);
    CHECK(flat < whole);
    CHECK(radius() < flat);
    CHECK(rig.state("brake_disc_front_left").carrier == 0);
    rig.rev({.rpm = 900});
    rig.tick();
    CHECK(rig.state("fan").angle == Approx(2 * pi * 15 * tick_s));
}

TEST_CASE("health falls where the crush is, and a holed radiator cooks the engine") {
    Rig rig;
    rig.run(Kind::rear, 56);
    CHECK(rig.health().engine == 1);
    CHECK(rig.health().zones[WRECK_ZONE_REAR] > 0.3F);
    CHECK(rig.health().zones[WRECK_ZONE_FRONT] == 0);
    rig.hit({0, 0.5F, 2.25F}, {0, 0, -1}, 14, wall);
    const wreck_health hit = rig.health();
    CHECK(hit.radiator < 0.3F);
    CHECK(hit.engine > 0.7F);
    CHECK(rig.count(WRECK_EVENT_HEALTH) >= 2);
    rig.rev({.rpm = 4000, .throttle = 1});
    rig.wait(60, 10);
    CHECK(rig.count(WRECK_EVENT_OVERHEATED) == 1);
    CHECK(rig.health().engine < hit.engine - 0.2F);
}

TEST_CASE("no sequence of hits and repairs reaches an illegal state") {
    Random random{GENERATE(range(1U, 7U))};
    Rig rig;
    const uint64_t pristine = rig.hash();
    std::vector<bool> told_detached(rig.info.part_count);
    for (int step = 0; step < 120; ++step) {
        const uint32_t chosen = random.below(rig.info.part_count);
        const wreck_repair repair{sizeof repair,
                                  random.unit(),
                                  {0, 0.5F, random.between(-2, 2)},
                                  static_cast<float>(random.below(3))};
        rig.events.clear();
        switch (random.below(10)) {
            case 0: wreck_vehicle_set_attachment(rig.car, chosen, 1 + random.below(2)); break;
            case 1: wreck_vehicle_set_condition(rig.car, chosen, 1 + random.below(2)); break;
            case 2: wreck_vehicle_repair_part(rig.car, chosen); break;
            case 3: wreck_vehicle_repair(rig.car, &repair); break;
            case 4:
                rig.move({0, 0, random.between(-40, 40)}, {random.between(-30, 30), 0, 0});
                break;
            default: rig.hit_at_random(random, 20);
        }
        rig.tick();
        for (const wreck_event& event : rig.events) {
            if (event.type == WRECK_EVENT_REPAIRED) told_detached[event.part] = false;
            if (event.type != WRECK_EVENT_DETACHED) continue;
            REQUIRE(!told_detached[event.part]);
            told_detached[event.part] = true;
        }
        float mass = body_of(rig, 0).mass;
        for (uint32_t part = 1; part < rig.info.part_count; ++part) {
            const wreck_part_state state = host::state_of(rig.car, part);
            const wreck_part_info info = host::part_of(rig.asset, part);
            const bool detached = state.attachment == WRECK_DETACHED;
            const bool legal =
                detached == told_detached[part] &&
                state.carrier == (detached ? part : host::state_of(rig.car, info.parent).carrier) &&
                (state.attachment != WRECK_LOOSE || info.joint != WRECK_JOINT_NONE) &&
                (info.kind != WRECK_PART_BODY || state.attachment == WRECK_ATTACHED) &&
                is_finite(from_c(state.pose.position)) && state.damage == saturate(state.damage);
            if (!legal) FAIL(info.name << " at step " << step);
            if (detached) mass += body_of(rig, part).mass;
        }
        REQUIRE(mass == Approx(rig.info.mass));
    }
    host::check(wreck_vehicle_repair(rig.car, nullptr));
    CHECK(rig.hash() == pristine);
}
