// The two ways to make pieces: cutting the bodies by cells, and a tetrahedron under each triangle.
#pragma once

#include "cook/fracture/cells.hpp"

namespace wreck::cook::fracture {

struct Chunk {
    Shape shape;                 // closed
    std::vector<Vec3> collider;  // its points, drawn in where they would overlap a neighbour's hull
};

// At most `most` chunks, which together fill the bodies.
std::vector<Chunk> cut_chunks(std::span<const Shape> bodies, std::vector<Cell> cells,
                              const Warp& warp, size_t most);

// One round of Loop subdivision: four triangles for each, on a smoother surface.
void subdivide_smoothly(Source& source);

// Halves the largest triangles until there are `count`, or takes the `count` largest. Those under
// `min_area` are left out.
std::vector<Chunk> make_tetrahedra(std::span<const Shape> bodies, size_t count, float min_area);

}  // namespace wreck::cook::fracture
