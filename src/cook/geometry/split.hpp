// Divides triangles at points on their edges. The point depends only on where an edge's ends are,
// so every triangle on that edge is divided alike, across UV seams and meshes, and nothing cracks.
#pragma once

#include <functional>
#include <optional>

#include "cook/geometry/blend.hpp"

namespace wreck::cook {

// A mesh with a number for each triangle, which the triangle's pieces inherit.
struct TaggedMesh {
    Mesh mesh;
    std::vector<uint32_t> tags;
};

// The points p with dot(normal, p) == offset.
struct Plane {
    Vec3 normal;  // unit
    float offset = 0;
};

// Whether to divide a triangle with this tag, which meets the plane between these two points.
using Crossing = std::function<bool(uint32_t tag, Vec3 from, Vec3 to)>;

// Divides the wanted triangles along the plane, and their neighbours at the new vertices. A vertex
// within `snap` of the plane counts as on it, so that the cut takes an edge that is already there.
void split_at_plane(std::span<TaggedMesh> meshes, const Plane& plane, float snap,
                    const Crossing& wanted);

// Halves edges until none is longer than `longest`.
void split_to_length(TaggedMesh& mesh, float longest);

}  // namespace wreck::cook
