// Convex polygons in a plane, counter-clockwise.
#pragma once

#include <span>
#include <vector>

#include "runtime/base/vec.hpp"

namespace wreck::cook {

// The convex hull, by Andrew's monotone chain.
std::vector<Vec2> convex_polygon(std::vector<Vec2> points);

float area_of(std::span<const Vec2> polygon);

// Drops the corner that holds the least area until `count` are left: Visvalingam's method.
void simplify(std::vector<Vec2>& polygon, size_t count);

}  // namespace wreck::cook
