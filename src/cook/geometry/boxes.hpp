// Measures of boxes.
#pragma once

#include <algorithm>

#include "runtime/base/vec.hpp"

namespace wreck::cook {

inline float largest(Vec3 v) { return std::max({v.x, v.y, v.z}); }
inline float smallest(Vec3 v) { return std::min({v.x, v.y, v.z}); }
inline float span_of(const Bounds& box) { return length(box.size()); }

inline Bounds united(const Bounds& a, const Bounds& b) {
    return {min(a.low, b.low), max(a.high, b.high)};
}
inline Bounds padded(const Bounds& box, float by) {
    return {box.low - Vec3{by, by, by}, box.high + Vec3{by, by, by}};
}
inline bool contains(const Bounds& box, Vec3 point) { return box.nearest(point) == point; }
inline bool contains(const Bounds& box, const Bounds& inner) {
    return contains(box, inner.low) && contains(box, inner.high);
}
inline float gap_between(const Bounds& a, const Bounds& b) {
    return length(max(max(a.low - b.high, b.low - a.high), {}));
}

}  // namespace wreck::cook
