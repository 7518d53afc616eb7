// The motor, steering, tyres and damage, on a host with no physics library.
#include <cmath>

#include "runtime/base/functions.hpp"
#include "runtime/base/random.hpp"
#include "runtime/drive/host.hpp"
#include "support/files.hpp"

using namespace host;

namespace {

constexpr wreck_drive_controls flat_out{.throttle = 1, .gear = 1};

void set_health(Car& car, float engine, float gearbox = 1, float steering = 1) {
    const wreck_health health{engine, 1, gearbox, steering};
    REQUIRE(wreck_drive_set_health(car.drive.get(), &health, sizeof health) == WRECK_OK);
}

void damage(Car& car, uint32_t wheel, wreck_wheel_state state) {
    state.radius = 0.35F;
    if (state.rolling_radius == 0) state.rolling_radius = state.radius;
    REQUIRE(wreck_drive_set_wheel_damage(car.drive.get(), wheel, &state, sizeof state) == WRECK_OK);
}

constexpr uint32_t left_wheels = 0b0101, front_wheels = 0b0011, rear_wheels = 0b1100;

void set_driveline(Car& car, const wreck_driveline& line) {
    REQUIRE(wreck_drive_set_driveline(car.drive.get(), &line, sizeof line) == WRECK_OK);
}

wreck_driveline all_three(uint32_t kind, float clutch_torque = 0) {
    return {0, kind, kind, kind, clutch_torque};
}

// In degrees, with its left wheels on ice, for a driver who keeps to a walk and steers up the hill.
float steepest_climb(const wreck_driveline& line) {
    float low = 0, high = 40;
    while (high - low > 0.2F) {
        Car car;
        set_driveline(car, line);
        car.on_ice = left_wheels;
        car.slope = (low + high) / 2 * pi / 180;
        car.motion.velocity.z = 2;
        float earlier = 0, trim = 0;
        for (int i = 0; i < 600; ++i) {
            const float astray = rotate(car.motion.pose.rotation, {0, 0, 1}).x;
            const float tread = std::min(car.wheel(1).spin, car.wheel(3).spin) * 0.35F;
            trim += 4 * astray * tick;
            car.advance({.throttle = saturate(3 - tread),
                         .steering = std::clamp(4 * astray + trim + car.motion.spin.y, -1.0F, 1.0F),
                         .gear = 1});
            if (i == 480) earlier = car.status().speed;
        }
        const float climbing = rotate(car.motion.pose.rotation, car.motion.velocity).z;
        (climbing > 0.3F && car.status().speed > earlier - 0.02F ? low : high) = (low + high) / 2;
    }
    return low;
}

float speed_after_coasting(Car& car) {
    car.motion.velocity = {0, 0, 10};
    car.run({}, 4);
    return car.status().speed;
}

}  // namespace

TEST_CASE("a car stands on its hubs, with the loads that a lever gives") {
    Car car;
    car.casts = GENERATE(as<uint32_t>(), WRECK_CAST_CYLINDERS, WRECK_CAST_RAYS);
    car.run({}, 2);
    CHECK(length(car.position()) < 1e-3F);
    CHECK(car.wheel(0).load == Approx(1500 * 9.81 / 2 * (1.35 + 0.15) / 2.7).epsilon(0.002));
    CHECK(car.wheel(3).load == Approx(1500 * 9.81 / 2 * (1.35 - 0.15) / 2.7).epsilon(0.002));
    CHECK(car.wheel(3).other == 7);
    CHECK(car.status().wheels_grounded == 4);
}

TEST_CASE("the body bounces at the frequency asked for") {
    Design design;
    for (wreck_drive_wheel& wheel : design.wheels) wheel.damping = 0.1F;
    Car car(design);
    car.motion.pose.position.y = 0.05F;
    int ticks = 0;
    for (int crossings = 0; crossings < 9 && ticks < 600; ticks += crossings > 0 ? 1 : 0) {
        const float before = car.position().y;
        car.advance({});
        if (before * car.position().y < 0) ++crossings;
    }
    CHECK(4 / (static_cast<float>(ticks) * tick) == Approx(1.4).epsilon(0.03));
}

