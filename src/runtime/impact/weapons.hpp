// What bullets and blasts do besides denting.
#pragma once

#include "runtime/impact/state.hpp"

namespace wreck {

// Follows a round from surface to surface until it is spent or out of the far side. Returns the
// blow as it lands on the first sheet of metal, if it meets one.
std::optional<Blow> fire_round(const Struck& struck, const Blow& blow);

// Breaks and throws the parts, and hurts the components, that a blast reaches.
void spread_blast(const Struck& struck, Vec3 center, float radius, float energy);

}  // namespace wreck
