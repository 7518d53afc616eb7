// Collision hulls that follow the dents, in steps coarse enough for a physics engine to keep up.
#pragma once

#include "runtime/body/body.hpp"

namespace wreck {

// How far a point is from its rest. It moves in whole steps, which keeps snapshots small.
using HullStep = std::array<int16_t, 3>;

struct HullState {
    uint64_t revision = 1;
    std::span<HullStep> steps;  // as last reported; none for a hull that cannot change
};

std::span<HullState> lay_out_hulls(const Asset& asset, bool lean, Arena& arena);

// One of its points, as last reported.
Vec3 hull_point(const Asset& asset, size_t index, const HullState& hull, size_t point);

// Looks again at the hulls that have points within these rest positions.
void refresh_hulls(Body& body, std::span<HullState> hulls, const Bounds& changed, Trend trend);

using HullSteps = std::array<HullStep, WRECK_MAX_HULL_POINTS>;

// A hull's points lag the field, so they are saved and not derived. Returns them as they crossed.
HullSteps transfer_hull(Bits& io, const HullState& hull, const Asset& asset, size_t index);

// The revision rises if any differs. Those that are not given are zero.
void set_steps(HullState& hull, std::span<const HullStep> steps);

}  // namespace wreck
