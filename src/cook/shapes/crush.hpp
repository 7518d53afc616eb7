// The smooth crush that the folds are laid over, and the blows that they are made for.
#pragma once

#include "cook/shapes/dimensions.hpp"
#include "runtime/field/folds.hpp"

namespace wreck::cook {

using Offsets = std::array<Vec3, max_shapes>;

constexpr float fold_knee = 0.08F;  // as in runtime/field/folds.hpp

// How the runtime must weigh and spread a blow for these shapes to fold as they were solved.
format::Steel sheet_steel(float scale);

// A flat wall's depth, as a share of all that a shape can give. On a car's nose these are about 30,
// 56 and 100 km/h.
constexpr float light_blow = 0.15F, medium_blow = 0.48F, heavy_blow = 0.85F;

class Crush {
public:
    // The model's rig must be complete.
    Crush(const Model& model, const Dimensions& dimensions);

    // How far each shape moves a point along its own axis, in m.
    Vec3 at(Vec3 point) const;

    // The weight that the runtime gives a point when a wall hits the nearer end of an axis.
    float weight(Vec3 point, size_t axis, float blow) const;

private:
    Bounds car_;
    float scale_, cabin_front_, cabin_rear_;
};

}  // namespace wreck::cook
