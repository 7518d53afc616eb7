// Where on the car each texel of a paint mask lies, and which bricks each tile of texels reads.
#pragma once

#include <wreck/mask.h>

#include "runtime/asset/asset.hpp"

namespace wreck::mask {

constexpr uint32_t tile_side = 16;
constexpr uint16_t no_part = 0xFFFF;

struct Texel {
    std::array<uint16_t, 3> place{};  // within the grid, in steps of texel_step()
    uint16_t part = no_part;
};

inline float texel_step(const Grid& grid) { return grid.cell * max_grid_nodes / 65536; }

inline Vec3 rest_of(const Grid& grid, const Texel& texel) {
    return grid.origin + Vec3{static_cast<float>(texel.place[0]),
                              static_cast<float>(texel.place[1]),
                              static_cast<float>(texel.place[2])} *
                             texel_step(grid);
}

// The part is in the high bits, and the brick below them.
constexpr uint32_t brick_bits = 20;

}  // namespace wreck::mask

struct wreck_mask_layout {
    wreck::Block block;
    const wreck::Asset* asset = nullptr;
    wreck_mask_info info{};
    std::span<wreck::mask::Texel> texels;
    wreck::Block sources_block;
    std::span<wreck::format::Slice> tiles;  // of the sources
    std::span<uint32_t> sources;
};

namespace wreck::mask {

using Layout = wreck_mask_layout;

constexpr uint32_t tiles_along(uint32_t texels) { return (texels + tile_side - 1) / tile_side; }

constexpr wreck_rectangle tile_rectangle(const wreck_mask_info& info, size_t tile) {
    const auto x = static_cast<uint32_t>(tile % tiles_along(info.width) * tile_side);
    const auto y = static_cast<uint32_t>(tile / tiles_along(info.width) * tile_side);
    return {x, y, std::min(tile_side, info.width - x), std::min(tile_side, info.height - y)};
}

// The settings have been checked, and name the allocator.
wreck_result create_layout(const Asset& asset, const wreck_mask_settings& settings,
                           Layout*& layout);
void destroy_layout(Layout* layout);

}  // namespace wreck::mask
