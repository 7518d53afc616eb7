// A plain 4x4 and the grounds to try it on, for the tests and the benchmark.
#pragma once

#include <cmath>
#include <numbers>
#include <vector>

#include "glue/bullet_host.hpp"
#include "glue/drive.hpp"
#include "runtime/base/random.hpp"

namespace proving {

using namespace example;

constexpr float g = 9.81F;
constexpr float degree = std::numbers::pi_v<float> / 180;
constexpr float track = 1.6F;
constexpr float wheelbase = 2.7F;
constexpr float tyre_radius = 0.35F;

// Its origin is on the ground, midway between the axles.
struct Design : DriveDesign {
    explicit Design(int axles = 2) : half_length(0.8F + wheelbase / 4 * static_cast<float>(axles)) {
        check(wreck_drive_settings_defaults(nullptr, &settings, sizeof settings));
        settings.mass = 750.0F * static_cast<float>(axles);
        settings.center_of_mass = {0, 0.6F, 0};
        for (int i = 0; i < 2 * axles; ++i) {
            const int axle = i / 2;
            const float along = 1 - 2 * static_cast<float>(axle) / static_cast<float>(axles - 1);
            wreck_drive_wheel& wheel = wheels.emplace_back();
            check(wreck_drive_wheel_defaults(nullptr, &wheel, sizeof wheel));
            wheel.center = {i % 2 == 0 ? track / 2 : -track / 2, tyre_radius,
                            along * (half_length - 0.8F)};
            wheel.steered = axle == 0 ? 1 : 0;
            wheel.handbrake_torque = axle == 0 ? 0 : 3000;
            wheel.cornering_stiffness = axle == 0 ? 12 : 15;
        }
    }

    float half_length;
};

inline Body& add_chassis(World& world, const Design& design, const Pose& pose) {
    const Vec3 half{0.9F, 0.45F, design.half_length};
    Hulls box{{{}}};
    for (int i = 0; i < 8; ++i) {
        const auto side = [i](int bit) { return (i & bit) != 0 ? 1.0F : -1.0F; };
        box.points[0].push_back(up * 0.9F + multiply(half, {side(1), side(2), side(4)}));
    }
    const Mass mass =
        Mass::of_box(design.settings.mass, from_c(design.settings.center_of_mass), half);
    return world.add(box, pose, {.mass = mass, .friction = 0.4F});
}

// Rises towards +Z.
inline Pose slope(float angle) { return {{}, from_axis_angle({1, 0, 0}, -angle)}; }

inline void add_plane(World& world, uint32_t surface, float angle = 0) {
    world.add(Plane{}, slope(angle), {.surface = surface});
}

// Ground as games have it: a mesh of triangles, 20 m square.
inline void add_slope_mesh(World& world, float angle) {
    constexpr uint32_t side = 21;
    std::vector<Vec3> points;
    std::vector<uint32_t> indices;
    for (uint32_t z = 0; z < side; ++z) {
        for (uint32_t x = 0; x < side; ++x) {
            points.push_back(slope(angle) *
                             Vec3{static_cast<float>(x) - 10, 0, static_cast<float>(z) - 10});
            const uint32_t i = z * side + x;
            if (x + 1 == side || z + 1 == side) continue;
            indices.insert(indices.end(), {i, i + side, i + 1, i + 1, i + side, i + side + 1});
        }
    }
    world.add(Triangles{points, indices}, {}, {.surface = WRECK_SURFACE_TARMAC});
}

inline Body& add_block(World& world, Vec3 center, Vec3 half_extents, float heading = 0) {
    return world.add(Box{half_extents}, placed_at(center, heading));
}

// Square-edged stones 5 to 18 cm high, in both wheel tracks from z = 5 m to 65 m.
inline void add_rocks(World& world, uint64_t seed) {
    wreck::Random random{seed};
    for (int i = 0; i < 80; ++i) {
        const float x = (i % 2 == 0 ? track : -track) / 2 + random.between(-0.2F, 0.2F);
        const Vec3 half{random.between(0.2F, 0.4F), random.between(0.05F, 0.18F),
                        random.between(0.1F, 0.3F)};
        add_block(world, {x, 0, random.between(5, 65)}, half, random.between(-0.6F, 0.6F));
    }
}

struct Car : Drive {
    Car(World& in, const Design& design, const Pose& pose = {}, float hz = 60)
        : Drive(in, add_chassis(in, design, pose), design), tick(1 / hz) {}

    void advance(const wreck_drive_controls& controls) {
        step(controls, tick);
        world.step(tick);
    }
    void run(const wreck_drive_controls& controls, float seconds) {
        for (long i = std::lround(seconds / tick); i > 0; --i) advance(controls);
    }
    // Throttle and brake to hold a forward speed.
    wreck_drive_controls cruising(float wanted, float steering = 0) const {
        const float error = wanted - speed();
        return {.throttle = std::clamp(error, 0.0F, 1.0F),
                .brake = std::clamp(-error - 0.5F, 0.0F, 1.0F),
                .steering = steering,
                .gear = 1};
    }
    void cruise(float wanted, float seconds, float steering = 0) {
        for (long i = std::lround(seconds / tick); i > 0; --i) advance(cruising(wanted, steering));
    }

    Vec3 position() const { return chassis.pose().position; }
    Vec3 axis(Vec3 own) const { return rotate(chassis.pose().rotation, own); }
    Vec3 velocity() const { return chassis.motion().velocity; }
    float speed() const { return dot(velocity(), axis(forward)); }

    float tick;
};

}  // namespace proving
