// The frame, and what hangs on a bent or crushed car: wheels, panels and points.
#include "rig.hpp"
#include "runtime/frame/yield.hpp"

using namespace wreck;
using namespace wreck::test;
using scenario::Kind;

namespace {

constexpr float degree = pi / 180;

// Seen from above, how far the nose has turned to the left of the tail, in degrees.
float bend_of(const Rig& rig) {
    const auto heading = [&](float z) {
        const Vec3 way = rig.now({0, 0.5F, z + 0.3F}) - rig.now({0, 0.5F, z - 0.3F});
        return std::atan2(way.x, way.z) / degree;
    };
    return heading(1.8F) - heading(-1.8F);
}

bool is_roof(Vec3 rest) { return rest.y > 1.25F; }

// A part's corners as they are drawn.
std::vector<Vec3> drawn(const Rig& rig, uint32_t part) {
    std::vector<Vec3> corners = rig.corners(part, rig.positions);
    const Pose pose = from_c(host::state_of(rig.car, part).pose);
    for (Vec3& corner : corners) corner = pose * corner;
    return corners;
}

float farthest_apart(const std::vector<Vec3>& a, const std::vector<Vec3>& b) {
    float most = 0;
    for (size_t i = 0; i < a.size(); ++i) most = std::max(most, distance(a[i], b[i]));
    return most;
}

}  // namespace

TEST_CASE("a blow loads the frame as it does a free beam") {
    format::Frame beam{.spacing = 0.4F, .yield = {1, 1, 1, 1}};
    beam.pliancy.fill(1);
    constexpr size_t middle = format::station_count / 2;
    constexpr float masses = format::station_count;

    // Each of the six masses behind the middle is pushed by 1 / 13 of the force, at its own arm.
    Bearing point(beam);
    point.add(station_at(beam, middle), 1);
    const Bearing::Loads bent = point.loads({-100, 0, 0});
    CHECK(bent[middle][format::yaw_mode] ==
          Approx(100 / masses * 0.4 * (0.5 + 1.5 + 2.5 + 3.5 + 4.5 + 5.5)));
    CHECK(bent[middle + 1][format::yaw_mode] == Approx(bent[middle][format::yaw_mode]));
    CHECK(bent[middle][format::twist_mode] == 0);

    // A force that is spread as the mass is bends nothing.
    Bearing even(beam);
    for (size_t i = 0; i < format::station_count; ++i) even.add(station_at(beam, i), 1);
    for (const auto& station : even.loads({-100, 0, 0})) {
        CHECK(station[format::yaw_mode] == Approx(0).margin(1e-3));
    }

    // A push on one front corner must spin up all that is behind a station.
    Bearing corner(beam);
    corner.add(station_at(beam, format::station_count - 1) + Vec3{0.8F, 0, 0}, 1);
    CHECK(corner.loads({0, 100, 0})[middle][format::twist_mode] == Approx(80 * middle / masses));
}

TEST_CASE("a pole in the door bends the car round it, at any tick rate and from either side") {
    const auto bend_at = [](float km_h, float hz) {
        Rig rig;
        rig.run(Kind::side_pole, km_h, hz);
        return bend_of(rig);
    };
    CHECK(bend_at(15, 60) == 0);
    CHECK(bend_at(32, 60) == Approx(3).margin(2));
    const float bend = bend_at(60, 60);
    CHECK(bend == Approx(16.5).margin(8.5));
    for (const float hz : {20.0F, 240.0F}) CHECK(bend_at(60, hz) == Approx(bend).epsilon(0.1));

    std::array<Rig, 2> rigs{Rig(car("box")), Rig(car("box"))};
    rigs[0].hit({0.9F, 0.5F, 0}, {-1, 0, 0}, 16);
    rigs[1].hit({-0.9F, 0.5F, 0}, {1, 0, 0}, 16);
    REQUIRE(bend_of(rigs[0]) > 5);
    CHECK(bend_of(rigs[1]) == Approx(-bend_of(rigs[0])).epsilon(0.02));
}

