// What the renderer reads from an asset.
#pragma once

#include <wreck/host.hpp>

#include "render/math.hpp"

namespace wreck::render {

using host::read_attribute;

inline std::vector<wreck_draw> read_draws(const wreck_asset* asset, uint32_t lod) {
    std::vector<wreck_draw> draws;
    for (uint32_t i = 0; i < host::lod_of(asset, lod).draw_count; ++i) {
        draws.push_back(host::get<wreck_draw>(wreck_asset_get_draw, asset, lod, i));
    }
    return draws;
}

inline Vec3 field_offset(const wreck_part_state& state) {
    const auto& [x, y, z] = state.field_offset;
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
}

inline Bounds bounds_of(const wreck_asset* asset) {
    const auto info = host::info_of(asset);
    return {from_c(info.bounds_min), from_c(info.bounds_max)};
}

}  // namespace wreck::render
