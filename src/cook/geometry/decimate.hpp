// Makes a surface coarser.
#pragma once

#include "cook/geometry/blend.hpp"

namespace wreck::cook {

// Collapses edges, the least noticeable first, until at most `count` triangles are left or any more
// would turn one over or make an edge longer than `longest`. The vertices must be welded, and those
// that are left do not move. Borders keep their line, and the surface need not be a manifold.
std::vector<Triple> decimate(std::span<const Vec3> positions, std::vector<Triple> triangles,
                             size_t count, float longest);

// The edges that only one triangle has, as it runs along them.
std::vector<std::pair<uint32_t, uint32_t>> border_of(std::span<const Triple> triangles);

}  // namespace wreck::cook
