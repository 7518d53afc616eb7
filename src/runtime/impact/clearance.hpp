// The room that the chassis's hulls leave for a striker while the car rides down onto it.
#pragma once

#include "runtime/impact/state.hpp"

namespace wreck {

// Each is a striker's footprint where it will end, or has no direction.
using Clearances = std::array<Footprint, max_rides>;

// True if any has changed.
bool update_clearances(Clearances& clearances, const ImpactProgress& progress);

// Draws one hull's points back from the strikers that would meet it.
void make_way(std::span<Vec3> points, const Clearances& clearances, float scale);

}  // namespace wreck