TEST_CASE("the far sill of a bent car keeps its length, and its wheels stay on the road") {
    Rig rig;
    rig.run(Kind::side_pole, 60);
    float sill = 0;
    for (int i = -20; i < 20; ++i) {
        const float z = 0.1F * static_cast<float>(i);
        sill += distance(rig.now({-0.88F, 0.4F, z}), rig.now({-0.88F, 0.4F, z + 0.1F}));
    }
    CHECK(sill == Approx(4).epsilon(0.01));
    for (uint32_t wheel = 0; wheel < 4; ++wheel)
        CHECK(std::abs(wheel_of(rig, wheel).offset.y) < 0.03F);
}

TEST_CASE("a wall leaves the cabin alone at 56 km/h, and buckles it at 110") {
    Rig rig;
    rig.run(Kind::wall, 56);
    CHECK(rig.deepest(is_roof) < 0.02F);
    CHECK(rig.deepest([](Vec3 p) { return p.z < -0.5F; }) == 0);
    Rig fast;
    fast.run(Kind::wall, 110);
    CHECK(fast.deepest(is_roof) > 0.08F);
    CHECK(std::abs(bend_of(fast)) < 0.5F);
}

TEST_CASE("the offset, t-bone and rollover scenarios strike where they should") {
    Rig rig;
    const auto moved = [&](Vec3 rest) { return rig.now(rest) - rest; };
    SECTION("offset") {
        rig.run(Kind::offset);
        CHECK(moved({0.6F, 0.5F, 2.1F}).z < -0.5F);
        CHECK(moved({-0.7F, 0.5F, 2.1F}).z > 0.5F * moved({0.6F, 0.5F, 2.1F}).z);
        CHECK(wheel_of(rig, 0).offset.z < wheel_of(rig, 1).offset.z - 0.15F);
    }
    SECTION("t-bone") {
        rig.run(Kind::t_bone);
        for (const float z : {-0.5F, 0.5F}) CHECK(moved({0.88F, 0.5F, z}).x < -0.12F);
        CHECK(length(moved({-0.88F, 0.5F, 0})) < 0.06F);
        CHECK(rig.state("door_right").attachment == WRECK_ATTACHED);
    }
    SECTION("rollover") {
        rig.run(Kind::rollover);
        // Both rails go the same way, which no dent does.
        for (const float x : {-0.5F, 0.5F}) CHECK(moved({x, 1.35F, -0.2F}).x > 0.03F);
        CHECK(std::abs(moved({0, 0.3F, -0.2F}).x) < 0.02F);
        CHECK(rig.state("windscreen").condition != WRECK_INTACT);
    }
}

