// The place on a triangle that is nearest a point.
#pragma once

#include "runtime/base/vec.hpp"

namespace wreck {

// As a weight for each corner.
inline Vec3 nearest_weights(const std::array<Vec3, 3>& corners, Vec3 point) {
    const Vec3 normal = normalize(cross(corners[1] - corners[0], corners[2] - corners[0]) * 0.5F);
    Vec3 weights;
    for (size_t i = 0; i < 3; ++i) {
        const Vec3 from = corners[(i + 1) % 3];
        weights[i] = dot(normal, cross(corners[(i + 2) % 3] - from, point - from));
    }
    const float total = weights.x + weights.y + weights.z;
    if (total > 0 && std::min({weights.x, weights.y, weights.z}) >= 0) return weights / total;
    weights = {1, 0, 0};
    float least = Bounds::huge;
    for (size_t i = 0; i < 3; ++i) {
        const Vec3 edge = corners[(i + 1) % 3] - corners[i];
        const float span = dot(edge, edge);
        const float t = span > 0 ? saturate(dot(point - corners[i], edge) / span) : 0;
        const float gap = distance(corners[i] + edge * t, point);
        if (gap >= least) continue;
        least = gap;
        weights = {};
        weights[i] = 1 - t;
        weights[(i + 1) % 3] = t;
    }
    return weights;
}

}  // namespace wreck
