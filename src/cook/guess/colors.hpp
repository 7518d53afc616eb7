// The colour of a triangle, for cars that say what is what only through a palette.
#pragma once

#include <map>
#include <optional>

#include "cook/geometry/blend.hpp"
#include "cook/guess/survey.hpp"

namespace wreck::cook {

// By image, decoded as they are needed.
using Pictures = std::map<int, Picture>;

// The base colour at a place on a mesh, in sRGB from 0 to 1. A texture that cannot be decoded
// counts as white.
Vec3 color_at(const Preview& preview, const Mesh& mesh, const Spot& spot,
              Picture (*decode_image)(const Image&), Pictures& pictures);

// In sRGB, from 0 to 1; nothing if it varies across the triangle.
std::optional<Vec3> plain_color(const Scene& scene, const Piece& piece, uint32_t triangle,
                                Pictures& pictures);

}  // namespace wreck::cook
