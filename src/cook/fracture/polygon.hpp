// Fills flat outlines, which may be concave and have holes, with triangles.
#pragma once

#include "cook/geometry/blend.hpp"

namespace wreck::cook::fracture {

struct Edge {
    uint32_t from = 0, to = 0;
    auto operator<=>(const Edge&) const = default;
};

using Loop = std::vector<uint32_t>;

// As many edges must leave each point as reach it.
std::vector<Loop> trace_loops(std::vector<Edge> edges);

// Seen from the side `normal`, outlines run counter-clockwise and holes clockwise. The triangles
// are bounded by exactly the loops' edges even where loops cross, so a closed mesh stays closed.
std::vector<Triple> triangulate(std::span<const Vec3> points, std::vector<Loop> loops, Vec3 normal);

}  // namespace wreck::cook::fracture
