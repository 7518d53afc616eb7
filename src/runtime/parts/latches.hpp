// Each part's state machine: attached, loose, detached, and intact, cracked, broken. Damage is a
// length, the crush at the part's worst probe plus wear, and the asset holds the thresholds.
#pragma once

#include "runtime/vehicle/vehicle.hpp"

namespace wreck {

// A direct hit on `part` (0 for the whole vehicle), whose severity in metres has just grown.
struct Hit {
    uint32_t part = 0;
    Footprint print;
    Vec3 touch;
    float before = 0, after = 0;
};

void wear_parts(Vehicle& vehicle, const Hit& hit);
void sweep_mirrors(Vehicle& vehicle, const Hit& hit);
void shoot_parts(Vehicle& vehicle, Vec3 rest, float wear);

// Reads the crush again for the parts within these rest positions.
void measure_parts(Vehicle& vehicle, const Bounds& changed, Trend trend);

// Moves parts past the thresholds they have reached. While `crashing`, none is freed yet.
void settle_parts(Vehicle& vehicle, bool crashing);

// False, changing nothing, if the part cannot go there from where it is.
bool force_attachment(Vehicle& vehicle, uint32_t part, uint32_t attachment);
bool force_condition(Vehicle& vehicle, uint32_t part, uint32_t condition);
bool refit_part(Vehicle& vehicle, uint32_t part);

// Takes away wear, and refits the part once nothing is left of its damage.
void mend_part(Vehicle& vehicle, uint32_t part, float amount);

// Works out which parts are away and which are hidden.
void update_cover(Vehicle& vehicle);

}  // namespace wreck
