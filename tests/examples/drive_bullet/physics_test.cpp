// The vehicle model against textbook mechanics, with Bullet as the host.
#include <algorithm>

#include "examples/drive_bullet/proving_ground.hpp"
#include "support/catch.hpp"

using namespace proving;

namespace {

float friction_of(const Car& car, uint32_t surface) {
    wreck_drive_surface properties;
    check(wreck_drive_get_surface(car.handle(), surface, &properties, sizeof properties));
    return properties.friction;
}

// The stopping distance over v^2 / (2 mu g).
float stopping_ratio(uint32_t surface, float speed, float hz, uint32_t anti_lock) {
    BulletWorld world;
    add_plane(world, surface);
    Design design;
    design.settings.anti_lock = anti_lock;
    Car car(world, design, {}, hz);
    car.chassis.set_motion({{0, 0, speed}});
    car.cruise(speed, 3);
    const float from = car.position().z;
    const float ideal = car.speed() * car.speed() / (2 * friction_of(car, surface) * g);
    for (int i = 0; i < 20000 && car.speed() > 0.01F; ++i) car.advance({.brake = 1});
    return (car.position().z - from) / ideal;
}

// Of the middle of the front axle, as half the width of the circle that it draws.
float turning_radius(float steering, float speed, float hz) {
    BulletWorld world;
    add_plane(world, WRECK_SURFACE_TARMAC);
    Car car(world, Design(), {}, hz);
    car.cruise(speed, 6, steering);
    float low = 1e9F;
    float high = -1e9F;
    for (float turned = 0; turned < 6.4F;) {
        car.advance(car.cruising(speed, steering));
        turned += std::max(0.01F, std::abs(car.chassis.motion().spin.y)) / hz;
        const float x = (car.position() + car.axis(forward) * (wheelbase / 2)).x;
        low = std::min(low, x);
        high = std::max(high, x);
    }
    return (high - low) / 2;
}

// Metres up the slope in the last 3 of 5 seconds at full throttle.
float climb(const Design& design, uint32_t surface, float angle, float hz = 60) {
    BulletWorld world;
    add_plane(world, surface, angle);
    Car car(world, design, slope(angle), hz);
    car.run({.brake = 1}, 2);
    car.run({.throttle = 1, .gear = 1}, 2);
    const Vec3 from = car.position();
    car.run({.throttle = 1, .gear = 1}, 3);
    return dot(car.position() - from, slope(angle) * forward);
}

Design with_flat_curve(float torque) {
    Design design;
    std::ranges::fill(design.settings.curve_torque, torque);
    return design;
}

void require_within_5_percent(const std::function<float(float)>& measure) {
    std::vector<float> results;
    for (const float hz : {30.0F, 60.0F, 120.0F, 240.0F}) results.push_back(measure(hz));
    CAPTURE(results);
    const auto [least, most] = std::ranges::minmax(results);
    CHECK(least > 0);
    CHECK(most / least < 1.05F);
}

}  // namespace

TEST_CASE("the stopping distance is v^2 / 2 mu g") {
    const uint32_t anti_lock = GENERATE(0, 1);
    const auto [surface, speed] = GENERATE(table<uint32_t, float>({{WRECK_SURFACE_TARMAC, 28},
                                                                   {WRECK_SURFACE_TARMAC, 10},
                                                                   {WRECK_SURFACE_DIRT, 20},
                                                                   {WRECK_SURFACE_ICE, 10}}));
    CAPTURE(anti_lock, surface, speed);
    CHECK(stopping_ratio(surface, speed, 60, anti_lock) == Approx(1).margin(0.05));
}

TEST_CASE("the turning radius at low speed is W/2 + L / sin(theta)") {
    const float steering = GENERATE(-1.0F, 0.5F, 1.0F);
    const float theta = std::abs(steering) * Design().settings.steering_lock;
    CHECK(turning_radius(steering, 1.5F, 60) ==
          Approx(track / 2 + wheelbase / std::sin(theta)).epsilon(0.05));
}

TEST_CASE("with torque to spare it climbs until tan(slope) is the friction") {
    const auto [surface, friction] =
        GENERATE(table<uint32_t, float>({{WRECK_SURFACE_DIRT, 0.7F}, {WRECK_SURFACE_ICE, 0.12F}}));
    CHECK(climb(with_flat_curve(600), surface, std::atan(friction * 0.96F)) > 0.2F);
    CHECK(climb(with_flat_curve(600), surface, std::atan(friction * 1.04F)) < -0.2F);
}

