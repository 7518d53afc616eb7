// Several meshes as one set of triangles, which can be searched by place.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "cook/geometry/triangle_tree.hpp"

namespace wreck::cook {

// Vertices are numbered through the meshes in order.
struct Surface {
    std::vector<Vec3> positions;
    std::vector<Vec3> uvs;        // z = 0; all zeros for a mesh that has none
    std::vector<uint32_t> point;  // for each vertex, the first at the same place
    std::vector<Triple> triangles;
    Bounds bounds;

    Triple points_of(size_t triangle) const {
        const Triple& t = triangles[triangle];
        return {point[t[0]], point[t[1]], point[t[2]]};
    }
    Vec3 normal_of(size_t triangle) const {
        return normalize(area_vector(positions, triangles[triangle]));
    }
    float size() const { return length(bounds.size()); }
};

Surface join_meshes(std::span<const Mesh* const> meshes);
float area_of(const Mesh& mesh);

}  // namespace wreck::cook
