// Mass, centre and inertia of a part with whatever still hangs on it.
#pragma once

#include "runtime/vehicle/vehicle.hpp"

namespace wreck {

// Children count as shut.
MassProperties mass_of(const Vehicle& vehicle, uint32_t part);

// Where a part that is on its carrier is, and how its centre of mass moves.
Departure motion_of(const Vehicle& vehicle, uint32_t part);

}  // namespace wreck