TEST_CASE("with grip to spare it climbs until the slope takes all the torque") {
    const Design design = with_flat_curve(100);
    const wreck_drive_settings& s = design.settings;
    const float thrust = 100 * s.gear_ratios[0] * s.final_ratio / tyre_radius;
    const float steepest = std::asin(thrust / (s.mass * g)) - 0.014F;  // less rolling resistance
    CHECK(climb(design, WRECK_SURFACE_TARMAC, steepest * 0.96F) > 0.2F);
    CHECK(climb(design, WRECK_SURFACE_TARMAC, steepest * 1.04F) < 0.005F);
}

TEST_CASE("results agree from 30 to 240 Hz") {
    SECTION("stopping") {
        require_within_5_percent(
            [](float hz) { return stopping_ratio(WRECK_SURFACE_TARMAC, 20, hz, 1); });
    }
    SECTION("turning slowly") {
        require_within_5_percent([](float hz) { return turning_radius(1, 2, hz); });
    }
    SECTION("turning fast") {
        require_within_5_percent([](float hz) { return turning_radius(0.6F, 15, hz); });
    }
    SECTION("climbing with wheelspin") {
        require_within_5_percent([](float hz) {
            return climb(with_flat_curve(400), WRECK_SURFACE_DIRT, 25 * degree, hz);
        });
    }
    SECTION("accelerating through the gears") {
        require_within_5_percent([](float hz) {
            BulletWorld world;
            add_plane(world, WRECK_SURFACE_TARMAC);
            Car car(world, Design(), {}, hz);
            car.run({.throttle = 1, .gear = 1}, 12);
            CHECK(car.status().gear >= 3);
            return car.position().z;
        });
    }
    SECTION("sliding on the handbrake") {
        require_within_5_percent([](float hz) {
            BulletWorld world;
            add_plane(world, WRECK_SURFACE_DIRT);
            Car car(world, Design(), {}, hz);
            car.chassis.set_motion({{0, 0, 15}});
            car.cruise(15, 2);
            const Vec3 from = car.position();
            car.run({.handbrake = 1, .steering = 1}, 1.5F);
            return distance(car.position(), from);
        });
    }
}

TEST_CASE("parked on a slope it creeps less than 1 cm in a minute") {
    const float angle = GENERATE(5.0F, 15.0F, 30.0F) * degree;
    const float heading = GENERATE(0.0F, 90.0F, 180.0F, 235.0F) * degree;
    BulletWorld world;
    add_slope_mesh(world, angle);
    Car car(world, Design(), slope(angle) * placed_at({0, 0, 0}, heading));
    car.run({.brake = 1}, 3);
    const Vec3 from = car.position();
    car.run({.brake = 1}, 60);
    CAPTURE(angle / degree, heading / degree);
    CHECK(distance(car.position(), from) < 0.01F);
}

TEST_CASE("a parked car holds against a force that it is not told about") {
    BulletWorld world;
    add_plane(world, WRECK_SURFACE_TARMAC);
    Car car(world, Design());
    const auto push_for = [&](int ticks) {
        for (int i = 0; i < ticks; ++i) {
            car.chassis.force = {2000, 0, 2000};
            car.advance({.brake = 1});
        }
        return car.position();
    };
    const Vec3 from = push_for(180);
    CHECK(distance(push_for(1200), from) < 0.001F);
}

TEST_CASE("braked to rest with 4, 6 or 8 wheels it does not shake") {
    const int axles = GENERATE(2, 3, 4);
    const float hz = GENERATE(30.0F, 60.0F, 240.0F);
    BulletWorld world;
    add_plane(world, WRECK_SURFACE_TARMAC);
    Car car(world, Design(axles), {}, hz);
    car.cruise(8, 5);
    REQUIRE(car.speed() > 6);
    car.run({.brake = 1}, 5);
    float fastest = 0;
    for (int i = 0; i < 100; ++i) {
        car.advance({.brake = 1});
        fastest = std::max({fastest, length(car.velocity()), length(car.chassis.motion().spin)});
    }
    CAPTURE(axles, hz);
    CHECK(fastest < 0.001F);
}

