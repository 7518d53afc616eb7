// Mass, centre and inertia of a part with whatever still hangs on it.
#pragma once

#include "runtime/parts/parts.hpp"

namespace wreck {

// Children count as shut.
MassProperties mass_of(const Body& body, const Parts& parts, uint32_t part);

// Where a part that is on its carrier is, and how its centre of mass moves.
Departure motion_of(const Body& body, const Parts& parts, uint32_t part);

}  // namespace wreck
