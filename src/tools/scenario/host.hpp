// wreck/host.hpp with the runtime's own vectors, for the command, the tests and the benchmarks.
#pragma once

#include <wreck/host.hpp>

#include "runtime/base/space.hpp"

namespace wreck::host {

// Throws if the LOD lacks the attribute.
template <typename T = Vec3>
std::vector<T> attribute_of(const wreck_asset* asset, uint32_t attribute, uint32_t lod = 0) {
    std::vector<T> values = read_attribute<T>(asset, lod, attribute);
    if (values.size() != lod_of(asset, lod).vertex_count) check(WRECK_ERROR_NOT_AVAILABLE);
    return values;
}

}  // namespace wreck::host
