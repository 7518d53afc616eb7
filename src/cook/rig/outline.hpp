// Where the parts of a model are: what the rules for joints and masses work from.
#pragma once

#include <span>
#include <vector>

#include "cook/model/model.hpp"

namespace wreck::cook {

constexpr float typical_length = 4.5F;  // m

constexpr double radians_per_degree = 3.14159265358979323846 / 180;

constexpr float radians(double degrees) { return static_cast<float>(degrees * radians_per_degree); }

struct PartOutline {
    Bounds bounds;  // empty for a part without geometry
    std::vector<Vec3> points;
};

// Of the intact car's most detailed LOD.
struct Outline {
    Bounds bounds;  // without the outside mirrors
    std::vector<PartOutline> parts;
};

Outline outline_of(const Model& model);

// The box around the points that come within `depth` of the furthest along `direction`.
Bounds edge_of(std::span<const Vec3> points, Vec3 direction, float depth);

// The room that the people sit in.
Bounds guess_cabin(const Model& model, const Outline& outline);

// The joint that a part of this kind has at this place on a car.
Joint guess_joint(uint32_t kind, const PartOutline& part, const Bounds& car, const Bounds& cabin);

}  // namespace wreck::cook
