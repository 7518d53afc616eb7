// Packs vectors into the host's vertex formats.
#pragma once

#include <wreck/asset.h>

#include <span>

#include "runtime/base/vec.hpp"
#include "runtime/kernels/kernels.hpp"

namespace wreck {

// Checks the format, stride and capacity for this many vertices, and resolves a stride of 0.
wreck_result prepare_stream(wreck_stream& stream, size_t vertex_count);

constexpr Packing packing_of(uint32_t format) {
    switch (format) {
        case WRECK_FORMAT_SNORM8X4: return {8, -1, 127, 127};
        case WRECK_FORMAT_SNORM10X3_2: return {10, -1, 511, 1};
        case WRECK_FORMAT_UNORM8X4: return {8, 0, 255, 255};
        case WRECK_FORMAT_OCTAHEDRAL: return {16, 0, 65535, 0, true, false};
        case WRECK_FORMAT_OCTAHEDRAL_TANGENT: return {16, 0, 65535, 0, true, true};
        default: return {};
    }
}

void write_stream(const wreck_stream& stream, size_t first_vertex, std::span<const Vec4> values);

}  // namespace wreck