TEST_CASE("torque is pedal times curve times gearing, shared evenly, and RPM follows the fastest") {
    Design design;
    design.settings.automatic = 0;
    design.settings.curve_count = 2;
    design.settings.curve_rpm[1] = 6850;
    design.settings.curve_torque[0] = 100;
    design.settings.curve_torque[1] = 400;
    design.wheels[0].driven = 0;
    Car car(design);
    const wreck_drive_controls controls{.throttle = 0.5F, .steering = -0.5F, .gear = 2};
    car.run(controls, 8);
    const float ratio = 2.2F * 4.1F;
    const float rpm = car.status().rpm;
    const float fastest = std::max({car.wheel(1).spin, car.wheel(2).spin, car.wheel(3).spin});
    CHECK(fastest > 1.05F * car.wheel(2).spin);
    CHECK(rpm == Approx(fastest * ratio * 60 / (2 * pi)));
    car.advance(controls);
    const float torque = 0.5F * (100 + 300 * (rpm - 850) / 6000);
    CHECK(car.status().motor_torque == Approx(torque));
    CHECK(car.wheel(0).drive_torque == 0);
    for (uint32_t i = 1; i < 4; ++i) CHECK(car.wheel(i).drive_torque == Approx(torque * ratio / 3));
}

TEST_CASE("a manual gearbox stops at the limiter, forwards and in reverse") {
    Design design;
    design.settings.automatic = 0;
    Car car(design);
    const int32_t gear = GENERATE(1, -1);
    car.run({.throttle = 1, .gear = gear}, 8);
    CHECK(car.status().speed ==
          Approx(gear * 6200 * 2 * 3.14159 / 60 / (3.7 * 4.1) * 0.35).epsilon(0.01));
}

TEST_CASE("an automatic goes up through its gears and comes back down, without hunting") {
    Car car;
    std::vector<int32_t> gears{0};
    for (int i = 0; i < 4200; ++i) {
        car.advance(i < 3600 ? flat_out : wreck_drive_controls{.brake = 1, .gear = 1});
        if (car.status().gear != gears.back()) gears.push_back(car.status().gear);
    }
    CHECK(gears == std::vector<int32_t>{0, 1, 2, 3, 4, 5, 4, 3, 2, 1});
}

TEST_CASE("both steered wheels aim at one centre") {
    Car car;
    car.run({.steering = 1}, 1);
    const float outer = car.wheel(0).steering_angle;
    const float inner = car.wheel(1).steering_angle;
    CHECK(inner == Approx(0.62));
    CHECK(1 / std::tan(outer) - 1 / std::tan(inner) == Approx(1.6 / 2.7).epsilon(1e-4));
    CHECK(rotate(from_c(car.wheel(1).pose.rotation), {0, 0, 1}).x ==
          Approx(-std::sin(inner)).margin(1e-3));
    CHECK(car.status().turning_radius == Approx(0.8 + 2.7 / std::sin(0.62)).epsilon(0.03));
}

TEST_CASE("side force is stiffness times load times lateral over forward speed") {
    Car car;
    car.motion.velocity = {0, 0, 30};
    car.run({}, 1);
    car.motion.velocity.x = 0.01F * car.motion.velocity.z;
    const wreck_chassis chassis = car.chassis();
    const wreck_ground ground = car.ground();
    REQUIRE(wreck_drive_step(car.drive.get(), &chassis, &ground, 1e-3F) == WRECK_OK);
    CHECK(car.wheel(0).force.x == Approx(-12 * 0.01 * car.wheel(0).load).epsilon(0.02));
    CHECK(car.wheel(2).force.x == Approx(-15 * 0.01 * car.wheel(2).load).epsilon(0.02));
}

