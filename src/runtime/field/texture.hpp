// The field as two 3D textures, for hosts that deform and paint in a shader.
#pragma once

#include <wreck/paint.h>

#include "runtime/field/field.hpp"

namespace wreck {

constexpr size_t texel_channels = 4;

inline NodeBox texture_box(const Asset& asset) {
    const Index3 extent = asset.texture_extent;
    return {{0, 0, 0}, {extent[0] - 1, extent[1] - 1, extent[2] - 1}};
}

// From a node of the grid to the texel that holds it for this part.
inline Index3 texel_offset(const Asset& asset, const Field& field, size_t part) {
    return asset.layouts[field.sources[part]].texel_offset;
}

void write_field_textures(const Asset& asset, const Field& field, wreck_field_target& target);

}  // namespace wreck
