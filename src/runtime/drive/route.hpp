// Following the host's path: what to steer for, and how fast its bends allow.
#pragma once

#include "runtime/drive/driver.hpp"

namespace wreck::drive {

// The waypoint this many after the one it is heading for; null past the end.
const Waypoint* upcoming(const Driver& driver, uint32_t after = 0);

// Ticks off the waypoints that `position` is within.
void advance(Driver& driver, Vec3 position);

// The point `look_ahead` along the path, or a nearer one if that would cut off a waypoint.
Vec3 pursuit_point(const Driver& driver, Vec3 position, float look_ahead);

// The speed from which every bend ahead, and the end, can be reached at this acceleration.
float route_speed(const Driver& driver, Vec3 position, float acceleration);

}  // namespace wreck::drive