TEST_CASE("torque past the limit of tyre times surface friction spins the wheel") {
    Design design;
    design.settings.automatic = 0;
    for (wreck_drive_wheel& wheel : design.wheels) wheel.friction = 0.5F;
    Car car(design);
    car.surface = WRECK_SURFACE_USER + 3;
    const wreck_drive_surface grease{0.2F, 0, 0};
    REQUIRE(wreck_drive_set_surface(car.drive.get(), car.surface, &grease, sizeof grease) ==
            WRECK_OK);
    car.run(flat_out, 3);
    CHECK(car.status().speed == Approx(0.5 * 0.2 * 9.81 * 3).epsilon(0.02));
    const wreck_drive_wheel_status wheel = car.wheel(0);
    CHECK(wheel.slip_speed > 10);
    CHECK(wheel.slip_speed == Approx(wheel.spin * 0.35F - wheel.speed).epsilon(0.01));
    CHECK(wheel.surface == car.surface);
}

TEST_CASE("mud and water take speed away as their figures say") {
    Design design;
    design.settings.drag_area = 0;
    for (wreck_drive_wheel& wheel : design.wheels) wheel.mass = 1;
    Car car(design);
    car.surface = GENERATE(as<uint32_t>(), WRECK_SURFACE_MUD, WRECK_SURFACE_WATER);
    wreck_drive_surface s;
    REQUIRE(wreck_drive_get_surface(car.drive.get(), car.surface, &s, sizeof s) == WRECK_OK);
    car.motion.velocity = {0, 0, 10};
    car.run({}, 2);
    const double offset = s.rolling_resistance * 9.81 / s.drag;  // dv/dt = -drag (v + offset)
    CHECK(car.status().speed ==
          Approx((10 + offset) * std::exp(-2 * s.drag) - offset).epsilon(0.03));
}

TEST_CASE("the handbrake swings the tail out, and only anti-lock brakes still steer") {
    const auto brake_in_a_bend = [](wreck_drive_controls controls, uint32_t anti_lock) {
        Design design;
        design.settings.anti_lock = anti_lock;
        Car car(design);
        car.motion.velocity = {0, 0, 18};
        car.run({}, 0.5F);
        controls.steering = 1;
        car.run(controls, 1);
        return car.motion;
    };
    const auto slip_angle = [](const Motion& m) {
        return std::abs(std::atan2(m.velocity.x, m.velocity.z));
    };
    CHECK(slip_angle(brake_in_a_bend({}, 1)) < 0.1F);
    CHECK(slip_angle(brake_in_a_bend({.handbrake = 1}, 1)) > 0.5F);
    CHECK(std::abs(brake_in_a_bend({.brake = 1}, 0).pose.position.x) < 0.05F);
    CHECK(brake_in_a_bend({.brake = 1}, 1).pose.position.x < -0.5F);
}

TEST_CASE("air control turns the car the way the controls say, and only if it is on") {
    Design design;
    design.settings.air_control = GENERATE(0.0F, 2.0F);
    Car car(design);
    car.motion.pose.position.y = 50;
    car.run({.steering = 1, .air_pitch = 1}, 0.3F);
    const Vec3 nose = rotate(car.motion.pose.rotation, {0, 0, 1});
    const float turned = design.settings.air_control * square(0.3F) / 2;
    CHECK(nose.y == Approx(turned).epsilon(0.1));
    CHECK(nose.x == Approx(-turned).epsilon(0.1));
}

TEST_CASE("a hurt engine loses power, and a dead one gives none") {
    const auto torque_at = [](float health) {
        Car car;
        set_health(car, health);
        car.advance(flat_out);
        return car.status().motor_torque;
    };
    CHECK(torque_at(1) == Approx(190));
    CHECK(torque_at(0.5F) == Approx(190 * 0.625));
    CHECK(torque_at(0) == 0);
}

TEST_CASE("a hurt gearbox loses its top gears, and hurt steering its lock") {
    Car car;
    set_health(car, 1, 0.15F, 0);
    car.run({.steering = 1}, 2);
    CHECK(car.status().steering_angle == Approx(0.62 * 0.6));
    car.run(flat_out, 20);
    CHECK(car.status().gear == 2);
}

TEST_CASE("a wheel that toes in pulls the car as half that much steering would") {
    const uint32_t wheel = GENERATE(0, 1);
    Car car;
    damage(car, wheel, {.toe = 0.04F});
    car.motion.velocity = {0, 0, 6};
    car.run({}, 2);
    const float curvature = car.motion.spin.y / car.motion.velocity.z;
    CHECK(curvature == Approx((wheel == 0 ? -0.02 : 0.02) / 2.7).epsilon(0.1));
}

