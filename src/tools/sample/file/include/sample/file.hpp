// The sample car for programs that use only wreck's public headers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace wreck::sample {

// Cooks it now, and returns the bytes of its .wreck file.
std::vector<std::byte> cook_file(uint32_t lod_count = 1);

}  // namespace wreck::sample
