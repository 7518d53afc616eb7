// From a mesh in its own space to one in the scene's.
#pragma once

#include "cook/geometry/affine.hpp"
#include "cook/model/model.hpp"

namespace wreck::cook {

// Scaling a node to nothing is how exporters hide it.
bool hides(const Affine& transform);

// Makes any normals that are absent, and throws Error if a position overflows.
Mesh place(Mesh mesh, const Affine& transform);

// Its two steps, for a mesh whose vertices each have their own transform.
void move_vertex(Mesh& mesh, size_t i, const Affine& transform, const Affine& for_normals,
                 bool mirrors);
void finish_normals(Mesh& mesh);

}  // namespace wreck::cook