TEST_CASE("a car with a bent frame goes straight only sideways, along its rear wheels") {
    const auto bytes = test::read_bytes(WRECK_TEST_CARS "/sample.wreck");
    wreck_asset* asset = nullptr;
    wreck_vehicle* vehicle = nullptr;
    REQUIRE(wreck_asset_load(bytes.data(), bytes.size(), nullptr, &asset) == WRECK_OK);
    REQUIRE(wreck_vehicle_create(asset, nullptr, &vehicle) == WRECK_OK);
    const wreck_contact pole{.point = {0.9F, 0.5F, 0},
                             .normal = {-1, 0, 0},
                             .velocity = {-12, 0, 0},
                             .impulse = 1400 * 12,
                             .striker = {WRECK_STRIKER_CYLINDER, 0.127F, {0, 1, 0}}};
    REQUIRE(wreck_vehicle_add_contacts(vehicle, &pole, 1, sizeof pole) == WRECK_OK);
    REQUIRE(wreck_vehicle_update(vehicle, tick) == WRECK_OK);
    Car car;
    REQUIRE(wreck_drive_sync(car.drive.get(), vehicle) == WRECK_OK);
    wreck_vec3 tail{0, 0.4F, -1.6F};
    wreck_vec3 axle{0, 0.4F, -1.3F};
    for (wreck_vec3* point : {&tail, &axle}) wreck_vehicle_deform_mount(vehicle, 0, point, point);
    wreck_vehicle_destroy(vehicle);
    wreck_asset_destroy(asset);

    // The driver steers against any turning.
    car.motion.velocity = {0, 0, 8};
    float steering = 0;
    for (int i = 0; i < 300; ++i) {
        steering = std::clamp(steering + 0.05F * car.motion.spin.y, -1.0F, 1.0F);
        car.advance({.steering = steering});
    }
    const float thrust_line = (axle.x - tail.x) / (axle.z - tail.z);
    REQUIRE(thrust_line < -0.03F);
    CHECK(std::abs(car.motion.spin.y) < 0.01F);
    CHECK(steering > 0.05F);
    CHECK(car.motion.velocity.x / car.motion.velocity.z == Approx(thrust_line).epsilon(0.25));
}

TEST_CASE("a buckled wheel shakes the car once a turn") {
    Car car;
    damage(car, 0, {.wobble = 0.04F});
    car.motion.velocity = {0, 0, 8};
    car.run({}, 1);
    const float from = car.position().z;
    float reversals = 0;
    for (int i = 0; i < 240; ++i) {
        const float before = car.status().force.x;
        car.advance({});
        if (before * car.status().force.x < 0) ++reversals;
    }
    CHECK(reversals / 2 == Approx((car.position().z - from) / (2 * pi * 0.35F)).margin(1));
}

TEST_CASE("a flat drags and pulls to its side") {
    Car whole;
    Car car;
    damage(car, 0, {.condition = WRECK_BROKEN, .rolling_radius = 0.28F});
    CHECK(speed_after_coasting(car) < speed_after_coasting(whole) - 0.8F);
    CHECK(car.position().x > 0.1F);
}

TEST_CASE("a lost wheel drops its corner on the disc, which scrapes and is not driven") {
    Car car;
    damage(car, 1, {.attachment = WRECK_DETACHED, .rolling_radius = 0.16F});
    car.run({.throttle = 0.4F, .gear = 1}, 4);
    const wreck_drive_wheel_status disc = car.wheel(1);
    CHECK((car.motion.pose * from_c(disc.pose.position)).y == Approx(0.16).margin(0.015));
    CHECK((car.motion.pose * Vec3{-0.8F, 0, 1.35F}).y < -0.08F);
    CHECK(disc.load > 500);
    CHECK(disc.slip_speed >= 0.99F * disc.speed);
    CHECK(disc.drive_torque == 0);
    CHECK(car.status().speed > 2);
}