TEST_CASE("normals, hulls, hinges, lamps, wheels and new scratches follow the frame") {
    Rig rig;
    const auto hinge = [&] {
        return host::get<wreck_joint>(wreck_vehicle_get_joint, rig.car, rig.part("trunk"));
    };
    const wreck_joint straight = hinge();
    const auto pipe = host::get<wreck_point>(wreck_vehicle_get_point, rig.car, 0U);
    const std::vector<Vec3> normals = rig.normals;
    rig.run(Kind::side_pole, 60);

    // The pole has not dented the tail, so that has moved as one piece.
    constexpr Vec3 tail{0, 0.5F, -2};
    const Vec3 way = rig.now(tail + Vec3{0, 0, 0.1F}) - rig.now(tail);
    const float yaw = std::atan2(way.x, way.z);
    REQUIRE(yaw < -3 * degree);
    const Quat turn = from_axis_angle({0, 1, 0}, yaw);
    const auto carried = [&](Vec3 rest) { return rig.now(tail) + rotate(turn, rest - tail); };
    const uint32_t lamp = rig.part("taillight_right");
    std::vector<Vec3> expected = rig.corners(lamp, rig.rest);
    for (Vec3& corner : expected) corner = carried(corner);
    CHECK(farthest_apart(drawn(rig, lamp), expected) < 0.01F);
    expected = rig.corners(lamp, normals);
    for (Vec3& normal : expected) normal = rotate(turn, normal);
    CHECK(farthest_apart(rig.corners(lamp, rig.normals), expected) < degree);

    CHECK(distance(from_c(hinge().anchor), carried(from_c(straight.anchor))) < 0.02F);
    CHECK(distance(from_c(hinge().axis), rotate(turn, from_c(straight.axis))) < degree);
    const auto moved_pipe = host::get<wreck_point>(wreck_vehicle_get_point, rig.car, 0U);
    CHECK(distance(from_c(moved_pipe.position), carried(from_c(pipe.position))) < 0.01F);
    CHECK(distance(from_c(moved_pipe.direction), rotate(turn, from_c(pipe.direction))) < degree);
    const wreck_wheel_state wheel = wheel_of(rig, 3);
    CHECK(distance(from_c(wheel.center) + from_c(wheel.offset), carried(from_c(wheel.center))) <
          0.02F);
    CHECK(wheel.toe == Approx(yaw).margin(2 * degree));

    const Rig pristine;
    for (uint32_t i = 0; i < 2; ++i) {  // the rearmost
        const auto was = host::get<wreck_hull>(wreck_vehicle_get_hull, pristine.car, i);
        const auto is = host::get<wreck_hull>(wreck_vehicle_get_hull, rig.car, i);
        for (uint32_t k = 0; k < is.point_count; ++k) {
            CHECK(distance(from_c(is.points[k]), rig.now(from_c(was.points[k]))) <
                  rig.info.cell_size / 2);
        }
    }

    constexpr Vec3 wing{-0.8F, 0.75F, -2.1F};
    REQUIRE(distance(rig.now(wing), wing) > 0.1F);
    const std::vector<Vec3> paint = rig.paint;
    rig.hit(wing, rotate(turn, {1, 0, 0}), 1.2F);
    size_t worst = 0;
    for (size_t i = 0; i < paint.size(); ++i) {
        if (rig.paint[i].x - paint[i].x > rig.paint[worst].x - paint[worst].x) worst = i;
    }
    CHECK(distance(rig.rest[worst], wing) < 0.15F);
}

TEST_CASE("what a bend carries whole feels nothing") {
    Rig rig;
    rig.run(Kind::side_pole, 60);
    for (const char* name :
         {"hood", "trunk", "bumper_rear", "headlight_right_outer", "taillight_right"}) {
        CAPTURE(name);
        const uint32_t part = rig.part(name);
        CHECK(farthest_apart(drawn(rig, part), rig.corners(part, rig.rest)) > 0.08F);
        CHECK(rig.state(name).attachment == WRECK_ATTACHED);
        CHECK(rig.state(name).condition == WRECK_INTACT);
    }
    CHECK(rig.state("door_right").attachment == WRECK_ATTACHED);
    CHECK(rig.health().radiator == Approx(1).margin(0.02));
}

TEST_CASE("a part leaves a bent car from where it is, and is bent no further") {
    Rig rig;
    rig.run(Kind::side_pole, 50);
    const uint32_t trunk = rig.part("trunk");
    const std::vector<Vec3> before = drawn(rig, trunk);
    host::check(wreck_vehicle_set_attachment(rig.car, trunk, WRECK_DETACHED));
    rig.write();
    const std::vector<Vec3> own = rig.corners(trunk, rig.positions);
    std::vector<Vec3> after = own;
    const Pose pose = from_c(host::get<wreck_body>(wreck_vehicle_get_body, rig.car, trunk).pose);
    for (Vec3& corner : after) corner = pose * corner;
    REQUIRE(farthest_apart(before, own) > 0.05F);
    CHECK(farthest_apart(before, after) < 0.01F);

    const float bend = bend_of(rig);
    rig.run(Kind::side_pole, 50);
    CHECK(bend_of(rig) > bend + 2);
    CHECK(same_bits(rig.corners(trunk, rig.positions), own));
}

