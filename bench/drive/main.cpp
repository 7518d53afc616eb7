// wreck's vehicle model beside Bullet's btRaycastVehicle: the same chassis, springs, dampers,
// travel, brakes and friction, in the same world, at 60 Hz.
#include <benchmark/benchmark.h>

#include "examples/drive_bullet/proving_ground.hpp"

namespace {

using namespace proving;

constexpr float tick = 1.0F / 60;

// Once `replays` is set, it answers with the hits that it has seen, and casts nothing.
struct Raycaster : btDefaultVehicleRaycaster {
    using btDefaultVehicleRaycaster::btDefaultVehicleRaycaster;

    void* castRay(const btVector3& from, const btVector3& to,
                  btVehicleRaycasterResult& result) override {
        auto& [body, hit] = seen[next++ % seen.size()];
        if (!replays) body = btDefaultVehicleRaycaster::castRay(from, to, hit);
        result = hit;
        return body;
    }

    bool replays = false;
    size_t next = 0;
    std::array<std::pair<void*, btVehicleRaycasterResult>, 4> seen{};
};

struct BulletCar {
    BulletCar(BulletWorld& in, const Design& design, const Pose& pose)
        : world(in),
          chassis(add_chassis(in, design, pose)),
          rays(&in.dynamics()),
          vehicle({}, &BulletWorld::rigid(chassis), &rays) {
        BulletWorld::rigid(chassis).setActivationState(DISABLE_DEACTIVATION);
        vehicle.setCoordinateSystem(0, 1, 2);
        for (const wreck_drive_wheel& wheel : design.wheels) {
            // Bullet's springs are for each kilogram of the whole chassis.
            const float rate = 2 * pi * wheel.frequency;
            const float relaxed = wheel.bump_travel + g / (rate * rate);
            btRaycastVehicle::btVehicleTuning tuning;
            tuning.m_suspensionStiffness = rate * rate / 4;
            tuning.m_suspensionCompression = tuning.m_suspensionDamping = wheel.damping * rate / 2;
            tuning.m_maxSuspensionTravelCm = 100 * relaxed;
            tuning.m_maxSuspensionForce = wheel.max_force * chassis.mass.kg * g / 4;
            tuning.m_frictionSlip = wheel.friction;
            const Vec3 mount = from_c(wheel.center) + up * wheel.bump_travel - chassis.mass.center;
            vehicle.addWheel(to_bullet(mount), {0, -1, 0}, {-1, 0, 0}, relaxed, wheel.radius,
                             tuning, wheel.steered != 0);
        }
        world.dynamics().addAction(&vehicle);
    }
    ~BulletCar() { world.dynamics().removeAction(&vehicle); }

    void advance(const wreck_drive_controls& controls) {
        static const wreck_drive_wheel wheel = Design().wheels[0];
        for (int i = 0; i < 4; ++i) {
            vehicle.setBrake(controls.brake * wheel.brake_torque / wheel.radius * tick, i);
        }
        world.step(tick);
    }

    // In the vehicle's frame.
    Vec3 hub(uint32_t index) const {
        const btWheelInfo& wheel = vehicle.getWheelInfo(static_cast<int>(index));
        return from_bullet(wheel.m_chassisConnectionPointCS) + chassis.mass.center -
               up * wheel.m_raycastInfo.m_suspensionLength;
    }

