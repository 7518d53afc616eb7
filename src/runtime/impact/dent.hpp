// The shape of a dent, and how it becomes weights.
//
// A dent is a target, not an increment: it raises each node's crush to what its depth asks for, and
// leaves deeper crush alone. So pressing it in over many ticks ends exactly where one tick would.
#pragma once

#include "runtime/field/footprint.hpp"

namespace wreck {

// The crush around a footprint whose centre is on the undamaged surface, pressed in to `depth`.
struct DentProfile {
    float depth;
    float spread;    // m inward. Over twice the depth, so that no layer passes through the next
    float shoulder;  // m sideways: sheet metal is dragged in around the striker
    float rounding;  // m; makes the tip at least as blunt as the striker
    float lead;      // m that the slope runs on outside the surface, so that it interpolates true

    DentProfile(const Footprint& footprint, float depth_m, const format::Car& car,
                const std::optional<format::Steel>& steel)
        : depth(depth_m),
          spread(0.2F * car.scale + 2.3F * depth_m),
          shoulder(0.1F * car.scale + 1.15F * depth_m),
          rounding(std::max(1.3F * footprint.rim_radius, 0.75F * car.grid.cell)),
          lead(car.grid.cell) {
        if (!steel) return;
        // Past a bumper's travel, a blow along the car loads the hood and fenders as columns, and
        // they buckle over their whole length. Near a corner it also swings the bumper's beam, as a
        // post does most.
        const float lengthwise = square(footprint.direction.z);
        const float buckled = saturate((depth / car.scale - 0.04F) / 0.13F);
        spread = std::max(spread, lengthwise * buckled * steel->buckle_length);
        const float off_centre =
            smoothstep(0.2F, 0.34F,
                       std::abs(footprint.center.x - car.bounds.center().x) / car.bounds.size().x);
        const float narrow = 1 - 0.6F * smoothstep(0.1F, 0.25F, footprint.half_across / car.scale);
        shoulder += lengthwise * off_centre * narrow * steel->beam_drag *
                    std::max(0.0F, depth - 0.15F * car.scale);
    }

    // How far aside the share falls to 0: where r = shoulder.
    float reach() const { return std::sqrt(shoulder * (shoulder + 2 * rounding)); }

    // The share of the depth at `behind` the surface, and this far outside the rectangle. It is
    // a separable quadratic falloff, (1 - r / shoulder)^2 (1 - behind / spread)^2, whose tip is a
    // hyperbola: r = sqrt(aside^2 + rounding^2) - rounding.
    float share(float behind, float overhang_squared) const {
        const float aside = overhang_squared + square(std::min(0.0F, behind + lead));
        const float radius = std::sqrt(aside + square(rounding)) - rounding;
        return square(std::max(0.0F, 1 - radius / shoulder) *
                      std::max(0.0F, 1 - std::max(behind, -lead) / spread));
    }
};

// How far the metal that began at `rest` has been crushed along a direction, in a dent's terms.
float crush_along(const Asset& asset, const Field& field, const Layer& layer, Vec3 rest,
                  Vec3 direction);

// How far along the blow that metal has moved once its crush is this: less, where it is stiff or
// has reached the crash shape.
float travel_for(const Asset& asset, Vec3 rest, Vec3 direction, float crush);

struct Dent {
    static constexpr float unmarked = -1;

    Footprint footprint;
    float depth = 0;
    float scuff =
        unmarked;  // more scratch where the striker bears; unmarked leaves the paint alone
};

// Raises a layer's weights and scratches to this dent. Returns the nodes that moved.
NodeBox apply_dent(const Asset& asset, const Kernels& kernels, Field& field, size_t layer,
                   const Dent& dent);

}  // namespace wreck
