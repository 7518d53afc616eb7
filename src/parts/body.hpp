// Mass, centre and inertia of a part with whatever still hangs on it.
#pragma once

#include "vehicle/vehicle.hpp"

namespace wreck {

struct MassProperties {
    float mass = 0;
    Vec3 center;                  // in the frame of the part's vertices
    std::array<Vec3, 3> inertia;  // rows, about that centre

    Vec3 momentum(Vec3 spin) const {
        return {dot(inertia[0], spin), dot(inertia[1], spin), dot(inertia[2], spin)};
    }
};

// Children count as shut.
MassProperties mass_of(const Vehicle& vehicle, uint32_t part);

// Where a part that is on its carrier is, and how its centre of mass moves.
Departure motion_of(const Vehicle& vehicle, uint32_t part);

}  // namespace wreck
