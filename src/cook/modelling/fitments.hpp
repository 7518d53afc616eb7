// The machinery and furniture of a typical car, for the sample and for generated insides. Each is
// built about its own origin, facing +Z, with every triangle finished.
#pragma once

#include "cook/modelling/solids.hpp"

namespace wreck::modelling {

struct Detail {
    float step = coarse_step_m;  // m between the vertices of a flat side
    float roundness = 1;         // the share of its sides that a round thing keeps

    int sides(int most) const {
        return std::max(3, static_cast<int>(static_cast<float>(most) * roundness));
    }
};

// A V8 with its air cleaner, headers and belt.
constexpr Bounds engine_bounds{{-0.37F, -0.33F, -0.33F}, {0.37F, 0.255F, 0.37F}};
Shape engine(const Detail& detail);

constexpr float fan_radius_m = 0.175F;
Shape fan();

constexpr Bounds radiator_bounds{{-0.36F, -0.3F, -0.08F}, {0.36F, 0.225F, 0.035F}};
Shape radiator(const Detail& detail);

// About the middle of its top.
Shape battery(const Detail& detail);

// About its foot on the firewall.
Shape brake_booster(const Detail& detail);

// A left disc of 0.15 m with its caliper, about the centre of the tyre's outer sidewall.
Shape brake(const Detail& detail);

// About the floor under the cushion. Its back reaches 0.65 m behind and 0.8 m up.
Shape seat(const Detail& detail);

// With five dials, about the floor under its face; the driver's are 0.4 m to the left.
Shape dashboard(const Detail& detail);

// About its hub, with the column.
Shape steering_wheel(const Detail& detail);

}  // namespace wreck::modelling