TEST_CASE("repair straightens the frame gradually, and then to the bit") {
    Rig rig;
    const Rig pristine;
    rig.run(Kind::side_pole, 60);
    auto repair = host::get<wreck_repair>(wreck_repair_defaults);
    repair.amount = 1.0F / 30;
    const float bend = bend_of(rig);
    for (int i = 0; i < 30; ++i) {
        const float last = bend_of(rig);
        host::check(wreck_vehicle_repair(rig.car, &repair));
        rig.write();
        CHECK(bend_of(rig) <= last);
        if (i == 2) CHECK(bend_of(rig) > bend / 2);
    }
    CHECK(rig.hash() == pristine.hash());
    CHECK(same_bits(rig.positions, pristine.positions));
    CHECK(same_bits(rig.normals, pristine.normals));
}

TEST_CASE("a point on a triangle stays on it, through folds and bends") {
    Rig rig;
    Random random{GENERATE(1U, 2U)};
    rig.run(Kind::wall, 56);
    for (int i = 0; i < 4; ++i) rig.hit_at_random(random, 16);
    rig.write();
    float folds = 0;
    for (const char* name : {"hood", "door_left", "bumper_front"}) {
        const uint32_t part = rig.part(name);
        const std::vector<Vec3> rest = rig.corners(part, rig.rest);
        const std::vector<Vec3> now = rig.corners(part, rig.positions);
        for (int i = 0; i < 100; ++i) {
            const size_t first = size_t{3} * random.below(static_cast<uint32_t>(rest.size() / 3));
            const float u = random.unit();
            const float v = random.unit();
            const auto spot = [&](const std::vector<Vec3>& corners) {
                return mix(mix(corners[first], corners[first + 1], u), corners[first + 2], v);
            };
            const wreck_vec3 from = to_c(spot(rest));
            wreck_vec3 to;
            host::check(wreck_vehicle_deform_point(rig.car, part, &from, &to));
            CHECK(distance(from_c(to), spot(now)) < 0.001F);
            folds = std::max(folds, distance(rig.now(spot(rest), part), spot(now)));
        }
    }
    CHECK(folds > 0.08F);
}

TEST_CASE("a point off the mesh, or on an asset without one, moves with the structure") {
    const host::Asset bare = host::load(car_bytes("sample"), 0);
    const host::Vehicle server = host::create(bare.get());
    scenario::run(bare.get(), server.get(), {Kind::offset});
    Rig rig;
    rig.run(Kind::offset);
    const auto deform = [&](const wreck_vehicle* vehicle, wreck_vec3 point) {
        host::check(wreck_vehicle_deform_point(vehicle, rig.part("hood"), &point, &point));
        return from_c(point);
    };
    const Vec3 on_hood = rig.corners(rig.part("hood"), rig.rest)[0];
    CHECK(deform(server.get(), to_c(on_hood)) == rig.now(on_hood, rig.part("hood")));
    CHECK(deform(rig.car, {0.4F, 0.3F, 1.6F}) == rig.now({0.4F, 0.3F, 1.6F}, rig.part("hood")));
    wreck_vec3 point{};
    CHECK(wreck_vehicle_deform_mount(rig.car, rig.info.part_count, &point, &point) ==
          WRECK_ERROR_BAD_INDEX);
}

TEST_CASE("a wheel is pushed and steered the way that it was hit") {
    const float side = GENERATE(1.0F, -1.0F);
    const uint32_t index = side > 0 ? 0 : 1;
    const auto struck = [&](Vec3 point, Vec3 normal, float m_s) {
        Rig rig;
        rig.hit(multiply(point, {side, 1, 1}), multiply(normal, {side, 1, 1}), m_s);
        return wheel_of(rig, index);
    };
    const wreck_wheel_state from_ahead = struck({0.7F, 0.45F, 2.2F}, {0, 0, -1}, 12);
    CHECK(from_ahead.offset.z < -0.08F);
    CHECK(from_ahead.toe < -0.05F);
    const float axle = from_ahead.center.z;
    const wreck_wheel_state on_its_nose = struck({0.9F, 0.4F, axle + 0.3F}, {-1, 0, 0}, 4);
    const wreck_wheel_state on_its_tail = struck({0.9F, 0.4F, axle - 0.3F}, {-1, 0, 0}, 4);
    CHECK(on_its_nose.offset.x * side < -0.04F);
    CHECK(on_its_nose.toe > 0.05F);
    CHECK(on_its_tail.toe < -0.05F);
}

