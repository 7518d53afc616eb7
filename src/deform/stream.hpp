// Packs vectors into the host's vertex formats.
#pragma once

#include <wreck/asset.h>

#include <span>

#include "base/vec.hpp"

namespace wreck {

// Checks the format, stride and capacity for this many vertices, and resolves a stride of 0.
wreck_result prepare_stream(wreck_stream& stream, size_t vertex_count);

void write_stream(const wreck_stream& stream, size_t first_vertex, std::span<const Vec4> values);

}  // namespace wreck
