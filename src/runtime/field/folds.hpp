// The fold curve. A buckle's height grows as the square root of the sheet's shortening, so a fold
// shows early. A generated shape therefore moves a point along its own axis by the weight w, and
// across that axis by
//
//     f(w) = (1 + k) w / (w + k),        f'(w) = (1 + k) k / (w + k)^2
//
// which rises like that root but has a slope at 0, and is 1 at 1. The knee k is the asset's.
#pragma once

#include "runtime/base/vec.hpp"

namespace wreck {

// A knee of 0 stands for no curve.
constexpr float fold_rise(float weight, float knee) {
    return knee > 0 ? (1 + knee) * weight / (weight + knee) : weight;
}

// How far a weight of the shape that crushes `axis` moves a point with this offset.
constexpr Vec3 folded(Vec3 offset, size_t axis, float weight, float knee) {
    Vec3 moved = offset * fold_rise(weight, knee);
    moved[axis] = offset[axis] * weight;
    return moved;
}

}  // namespace wreck
