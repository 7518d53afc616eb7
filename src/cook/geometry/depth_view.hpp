// An orthographic depth picture of some triangles: which is nearest at each texel, and how near.
#pragma once

#include "cook/geometry/blend.hpp"

namespace wreck::cook {

struct DepthView {
    static constexpr float nothing = -1e6F;  // the height of an empty texel

    Vec3 toward;  // unit, from the triangles to the viewer
    Vec3 right, up;
    Vec2 corner;  // where the first texel is, along `right` and `up`
    float texel = 0;
    int width = 0, height = 0;
    std::vector<float> heights;       // along `toward`, row by row
    std::vector<uint32_t> triangles;  // or WRECK_NONE

    // Texels across and up, and the height.
    Vec3 project(Vec3 p) const {
        return {(dot(p, right) - corner.x) / texel, (dot(p, up) - corner.y) / texel,
                dot(p, toward)};
    }
    Vec3 point_at(int u, int v) const {
        return right * (corner.x + static_cast<float>(u) * texel) +
               up * (corner.y + static_cast<float>(v) * texel) + toward * heights[index(u, v)];
    }
    // The border is empty, and stands for all beyond it.
    size_t index(int u, int v) const {
        return static_cast<size_t>(std::clamp(v, 0, height - 1)) * static_cast<size_t>(width) +
               static_cast<size_t>(std::clamp(u, 0, width - 1));
    }
    // The texel nearest a point.
    size_t index(Vec3 p) const;
    // The least height among the four texels around a point.
    float lowest_around(Vec3 p) const;
};

// The view takes in `bounds`, which must hold the triangles. Unless it looks straight up or down,
// its rows are level.
DepthView draw_depths(std::span<const Vec3> positions, std::span<const Triple> triangles,
                      const Bounds& bounds, Vec3 toward, float texel);

}  // namespace wreck::cook