TEST_CASE("every engine's axes and unit give the same journey") {
    const uint32_t casts = GENERATE(as<uint32_t>(), WRECK_CAST_CYLINDERS, WRECK_CAST_RAYS);
    const auto journey = [casts](uint32_t preset) {
        Car car{Design(preset)};
        car.casts = casts;
        damage(car, 2,
               {.offset = to_c(car.design.at(-0.05F, 0, 0.1F)), .camber = 0.1F, .toe = 0.02F});
        car.run({.throttle = 0.6F, .steering = 0.3F, .gear = 1}, 4);
        const wreck_transform wheel = car.wheel(0).pose;
        return std::pair(car.position(),
                         car.design.in_metres(from_c(wheel) * car.design.at(1, 0, 0)));
    };
    const auto [position, axle] = journey(WRECK_SPACE_GLTF);
    CHECK(position.x < -3);
    for (const uint32_t preset : {WRECK_SPACE_UNREAL, WRECK_SPACE_UNITY, WRECK_SPACE_GODOT}) {
        CHECK(distance(journey(preset).first, position) < 0.02F);
        CHECK(distance(journey(preset).second, axle) < 0.002F);
    }
}

TEST_CASE("random cars, randomly driven, keep within their friction and can always be restored") {
    Random random{GENERATE(range<uint64_t>(0, 30))};
    Design design;
    design.settings.push_lean = 1.5F;  // so that the load is along the normal
    design.settings.anti_lock = random.below(2);
    design.settings.anti_flip = random.between(0, 100);
    for (wreck_drive_wheel& wheel : design.wheels) {
        wheel.frequency = random.between(0.8F, 8);
        wheel.damping = random.between(0, 2);
        wheel.anti_roll = random.between(0, 2);
        wheel.mass = random.between(1, 60);
        wheel.cornering_stiffness = random.between(1, 200);
        wheel.driven = random.below(2);
    }
    Car car(design);
    car.casts = random.below(2);
    car.surface = WRECK_SURFACE_DIRT;
    float most_friction = 0;
    for (int second = 0; second < 10; ++second) {
        const wreck_drive_controls controls{random.unit(),
                                            square(square(random.unit())),
                                            random.below(5) == 0 ? 1.0F : 0.0F,
                                            random.unit(),
                                            random.between(-1, 1),
                                            0,
                                            random.below(4) == 0 ? -1 : 1};
        for (uint32_t i = 0; i < 60; ++i) {
            car.advance(controls);
            const wreck_drive_wheel_status w = car.wheel(i % 4);
            const float along_ground = length(from_c(w.force) - from_c(w.normal) * w.load);
            if (w.load > 1) most_friction = std::max(most_friction, along_ground / w.load);
        }
        const auto bytes = car.saved();
        REQUIRE(wreck_drive_restore(car.drive.get(), bytes.data(), bytes.size()) == WRECK_OK);
    }
    CHECK(most_friction < 0.701F);
    CHECK(std::abs(car.position().y) < 0.3F);
}

TEST_CASE("With one side on ice, a car climbs what its differentials allow") {
    const auto degrees = [](float grip) { return std::atan(grip) * 180 / pi; };
    const float open = steepest_climb(all_three(WRECK_DIFFERENTIAL_OPEN));
    const float limited = steepest_climb(all_three(WRECK_DIFFERENTIAL_LIMITED_SLIP, 250));
    const float locked = steepest_climb(all_three(WRECK_DIFFERENTIAL_LOCKED));
    // Open, every wheel gives what one on ice does. The clutch moves its torque from each icy wheel
    // to the other, so that gives twice as much more.
    CHECK(open == Approx(degrees(0.12F)).margin(1));
    CHECK(limited == Approx(degrees(0.12F + 4 * 250 / 0.35F / (1500 * 9.81F))).margin(1.5));
    CHECK(locked == Approx(degrees((1 + 0.12F) / 2)).epsilon(0.1));
}

