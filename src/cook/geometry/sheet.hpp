// The smooth faces of a piece of glass, and their outlines.
#pragma once

#include <vector>

#include "cook/geometry/blend.hpp"

namespace wreck::cook {

struct Sheet {
    std::vector<Triple> triangles;
    std::vector<std::vector<Vec3>>
        outlines;  // closed, with the sheet on their left; no small holes
    Vec3 center;
    Vec3 normal;  // the mean over its area: unit for a flat sheet, shorter for a curved one
    float area = 0;
    float width = 0;  // twice the area over the perimeter: a disc's radius, a strip's full width
};

// The axis that most of the surface faces along, on one side or the other.
Vec3 facing_axis(std::span<const Vec3> positions, std::span<const Triple> triangles);

// Largest first. A sheet ends at an open edge, at a crease, and where a rounded slab turns from
// front to back.
std::vector<Sheet> find_sheets(const Mesh& mesh);

}  // namespace wreck::cook
