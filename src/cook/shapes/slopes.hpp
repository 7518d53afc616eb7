// How each crash shape stretches and turns the surface at each vertex. The runtime bends the
// artist's normals with it.
#pragma once

#include "cook/shapes/refine.hpp"

namespace wreck::cook {

// Makes each tangent a unit at right angles to its normal, inventing those that are missing.
void complete_tangents(Mesh& mesh);

// For all the panels of one LOD together. Vertices that are split only by a UV seam or a change of
// material get the same slopes, so that no crease shows there. A creased panel has its vertices
// split where the slopes change sharply.
void find_slopes(std::span<Panel> panels);

}  // namespace wreck::cook
