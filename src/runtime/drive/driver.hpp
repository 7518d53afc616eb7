// The navigation driver's data. It thinks on the level: its points have y = 0.
#pragma once

#include <wreck/driver.h>

#include "runtime/drive/drive.hpp"

namespace wreck::drive {

constexpr size_t max_obstacles = 256;

struct Waypoint {
    Vec3 position;
    float radius = 0, speed = 0;
};

// This and DriverState are saved as they lie in memory: 32-bit fields only. Only the second
// may grow, and at its end.
struct Obstacle {
    Vec2 at;             // x and z in the path's frame
    float lifetime = 0;  // s; the slot is free at 0
    uint32_t felt = 0;   // found by getting stuck on it, so probes cannot rule it out
};

struct DriverState {
    uint32_t activity = WRECK_DRIVER_PARKED;
    uint32_t reached = 0;
    uint32_t on_leg = 0;  // 0 until leg_start is known
    Vec3 leg_start, aim;
    uint32_t ticks = 0;
    int32_t detour_side = 0;  // 1 to the left of an obstacle, -1 to the right
    uint32_t side_changed = 0;
    float curvature = 0, target_speed = 0, pedal_trim = 0;
    float run = 0;          // m since it last changed direction
    float least_run = 0;    // m to go before changing again by choice
    float escape_lock = 0;  // -1 to 1, while it backs off from being stuck
    uint32_t times_stuck = 0;
    float still_seconds = 0;
    Vec3 still_at;
    std::array<Obstacle, max_obstacles> obstacles;
};

// Where the vehicle stands. The origin is the point that moves straight ahead in a turn: the middle
// of the unsteered wheels.
struct Stance {
    Vec3 origin, forward, left;
    Vec3 center;  // of the box

    Vec3 to_local(Vec3 p) const { return {dot(p - origin, left), 0, dot(p - origin, forward)}; }
    Vec3 to_path(Vec3 p) const { return origin + left * p.x + forward * p.z; }
};

constexpr Vec3 level(Vec3 p) { return {p.x, 0, p.z}; }

}  // namespace wreck::drive

struct wreck_driver {
    wreck::Block block;
    const wreck_drive* drive = nullptr;
    wreck_driver_settings settings{};
    std::span<wreck::drive::Waypoint> waypoints;
    uint32_t waypoint_count = 0;
    uint32_t ending = WRECK_PATH_STOP;
    wreck_drive_controls controls{.brake = 1};
    wreck::drive::DriverState state;
};

namespace wreck::drive {

using Driver = wreck_driver;

// The probes are in metres and wreck's axes.
void update(Driver& driver, const Pose& pose, std::span<const wreck_probe> probes, float seconds);

}  // namespace wreck::drive
