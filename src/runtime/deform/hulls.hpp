// Collision hulls that follow the dents, in steps coarse enough for a physics engine to keep up.
#pragma once

#include "runtime/body/body.hpp"

namespace wreck {

struct HullState {
    uint64_t revision = 1;
    std::span<Vec3> points;  // as last reported
};

std::span<HullState> lay_out_hulls(const Asset& asset, Arena& arena);

// Looks again at the hulls that have points within these rest positions.
void refresh_hulls(Body& body, std::span<HullState> hulls, const Bounds& changed, Trend trend);

using HullPoints = std::array<Vec3, WRECK_MAX_HULL_POINTS>;

// A hull's points lag the field, so they are saved and not derived. Returns them as they crossed.
HullPoints transfer_hull(Bits& io, const HullState& hull, const Asset& asset, size_t index);

// The revision rises if any differs.
void set_points(HullState& hull, std::span<const Vec3> points);

}  // namespace wreck