TEST_CASE("Locked wheels turn as one, and widen a turn") {
    const auto turn = [](uint32_t kind) {
        Car car;
        set_driveline(car, all_three(kind));
        for (int i = 0; i < 300; ++i)
            car.advance({.throttle = saturate(3 - car.status().speed), .steering = 1, .gear = 1});
        return car;
    };
    const Car locked = turn(WRECK_DIFFERENTIAL_LOCKED), open = turn(WRECK_DIFFERENTIAL_OPEN);
    for (uint32_t i = 1; i < 4; ++i) {
        CHECK(locked.wheel(i).spin == Approx(locked.wheel(0).spin).epsilon(0.02));
        CHECK(open.wheel(i).drive_torque == Approx(open.wheel(0).drive_torque));
    }
    CHECK(open.wheel(0).spin > 1.3F * open.wheel(3).spin);
    CHECK(locked.status().speed / -locked.motion.spin.y >
          1.1F * open.status().speed / -open.motion.spin.y);
}

TEST_CASE("Drive moves between the axles on the move, and is saved") {
    Car car;
    for (const uint32_t driven : {front_wheels, rear_wheels, 0U, rear_wheels}) {
        set_driveline(car, {.driven = driven, .rear = WRECK_DIFFERENTIAL_LOCKED});
        const float before = car.status().speed;
        car.run({.throttle = 0.3F, .gear = 1}, 0.5F);
        CHECK(car.status().speed > before);
        float sum = 0;
        for (uint32_t i = 0; i < 4; ++i) {
            CHECK((car.wheel(i).drive_torque > 0) == (driven == 0 || (driven >> i & 1) != 0));
            sum += car.wheel(i).drive_torque;
        }
        CHECK(sum == Approx(car.status().motor_torque * 3.7F * 4.1F));
    }
    Car twin;
    const std::vector<std::byte> bytes = car.saved();
    REQUIRE(wreck_drive_restore(twin.drive.get(), bytes.data(), bytes.size()) == WRECK_OK);
    twin.motion = car.motion;
    for (Car* each : {&car, &twin}) each->run({.throttle = 1, .steering = 0.5F, .gear = 1}, 1);
    CHECK(twin.motion == car.motion);

    wreck_driveline line{.driven = 16};
    CHECK(wreck_drive_set_driveline(car.drive.get(), &line, sizeof line) == WRECK_ERROR_BAD_INDEX);
    line = {.center = 4};
    CHECK(wreck_drive_set_driveline(car.drive.get(), &line, sizeof line) ==
          WRECK_ERROR_OUT_OF_RANGE);
    REQUIRE(wreck_drive_get_driveline(twin.drive.get(), &line, sizeof line) == WRECK_OK);
    CHECK(line.driven == rear_wheels);
}

TEST_CASE("Any driveline stays finite, and comes to rest under the brakes") {
    Random random{5};
    for (int trial = 0; trial < 12; ++trial) {
        Car car;
        for (int i = 0; i < 8; ++i) {
            set_driveline(car, {random.below(16), random.below(4), random.below(4), random.below(4),
                                random.between(0, 1000)});
            car.on_ice = random.below(16);
            car.run({random.between(0, 1), saturate(random.between(-2, 1)),
                     saturate(random.between(-3, 1)), 0, random.between(-1, 1), 0,
                     static_cast<int32_t>(random.below(3)) - 1},
                    0.4F);
        }
        car.on_ice = 0;
        car.run({.brake = 1}, 5);
        CHECK(length(car.motion.velocity) < 0.01F);
    }
}

TEST_CASE("On a moving deck it steers and shifts as on the ground") {
    Design design;
    design.settings.drag_area = 0;
    Car still(design), carried(design);
    carried.deck = carried.motion.velocity = {0, 0, 20};
    for (const wreck_drive_controls& controls :
         {wreck_drive_controls{.brake = 1, .steering = 1, .gear = 1}, flat_out}) {
        still.run(controls, 2);
        carried.run(controls, 2);
        CHECK(carried.status().steering_angle ==
              Approx(still.status().steering_angle).margin(1e-3));
        CHECK(carried.status().speed == Approx(still.status().speed).margin(0.05));
        CHECK(carried.status().gear == still.status().gear);
    }
}
