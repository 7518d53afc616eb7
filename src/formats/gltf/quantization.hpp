// KHR_mesh_quantization stores UVs as small integers, and leaves it to each texture's transform to
// scale them back. A paint mask has no such transform, so the scaling is moved into the UVs.
// Private to this module.
#pragma once

#include <set>

#include "formats/gltf/document.hpp"

namespace wreck::formats::gltf {

// uv = offset + scale * stored
struct UvRange {
    Vec2 offset, scale{1, 1};
};
using UvRanges = std::map<int, UvRange>;  // by TEXCOORD set

// For each material, the sets that some primitive of it has quantised.
std::map<size_t, std::set<int>> quantized_uv_sets(const Document& document);

// Takes the ranges of those sets out of the material's texture transforms, so that it looks the
// same once restore_uvs() has put them into the UVs.
UvRanges take_uv_ranges(Json& material, const std::set<int>& sets);

void restore_uvs(std::span<Vec2> uvs, const UvRanges& ranges, int set);

}  // namespace wreck::formats::gltf
