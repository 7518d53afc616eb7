// Rays against the triangles as they are drawn now, and the exact way back to a rest position.
#pragma once

#include "runtime/parts/parts.hpp"
#include "runtime/parts/ray.hpp"

namespace wreck {

// As wreck_ray_hit.
struct RayHit {
    uint32_t part = WRECK_NONE, material = WRECK_NONE, first_index = WRECK_NONE;
    float distance = 0;
    Vec3 normal, rest;
};

// The first hit within `reach` on what `carrier` carries. Without LODs, on what trace() finds.
RayHit cast_ray(const Body& body, const Parts& parts, const Ray& ray, float reach, uint32_t lod,
                uint32_t carrier);

// `point` is in the frame of the part's carrier.
Vec3 rest_point_of(const Body& body, const Parts& parts, uint32_t part, Vec3 point);

}  // namespace wreck
