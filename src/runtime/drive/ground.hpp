// Finding the ground under a wheel, from the host's casts.
#pragma once

#include "runtime/drive/drive.hpp"

namespace wreck::drive {

// A tyre at zero travel. It slides along +Y.
struct Tyre {
    uint32_t index = 0;
    Vec3 hub, axle;  // the axle is level, and points left
    float radius = 0, half_width = 0;
    float bump = 0, droop = 0, last_travel = 0;
};

// Fails only if a cast does.
wreck_result find_footing(const Drive& drive, const Ground& ground, const Tyre& tyre,
                          Footing& footing);

}  // namespace wreck::drive
