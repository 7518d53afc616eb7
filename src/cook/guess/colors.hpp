// The colour of a triangle, for cars that say what is what only through a palette.
#pragma once

#include <map>
#include <optional>

#include "cook/geometry/blend.hpp"
#include "cook/guess/survey.hpp"

namespace wreck::cook {

// Grey to blue. Colours are in sRGB, from 0 to 1.
constexpr bool is_glass_color(Vec3 c) { return c.z > c.x - 0.04F && c.z > c.y - 0.12F; }

// White at the nose, red at the tail, amber at either.
constexpr bool is_lamp_color(Vec3 c, bool at_nose) {
    const bool white = c.x > 0.65F && c.y > 0.8F;
    const bool amber = c.x > 0.7F && c.z < 0.6F * c.x && c.y > 0.45F * c.x;
    const bool red = c.x > 0.4F && std::max(c.y, c.z) < 0.6F * c.x;
    return amber || (at_nose ? white : red);
}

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
