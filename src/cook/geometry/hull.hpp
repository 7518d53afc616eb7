// Small convex hulls, as the point clouds that physics engines take.
#pragma once

#include <span>
#include <vector>

#include "runtime/base/vec.hpp"

namespace wreck::cook {

// At most `most` distinct points of the set, most telling first, whose convex hull is close to that
// of them all. A flat, straight or empty set gives a flat, straight or empty answer.
std::vector<Vec3> hull_points(std::span<const Vec3> points, size_t most);

}  // namespace wreck::cook