    BulletWorld& world;
    Body& chassis;
    Raycaster rays;
    btRaycastVehicle vehicle;
};

template <uint32_t Casts>
struct WreckCar : Car {
    WreckCar(BulletWorld& in, const Design& design, const Pose& pose) : Car(in, design, pose) {
        casts = Casts;
    }
    Vec3 hub(uint32_t index) const { return from_c(wheel(index).hub.position); }
};
using OnCylinders = WreckCar<WRECK_CAST_CYLINDERS>;
using OnRays = WreckCar<WRECK_CAST_RAYS>;

template <typename AnyCar>
void brake_for(AnyCar& car, float seconds) {
    for (long i = std::lround(seconds / tick); i > 0; --i) car.advance({.brake = 1});
}

// The cost of a step at 10 m/s over a triangle mesh. Without `Casts`, recorded hits answer them.
template <typename AnyCar, bool Casts>
void step(benchmark::State& state) {
    BulletWorld world;
    add_slope_mesh(world, 0);
    AnyCar car(world, Design(), {});
    brake_for(car, 2);
    const Motion moving{forward * 10};
    if constexpr (std::is_same_v<AnyCar, BulletCar>) {
        car.advance({});
        car.rays.replays = !Casts;
        btRigidBody& body = BulletWorld::rigid(car.chassis);
        for ([[maybe_unused]] auto _ : state) {
            body.setLinearVelocity(to_bullet(moving.velocity));
            body.setAngularVelocity({0, 0, 0});
            car.vehicle.updateVehicle(tick);
        }
    } else {
        struct Tape {
            const Drive& drive;
            bool records = true;
            std::array<std::vector<wreck_ground_hit>, 4> hits;
        } tape{car};
        const auto answer = [](void* context, const wreck_wheel_cast* cast, wreck_ground_hit* hits,
                               uint32_t capacity, size_t stride) {
            Tape& from = *static_cast<Tape*>(context);
            std::vector<wreck_ground_hit>& kept = from.hits[cast->wheel];
            if (from.records)
                kept.assign(hits, hits + from.drive.cast(*cast, hits, capacity, stride));
            return static_cast<uint32_t>(std::ranges::copy(kept, hits).out - hits);
        };
        car.chassis.set_motion(moving);
        const wreck_drive_controls controls{.throttle = 0.2F, .gear = 1};
        check(wreck_drive_set_controls(car.handle(), &controls, sizeof controls));
        const wreck_chassis chassis = car.describe_chassis();
        const wreck_ground ground{sizeof ground, car.casts, answer, &tape};
        for ([[maybe_unused]] auto _ : state) {
            check(wreck_drive_step(car.handle(), &chassis, &ground, tick));
            tape.records = Casts;
        }
    }
}

// Braked on 15 degrees for a minute: the worst of four headings.
template <typename AnyCar>
void creep(benchmark::State& state) {
    float worst = 0;
    for ([[maybe_unused]] auto _ : state) {
        for (const float heading : {0.0F, 90.0F, 180.0F, 235.0F}) {
            BulletWorld world;
            add_plane(world, WRECK_SURFACE_TARMAC, 15 * degree);
            AnyCar car(world, Design(), slope(15 * degree) * placed_at({}, heading * degree));
            brake_for(car, 3);
            const Vec3 from = car.chassis.state().center;
            brake_for(car, 60);
            worst = std::max(worst, distance(car.chassis.state().center, from));
        }
    }
    state.counters["creep_mm"] = 1000 * worst;
}

// How far a tyre would have to rise to be clear of the ground.
float depth_in_ground(const World& world, const Pose& hub) {
    const Tyre lifted{hub * Pose{up * tyre_radius}, tyre_radius, 0.12F};
    const Filter fixed = [](const Body& body) { return body.is_fixed(); };
    const FirstHits found = world.cast_tyre(lifted, hub.position - lifted.pose.position, fixed);
    return tyre_radius *
           std::max(0.0F, 1 - std::ranges::min(found.hits, {}, &Hit::fraction).fraction);
}

// Towed over 80 stones at a steady speed, five times: the chassis's vertical acceleration, and the
// share of the time that a tyre spends more than 2 cm inside a stone.
template <typename AnyCar>
void jolt(benchmark::State& state) {
    const auto speed = static_cast<float>(state.range(0));
    double squares = 0, count = 0, peak = 0, sunk = 0;
    for ([[maybe_unused]] auto _ : state) {
        for (uint64_t seed = 1; seed <= 5; ++seed) {
            BulletWorld world;
            add_plane(world, WRECK_SURFACE_TARMAC);
            add_rocks(world, seed);
            AnyCar car(world, Design(), {});
            brake_for(car, 2);
            for (long i = std::lround(68 / speed / tick); i > 0; --i, ++count) {
                const auto [velocity, spin] = car.chassis.motion();
                car.chassis.set_motion({{0, velocity.y, speed}, {spin.x, 0, spin.z}});
                // wreck places the wheels before the world's step, and Bullet after it.
                const Pose before = car.chassis.pose();
                car.advance({});
                const Pose pose = std::is_same_v<AnyCar, BulletCar> ? car.chassis.pose() : before;
                for (uint32_t wheel = 0; wheel < 4; ++wheel) {
                    sunk += depth_in_ground(world, pose * Pose{car.hub(wheel)}) > 0.02F ? 0.25 : 0;
                }
                const double lift = (car.chassis.motion().velocity.y - velocity.y) / tick;
                squares += lift * lift;
                peak = std::max(peak, std::abs(lift));
            }
        }
    }
    state.counters["rms_g"] = std::sqrt(squares / count) / g;
    state.counters["peak_g"] = peak / g;
    state.counters["sunk_percent"] = 100 * sunk / count;
}

BENCHMARK(step<OnCylinders, false>)->Name("model/wreck");
BENCHMARK(step<BulletCar, false>)->Name("model/bullet");
BENCHMARK(step<OnCylinders, true>)->Name("with_casts/wreck");
BENCHMARK(step<OnRays, true>)->Name("with_casts/wreck_rays");
BENCHMARK(step<BulletCar, true>)->Name("with_casts/bullet");
BENCHMARK(creep<OnCylinders>)->Name("creep/wreck")->Iterations(1);
BENCHMARK(creep<OnRays>)->Name("creep/wreck_rays")->Iterations(1);
BENCHMARK(creep<BulletCar>)->Name("creep/bullet")->Iterations(1);
BENCHMARK(jolt<OnCylinders>)->Name("jolt/wreck")->Arg(3)->Arg(10)->Iterations(1);
BENCHMARK(jolt<OnRays>)->Name("jolt/wreck_rays")->Arg(3)->Arg(10)->Iterations(1);
BENCHMARK(jolt<BulletCar>)->Name("jolt/bullet")->Arg(3)->Arg(10)->Iterations(1);

}  // namespace