TEST_CASE("over a 15 cm kerb the hub follows an arc and the tyre never sinks in") {
    constexpr float height = 0.15F;
    constexpr float edge = 5;
    BulletWorld world;
    add_plane(world, WRECK_SURFACE_TARMAC);
    add_block(world, {0, 0, edge + 2}, {2, height, 2});
    Car car(world, Design());
    car.casts = GENERATE(as<uint32_t>(), WRECK_CAST_CYLINDERS, WRECK_CAST_RAYS);
    int on_the_arc = 0;
    float deepest = 0;
    float highest = 0;
    for (int i = 0; i < 600 && car.position().z < edge + 2; ++i) {
        const Pose pose = car.chassis.pose();
        car.advance(car.cruising(1.4F));
        for (uint32_t wheel = 0; wheel < 4; ++wheel) {
            const Vec3 hub = pose * from_c(car.wheel(wheel).pose.position);
            const float to_kerb = std::hypot(std::max(0.0F, edge - hub.z), hub.y - height);
            const float gap = std::min(hub.y, to_kerb) - tyre_radius;
            deepest = std::min(deepest, gap);
            highest = std::max(highest, gap);
            if (hub.z < edge && to_kerb < hub.y) ++on_the_arc;
        }
    }
    CAPTURE(car.casts);
    CHECK(car.position().z >= edge + 2);
    CHECK(on_the_arc > 40);
    CHECK(deepest > -0.005F);
    CHECK(highest < 0.015F);  // the accuracy of Bullet's casts against an edge
}

TEST_CASE("a bump does not kill momentum, and a wall is not climbed") {
    BulletWorld world;
    add_plane(world, WRECK_SURFACE_TARMAC);
    Design design;
    const auto speed_after = [&](float x) {
        Car car(world, design, placed_at({x, 0, 0}));
        car.chassis.set_motion({{0, 0, 10}});
        float highest = 0;
        for (int i = 0; i < 120; ++i) {
            car.advance({});
            highest = std::max(highest, car.wheel(0).travel);
        }
        return std::pair(car.speed(), highest);
    };
    add_block(world, {10, 0, 8}, {2, 0.15F, 0.3F});
    add_block(world, {20 + track / 2 + 0.3F, 0, 10}, {0.19F, 0.44F, 6});  // rubs the tyres
    const float level = speed_after(0).first;
    CHECK(speed_after(10).first > 0.95F * level);
    CHECK(speed_after(20).second < 0.02F);
}

TEST_CASE("a hard landing stops at the mount, with a capped force") {
    BulletWorld world;
    add_plane(world, WRECK_SURFACE_TARMAC);
    const Design design;
    Car car(world, design, placed_at({0, 2, 0}));
    float travel = 0;
    float load = 0;
    for (int i = 0; i < 300; ++i) {
        car.advance({});
        travel = std::max(travel, car.wheel(0).travel);
        load = std::max(load, car.wheel(0).load);
    }
    CHECK(travel == Approx(design.wheels[0].bump_travel));
    CHECK(load == Approx(design.wheels[0].max_force * design.settings.mass * g / 4));
    CHECK(car.position().y == Approx(0).margin(0.002));
}

TEST_CASE("an anti-roll bar cuts the lean in a bend by the stiffness it adds") {
    const auto lean = [](float anti_roll) {
        BulletWorld world;
        add_plane(world, WRECK_SURFACE_TARMAC);
        Design design;
        for (wreck_drive_wheel& wheel : design.wheels) wheel.anti_roll = anti_roll;
        Car car(world, design);
        car.cruise(7, 10, 0.3F);
        return car.axis({1, 0, 0}).y;
    };
    CHECK(lean(0) / lean(0.5F) == Approx(2).epsilon(0.1));
}

TEST_CASE("anti-flip keeps a tall car upright in a bend that rolls it") {
    const auto least_upright = [](float anti_flip) {
        BulletWorld world;
        add_plane(world, WRECK_SURFACE_TARMAC);
        Design design;
        design.settings.center_of_mass.y = 1.1F;
        design.settings.anti_flip = anti_flip;
        Car car(world, design);
        car.cruise(18, 8);
        float least = 1;
        for (int i = 0; i < 240; ++i) {
            car.advance(car.cruising(18, 1));
            least = std::min(least, car.axis(up).y);
        }
        return least;
    };
    CHECK(least_upright(0) < 0.2F);
    CHECK(least_upright(40) > 0.85F);
}

TEST_CASE("a braked car rides on a moving deck") {
    BulletWorld world;
    Body& deck =
        world.add(Box{{4, 0.5F, 4}}, {{0, -0.5F, 0}}, {Mass::of_box(1e4F, {}, {4, 0.5F, 4})});
    btRigidBody& on_rails = BulletWorld::rigid(deck);
    on_rails.setLinearFactor({1, 0, 1});
    on_rails.setAngularFactor(0);
    on_rails.setGravity({0, 0, 0});
    deck.set_motion({{2, 0, 0}});
    Car car(world, Design());
    car.run({.brake = 1}, 4);
    const float shared = 2 * 1e4F / (1e4F + 1500);
    CHECK(car.velocity().x == Approx(shared).epsilon(0.01));
    CHECK(deck.motion().velocity.x == Approx(shared).epsilon(0.01));
}
