// Where the crush and the frame take parts as a whole, and how they bend wheels.
#pragma once

#include "runtime/parts/cache.hpp"

namespace wreck {

// Nothing for a part that is neither rigid nor sprung.
Carry find_carry(const Body& body, const Parts& parts, uint32_t part);

inline Carry carry_of(const Body& body, const Parts& parts, uint32_t part) {
    const Carry* cached = cached_carry(body, parts, part);
    return cached != nullptr ? *cached : find_carry(body, parts, part);
}

// That as a pose. A wheel's turn is left to its hub, and a brake goes with its wheel's hub.
Pose carried_pose(const Body& body, const Parts& parts, uint32_t part);

// Of a tyre's radius, what is left to roll on.
constexpr float flat_share = 0.78F;
constexpr float disc_share = 0.48F;

// `turn` is that of the wheel's carry.
Hub find_hub(const Body& body, const Parts& parts, uint32_t wheel_part, Quat turn);
Hub hub_of(const Body& body, const Parts& parts, uint32_t wheel_part);

// The turn about a wheel's centre that its alignment comes to, as it spins.
Quat wheel_turn(const Body& body, const Parts& parts, uint32_t wheel_part);

}  // namespace wreck
