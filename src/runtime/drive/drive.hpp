// The vehicle model's data, in metres and wreck's own axes. Angles about +Y are positive to the
// left here; the C API's steering is positive to the right.
#pragma once

#include <wreck/drive.h>

#include <array>
#include <cstdint>
#include <span>

#include "runtime/base/memory.hpp"
#include "runtime/base/space.hpp"
#include "runtime/base/vec.hpp"

namespace wreck::drive {

constexpr Vec3 left_axis{1, 0, 0};
constexpr Vec3 up_axis{0, 1, 0};
constexpr Vec3 forward_axis{0, 0, 1};
constexpr size_t max_wheels = WRECK_DRIVE_MAX_WHEELS;
constexpr float max_length_m = 100;
constexpr float max_speed_m_s = 2000;
constexpr float max_spin_rad_s = 1e6F;

struct Wheel {
    wreck_drive_wheel settings{};
    float standing_load = 0;  // N
    float stiffness = 0;      // N/m
    float damper = 0;         // N s/m
    float bar_stiffness = 0;  // N/m
    float inertia = 0;        // kg m^2
    uint32_t opposite = WRECK_NONE;
};

struct SteeringGeometry {
    float pivot_z = 0;     // the turning centre lies abreast of this
    float wheelbase = 0;   // from there to the farthest steered wheel; 0 if none steers
    float half_track = 0;  // of that wheel
};

struct Surfaces {
    std::array<wreck_drive_surface, WRECK_SURFACE_ICE + 1> named{};
    std::array<wreck_drive_surface, WRECK_DRIVE_MAX_SURFACES> hosts{};
    std::array<uint32_t, WRECK_DRIVE_MAX_SURFACES> host_ids{};
    uint32_t host_count = 0;
};

// The next three structs are saved as they lie in memory: 32-bit fields only. Only the last two
// may grow, and at their end.
struct WheelDamage {
    uint32_t flat = 0, lost = 0;
    Vec3 offset;
    float radius_share = 1;
    float camber = 0, toe = 0, wobble = 0;
};

struct WheelState {
    WheelDamage damage;
    float travel = 0, spin = 0, spin_angle = 0;
    float load = 0;  // N; this and the next are the solver's first guess
    Vec2 traction;   // N, along and across the tyre
    Vec2 creep;      // m that a standing tyre has been pushed from where it stopped
};

struct BodyState {
    float engine_health = 1, gearbox_health = 1, steering_health = 1;
    int32_t gear = 0;
    float shift_left = 0;  // s
    float rpm = 0;
    float steering = 0;      // rad, of the inner wheel
    float speed = 0;         // m/s, over the ground
    float grip = 1;          // the mean friction coefficient when the wheels last touched
    float ground_speed = 0;  // m/s forwards, of that ground through the world
    wreck_driveline driveline{};
};

struct State {
    wreck_drive_controls controls{};
    BodyState body;
    std::array<WheelState, max_wheels> wheels;
};

// Where a wheel meets the ground, blended from up to three contacts.
struct Footing {
    uint32_t contact_count = 0;
    uint32_t surface = 0;
    uint64_t other = 0;
    float travel = 0;  // that would rest the tyre on it; may be past the mount
    Vec3 point, normal, velocity;
    wreck_drive_surface properties{};
};

struct WheelReport {
    Footing footing;
    Vec3 force;
    float drive_torque = 0, speed = 0, slip_speed = 0;
};

struct Report {
    Vec3 force, torque;
    float motor_torque = 0;
    std::array<WheelReport, max_wheels> wheels;
};

using Matrix = std::array<Vec3, 3>;  // rows

constexpr Vec3 operator*(const Matrix& m, Vec3 v) {
    return {dot(m[0], v), dot(m[1], v), dot(m[2], v)};
}

struct Chassis {
    float mass = 0;
    Vec3 center_of_mass;
    Matrix inertia, inverse_inertia;
    Vec3 velocity, angular_velocity, gravity;
};

struct Hits {
    std::array<wreck_ground_hit, 8> found{};  // with unit normals
    uint32_t count = 0;
};

// A wreck_ground whose casts and hits are in metres and wreck's axes.
struct Ground {
    uint32_t casts = WRECK_CAST_CYLINDERS;
    wreck_result (*cast)(const void* context, const wreck_wheel_cast& cast, Hits& hits) = nullptr;
    const void* context = nullptr;
};

}  // namespace wreck::drive

struct wreck_drive {
    wreck::Block block;
    wreck::Space space;
    wreck_drive_settings settings{};
    uint32_t wheel_count = 0;
    std::array<wreck::drive::Wheel, wreck::drive::max_wheels> wheels;
    wreck::drive::SteeringGeometry geometry;
    wreck::drive::Surfaces surfaces;
    wreck::drive::State state;
    wreck::drive::Report report;
};

namespace wreck::drive {

using Drive = wreck_drive;

// Rates the springs, pairs the axles and lays out the steering. False if some wheel would carry
// nothing, because the centre of mass is not between them.
bool set_up(Drive& drive);

// Changes nothing if it fails.
wreck_result step(Drive& drive, const Chassis& chassis, const Ground& ground, float seconds);

inline Vec3 hub_at_rest(const Wheel& wheel, const WheelState& state) {
    return from_c(wheel.settings.center) + state.damage.offset;
}
inline float rolling_radius(const Wheel& wheel, const WheelState& state) {
    return wheel.settings.radius * state.damage.radius_share;
}
// 1 for a wheel on the left, -1 on the right.
inline float side_of(const Wheel& wheel) { return wheel.settings.center.x < 0 ? -1.0F : 1.0F; }

}  // namespace wreck::drive
