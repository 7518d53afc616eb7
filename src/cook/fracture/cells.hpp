// Crack patterns: ways to divide space into convex cells, each with some of the prop in it.
#pragma once

#include "cook/fracture/solid.hpp"

namespace wreck::cook::fracture {

struct Cell {
    std::vector<Plane> planes;
    Bounds bounds;
};

struct Pattern {
    uint32_t count = 0;
    std::vector<Vec3> foci;  // pieces are smallest round these
    float piece_size = 0;    // typical
};

// A point anywhere on the bodies' surfaces.
Vec3 any_surface_point(std::span<const Shape> bodies, Random& random);

// Each cell is what lies nearest to one seed. `stretch` makes them that much longer on each axis.
std::vector<Cell> voronoi_cells(std::span<const Shape> bodies, const Pattern& pattern, Vec3 stretch,
                                const Warp& warp, Random& random);

// Wedges round the first focus, parted by cross cracks. They run right through along `axis`.
std::vector<Cell> radial_cells(std::span<const Shape> bodies, const Pattern& pattern, Vec3 axis,
                               const Warp& warp, Random& random);

}  // namespace wreck::cook::fracture
