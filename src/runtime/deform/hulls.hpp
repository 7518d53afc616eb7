// Collision hulls that follow the dents, in steps coarse enough for a physics engine to keep up.
#pragma once

#include "runtime/vehicle/vehicle.hpp"

namespace wreck {

// Looks again at the hulls that have points within these rest positions.
void refresh_hulls(Vehicle& vehicle, const Bounds& changed, Trend trend);

// A point moves from its rest in whole steps of a 32nd of a cell, which keeps snapshots small.
constexpr int32_t most_hull_steps = 1 << 20;
Index3 hull_steps(const Grid& grid, Vec3 displacement);
Vec3 hull_point(const Grid& grid, Vec3 rest, Index3 steps);

// The revision rises if any differs.
void set_points(HullState& hull, std::span<const Vec3> points);

}  // namespace wreck
