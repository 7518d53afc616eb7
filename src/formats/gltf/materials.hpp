// Reads materials, textures and images. Private to this module.
#pragma once

#include <functional>

#include "formats/gltf/document.hpp"
#include "formats/gltf/quantization.hpp"

namespace wreck::formats::gltf {

// The file's TEXCOORD sets that become a mesh's uv0 and uv1.
using UvSets = std::array<int, 2>;

struct Materials {
    cook::Preview preview;  // the file's materials in order, then one for meshes without
    std::vector<UvSets> uv_sets;
    std::vector<size_t> uv_sets_needed;  // 0 to 2
    std::vector<UvRanges> uv_ranges;
};

Materials read_materials(Document& document, cook::Warnings& warnings);

// The file's TEXCOORD set that a texture reference reads.
int uv_set_of(const Json& use);

cook::TextureUse texture_use(const Json& use);

// Visits each texture reference in a material's JSON, those of its extensions too, and removes
// the ones for which `keep` is false.
void filter_texture_uses(Json& material, const std::function<bool(Json& use)>& keep);

}  // namespace wreck::formats::gltf
