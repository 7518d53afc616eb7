#include "formats/meshes/blending.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "formats/files/images.hpp"
#include "runtime/base/functions.hpp"

namespace wreck::formats {
namespace {

constexpr float nearly_opaque = 0.98F;
constexpr int samples_a_side = 6;  // of each triangle

int texel_of(float coordinate, int count) {
    const float repeated = coordinate - std::floor(coordinate);
    return std::isfinite(repeated)
               ? std::min(static_cast<int>(repeated * static_cast<float>(count)), count - 1)
               : 0;
}

bool has_clear_texel(const cook::Mesh& mesh, const cook::TextureUse& use, const Alpha& alpha) {
    const std::vector<Vec2>& uvs = use.uv_set == 0 ? mesh.uv0 : mesh.uv1;
    if (alpha.values.empty() || uvs.empty()) return false;
    const float cosine = exact::cos(use.rotation);
    const float sine = exact::sin(use.rotation);
    const auto is_clear = [&](size_t first, float s, float t) {
        const Vec2 a = uvs[mesh.indices[first]];
        const Vec2 b = uvs[mesh.indices[first + 1]];
        const Vec2 c = uvs[mesh.indices[first + 2]];
        const float u = use.scale.x * (a.x + s * (b.x - a.x) + t * (c.x - a.x));
        const float v = use.scale.y * (a.y + s * (b.y - a.y) + t * (c.y - a.y));
        const int x = texel_of(use.offset.x + cosine * u + sine * v, alpha.width);
        const int y = texel_of(use.offset.y + cosine * v - sine * u, alpha.height);
        return alpha.values[static_cast<size_t>(y * alpha.width + x)] < 255 * nearly_opaque;
    };
    const auto along = [](int step) {
        return (static_cast<float>(step) + 1.0F / 3) / samples_a_side;
    };
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        for (int i = 0; i < samples_a_side; ++i) {
            for (int j = 0; i + j < samples_a_side; ++j) {
                if (is_clear(first, along(i), along(j))) return true;
            }
        }
    }
    return false;
}

}  // namespace

void drop_needless_blending(cook::Scene& scene) {
    cook::Preview& preview = scene.preview;
    std::map<int, std::vector<const cook::Mesh*>> by_image;  // so that each is decoded once
    for (const cook::Mesh& mesh : scene.meshes) {
        const cook::Material& material = preview.materials[mesh.material];
        if (material.alpha_mode != cook::AlphaMode::blend || material.base_color.w < nearly_opaque)
            continue;
        const int texture = material.base_color_map.texture;
        by_image[texture < 0 ? -1 : preview.textures[static_cast<size_t>(texture)].image].push_back(
            &mesh);
    }
    std::map<uint32_t, bool> needs_it;  // by material
    for (const auto& [image, meshes] : by_image) {
        const Alpha alpha =
            image < 0 ? Alpha{} : decode_alpha(preview.images[static_cast<size_t>(image)]);
        for (const cook::Mesh* mesh : meshes) {
            needs_it[mesh->material] |=
                std::ranges::any_of(mesh->colors,
                                    [](Vec4 color) { return color.w < nearly_opaque; }) ||
                has_clear_texel(*mesh, preview.materials[mesh->material].base_color_map, alpha);
        }
    }
    for (const auto& [material, needed] : needs_it) {
        if (!needed) preview.materials[material].alpha_mode = cook::AlphaMode::opaque;
    }
}

}  // namespace wreck::formats