TEST_CASE("a brake stays on its wheel's axle, however the car was hit") {
    Random random{GENERATE(range(1U, 5U))};
    Rig rig;
    for (int hit = 0; hit < 30; ++hit) rig.hit_at_random(random, 9);
    float farthest_pushed = 0;
    for (uint32_t i = 0; i < rig.info.wheel_count; ++i) {
        const wreck_wheel_state wheel = wheel_of(rig, i);
        if (wheel.attachment == WRECK_DETACHED) continue;
        const std::string_view name = host::part_of(rig.asset, wheel.part).name;
        const std::string disc = "brake_disc" + std::string(name.substr(name.find('_')));
        const Pose rim = from_c(host::state_of(rig.car, wheel.part).pose);
        const Pose brake = from_c(rig.state(disc.c_str()).pose);
        const Vec3 hub = from_c(wheel.center);
        CHECK(distance(brake * hub, rim * hub) < 1e-4F);
        // Only the rim wobbles.
        CHECK(distance(rotate(brake.rotation, rightwards), rotate(rim.rotation, rightwards)) ==
              Approx(2 * std::sin(wheel.wobble / 2)).margin(1e-4));
        farthest_pushed = std::max(farthest_pushed, distance(rim * hub, hub));
    }
    CHECK(farthest_pushed > 0.03F);
}

TEST_CASE("a bumper and a door stay sprung out of line until they are repaired") {
    Rig rig;
    const auto sprung = [&](const char* name, Vec3 rest) {
        REQUIRE(rig.state(name).attachment == WRECK_ATTACHED);
        const Vec3 shut = rig.now(rest);
        return from_c(rig.state(name).pose) * shut - shut;
    };
    constexpr Vec3 left_end{0.75F, 0.45F, -2.15F};
    constexpr Vec3 latch{0.88F, 0.7F, -0.3F};
    rig.hit(left_end, {0, 0, 1}, 3.5F);
    rig.hit({0.9F, 0.6F, 0.2F}, {-1, 0, 0}, 4);
    rig.wait(5);
    CHECK(sprung("bumper_rear", left_end).y < -0.01F);
    CHECK(sprung("bumper_rear", left_end).z < -0.01F);
    CHECK(length(sprung("bumper_rear", {-0.75F, 0.45F, -2.15F})) < 0.01F);
    CHECK(sprung("door_left", latch).x > 0.01F);
    CHECK(rig.state("window_left").pose.position.x == rig.state("door_left").pose.position.x);
    for (const char* name : {"bumper_rear", "door_left"}) {
        host::check(wreck_vehicle_repair_part(rig.car, rig.part(name)));
        CHECK(from_c(rig.state(name).pose) == Pose{});
    }
}

TEST_CASE("no panel hangs through the road, however the car was hit") {
    Random random{GENERATE(range(1U, 5U))};
    Rig rig;
    for (const char* name : {"bumper_front", "bumper_rear"}) {
        host::check(wreck_vehicle_set_attachment(rig.car, rig.part(name), WRECK_LOOSE));
    }
    for (int round = 0; round < 3; ++round) {
        for (int i = 0; i < 3; ++i) rig.hit_at_random(random, 10);
        rig.wait(2);
        rig.write();
        for (uint32_t part = 1; part < rig.info.part_count; ++part) {
            const wreck_part_state state = host::state_of(rig.car, part);
            if (state.attachment != WRECK_LOOSE || state.carrier != 0) continue;
            CAPTURE(host::part_of(rig.asset, part).name);
            CHECK(std::ranges::min(drawn(rig, part), {}, &Vec3::y).y >
                  rig.info.bounds_min.y - 0.01F);
        }
    }
}
