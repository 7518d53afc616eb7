// Operations on a mesh that keep all its attributes in step.
#pragma once

#include <span>
#include <vector>

#include "cook/model/model.hpp"

namespace wreck::cook {

Bounds bounds_of(std::span<const Mesh> meshes);

// These vertices of the mesh, in this order, with no triangles.
Mesh pick_vertices(const Mesh& mesh, std::span<const uint32_t> chosen);

// Renumbers `indices` to count only the vertices they use, and returns those in their old order.
std::vector<uint32_t> compact_indices(std::vector<uint32_t>& indices);

// The mesh with these triangles instead of its own, and only the vertices that they use.
Mesh with_triangles(const Mesh& mesh, std::vector<uint32_t> indices);

// For each position, the first one at the same place, to a millionth of the set's size.
std::vector<uint32_t> weld(std::span<const Vec3> positions);

// Makes normals that are smooth across gentle edges, and splits the vertices of sharp ones.
void make_creased_normals(Mesh& mesh);

// Makes every normal and tangent a unit vector. An absent or zero normal comes from its triangles.
void repair_normals(Mesh& mesh);

}  // namespace wreck::cook
