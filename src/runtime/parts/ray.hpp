// A ray, and the frame in which it is the z axis.
#pragma once

#include <optional>

#include "runtime/base/vec.hpp"

namespace wreck {

struct Ray {
    Vec3 origin, direction;
    Vec3 across, up;  // with the direction, unit and at right angles

    Ray(Vec3 from, Vec3 along)
        : origin(from), direction(along), across(perpendicular(along)), up(cross(along, across)) {}

    Vec3 at(float distance) const { return origin + direction * distance; }

    // x and y are how far a point lies to the sides of the line, and z how far along it.
    Vec3 view(Vec3 point) const {
        const Vec3 offset = point - origin;
        return {dot(offset, across), dot(offset, up), dot(offset, direction)};
    }

    bool passes_within(Vec3 point, float radius) const {
        const Vec3 seen = view(point);
        return square(seen.x) + square(seen.y) <= square(radius) && seen.z >= -radius;
    }
};

// The same ray in the frame that `pose` leads from.
inline Ray seen_from(const Pose& pose, const Ray& ray) {
    const Pose back = inverse(pose);
    return {back * ray.origin, rotate(back.rotation, ray.direction)};
}

// The corners' weights at the place where the z axis meets a triangle. Each is the area that the
// opposite edge makes with the axis, which has the same bits in both of that edge's triangles, so
// nothing slips between them.
inline std::optional<Vec3> pierce(Vec3 a, Vec3 b, Vec3 c) {
    const Vec3 areas{b.x * c.y - b.y * c.x, c.x * a.y - c.y * a.x, a.x * b.y - a.y * b.x};
    const float whole = areas.x + areas.y + areas.z;
    const bool inside = whole > 0 ? areas.x >= 0 && areas.y >= 0 && areas.z >= 0
                                  : areas.x <= 0 && areas.y <= 0 && areas.z <= 0;
    if (!inside || std::abs(whole) < 1e-20F) return std::nullopt;
    return areas / whole;
}

inline Vec3 weighted(Vec3 weights, Vec3 a, Vec3 b, Vec3 c) {
    return a * weights.x + b * weights.y + c * weights.z;
}

}  // namespace wreck
