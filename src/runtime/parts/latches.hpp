// Each part's state machine: attached, loose, detached, and intact, cracked, broken. Damage is a
// length, the crush at the part's worst probe plus wear, and the asset holds the thresholds.
#pragma once

#include "runtime/field/footprint.hpp"
#include "runtime/parts/parts.hpp"

namespace wreck {

// A direct hit on `part` (0 for the whole vehicle), whose severity in metres has just grown.
struct Hit {
    uint32_t part = 0;
    Footprint footprint;
    Vec3 touch;
    float before = 0, after = 0;
};

void wear_parts(Body& body, Parts& parts, const Hit& hit);
void sweep_mirrors(Body& body, Parts& parts, const Hit& hit);
void add_wear(Parts& parts, uint32_t part, Vec3 rest, float wear);

// Reads the crush again for the parts within these rest positions.
void measure_parts(Body& body, Parts& parts, const Bounds& changed, Trend trend);

// Moves parts past the thresholds they have reached. While `crashing`, none is freed yet.
void settle_parts(Body& body, Parts& parts, bool crashing);

// Frees a part as far as its damage asks. True if it left, which it does this much faster.
bool tear_off_if_due(Body& body, Parts& parts, uint32_t part, Vec3 velocity);

// False, changing nothing, if the part cannot go there from where it is.
bool force_attachment(Body& body, Parts& parts, uint32_t part, uint32_t attachment);
bool force_condition(Body& body, Parts& parts, uint32_t part, uint32_t condition);
bool set_tyre(Body& body, Parts& parts, uint32_t part, uint32_t condition);

// Sets the damage that a part counts as having, but short of any threshold that it has not passed.
void set_damage(const Body& body, Parts& parts, uint32_t part, float damage);

// Puts on a new part with its children. Returns their bounds, which are empty if it has no mount.
Bounds refit_part(Body& body, Parts& parts, uint32_t part);

// Hands a part's joint to the host's physics, or takes it back.
void host_joint(Body& body, Parts& parts, uint32_t part, bool hosted);

// Takes away wear, and refits the part once nothing is left of its damage.
void mend_part(Body& body, Parts& parts, uint32_t part, float amount);

// Works out which parts are away and which are hidden.
void update_cover(Body& body, Parts& parts);

}  // namespace wreck
