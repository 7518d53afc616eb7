// Adds the vertices that a mesh needs to dent and to crease. Whether and where an edge is split
// depends only on its two ends' positions, so its copies in other triangles and meshes are split
// alike and no crack opens.
#pragma once

#include "cook/shapes/crash_shapes.hpp"

namespace wreck::cook {

// A mesh on its way through the cooker. Its own arrays run parallel to the vertices.
struct Panel {
    Mesh mesh;
    std::vector<uint32_t> sources;
    bool creased = false;  // its vertices may be split, so that normals can turn sharply
    std::vector<Offsets> tangent_slopes, bitangent_slopes;
};

// Halves edges until none is much longer than a cell on the skin, or two behind it.
void split_long_edges(Panel& panel, const CrashShapes& shapes, float cell);

// Cuts the triangles along the creases, wherever they would miss one by much of a cell.
void cut_creases(Panel& panel, const CrashShapes& shapes, float cell);

}  // namespace wreck::cook
