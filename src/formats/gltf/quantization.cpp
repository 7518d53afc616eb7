#include "formats/gltf/quantization.hpp"

#include <algorithm>
#include <charconv>

#include "formats/gltf/materials.hpp"
#include "runtime/base/functions.hpp"

namespace wreck::formats::gltf {
namespace {

constexpr const char* transform_name = "KHR_texture_transform";

float tiling_of(Vec2 scale) { return std::abs(scale.x * scale.y); }

// A transform is offset + R (scale * stored), and stored = (uv - range.offset) / range.scale. R
// turns (1, 0) into (cos, -sin).
void remove_range(Json& use, const UvRange& range) {
    const cook::TextureUse old = texture_use(use);
    const Vec2 scale{old.scale.x / range.scale.x, old.scale.y / range.scale.y};
    const Vec2 shift{scale.x * range.offset.x, scale.y * range.offset.y};
    const float c = old.rotation == 0 ? 1 : exact::cos(old.rotation);
    const float s = exact::sin(old.rotation);
    const Vec2 offset{old.offset.x - (c * shift.x + s * shift.y),
                      old.offset.y - (c * shift.y - s * shift.x)};
    use["texCoord"] = old.uv_set;
    use["extensions"][transform_name] = {{"offset", {offset.x, offset.y}},
                                         {"scale", {scale.x, scale.y}},
                                         {"rotation", old.rotation}};
    if (offset == Vec2{} && scale == Vec2{1, 1} && old.rotation == 0) {
        use["extensions"].erase(transform_name);
    }
}

}  // namespace

std::map<size_t, std::set<int>> quantized_uv_sets(const Document& document) {
    std::map<size_t, std::set<int>> sets;
    const Json& used = member(document.json, "extensionsUsed");
    if (std::find(used.begin(), used.end(), "KHR_mesh_quantization") == used.end()) return sets;
    constexpr std::string_view prefix = "TEXCOORD_";
    for (const tinygltf::Mesh& mesh : document.model.meshes) {
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            for (const auto& [name, index] : primitive.attributes) {
                if (primitive.material < 0 || !name.starts_with(prefix)) continue;
                const int type = checked(document.model.accessors, index, "accessor").componentType;
                if (type == TINYGLTF_COMPONENT_TYPE_FLOAT) continue;
                int set = 0;
                std::from_chars(name.data() + prefix.size(), name.data() + name.size(), set);
                sets[static_cast<size_t>(primitive.material)].insert(set);
            }
        }
    }
    return sets;
}

UvRanges take_uv_ranges(Json& material, const std::set<int>& sets) {
    // The artist's own tiling is multiplied in, so the texture that tiles least is nearest to the
    // range alone.
    UvRanges ranges;
    filter_texture_uses(material, [&](Json& json) {
        const cook::TextureUse use = texture_use(json);
        if (!sets.contains(use.uv_set) || tiling_of(use.scale) == 0) return true;
        if (!ranges.contains(use.uv_set) ||
            tiling_of(use.scale) < tiling_of(ranges[use.uv_set].scale)) {
            ranges[use.uv_set] = {use.rotation == 0 ? use.offset : Vec2{}, use.scale};
        }
        return true;
    });
    filter_texture_uses(material, [&](Json& use) {
        const auto range = ranges.find(uv_set_of(use));
        if (range != ranges.end()) remove_range(use, range->second);
        return true;
    });
    return ranges;
}

void restore_uvs(std::span<Vec2> uvs, const UvRanges& ranges, int set) {
    const auto found = ranges.find(set);
    if (found == ranges.end()) return;
    const auto [offset, scale] = found->second;
    for (Vec2& uv : uvs) uv = {offset.x + scale.x * uv.x, offset.y + scale.y * uv.y};
}

}  // namespace wreck::formats::gltf
