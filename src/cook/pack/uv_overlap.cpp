#include "cook/pack/uv_overlap.hpp"

#include "cook/geometry/blend.hpp"
#include "cook/model/names.hpp"
#include "runtime/mask/claims.hpp"

namespace wreck::cook {
namespace {

constexpr int map_side = 512;
constexpr float tolerance_of_length = 0.03F;  // about a cell and a half of the field
constexpr float least_share_to_mention = 0.05F;

// By area on the car.
float overlapping_share(const Model& model, uint32_t material, float tolerance) {
    std::vector<uint32_t> texels(size_t{map_side} * map_side);
    const mask::Claims claims{map_side, map_side, texels};
    std::vector<mask::UvTriangle> triangles;
    for (const Mesh& mesh : model.meshes) {
        if (mesh.material != material || mesh.lod != 0 || mesh.uv0.empty()) continue;
        for (size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
            mask::UvTriangle triangle;
            for (size_t i = 0; i < 3; ++i) {
                triangle.uv[i] = mesh.uv0[mesh.indices[first + i]];
                triangle.rest[i] = mesh.positions[mesh.indices[first + i]];
            }
            triangles.push_back(claims.in_texels(triangle));
        }
    }
    mask::claim_texels(
        claims, static_cast<uint32_t>(triangles.size()),
        [&triangles](uint32_t i) { return triangles[i]; }, tolerance);
    float whole = 0;
    float overlapping = 0;
    for (const auto& [uv, rest] : triangles) {
        const float area = length(area_vector(rest[0], rest[1], rest[2]));
        const Vec2 middle{(uv[0].x + uv[1].x + uv[2].x) / 3, (uv[0].y + uv[1].y + uv[2].y) / 3};
        whole += area;
        if (claims.at(middle) == mask::shared) overlapping += area;
    }
    return whole > 0 ? overlapping / whole : 0;
}

}  // namespace

std::string describe_uv_overlap(const Model& model) {
    Bounds bounds;
    for (const Mesh& mesh : model.meshes) {
        for (const Vec3 position : mesh.positions) bounds.add(position);
    }
    std::string list;
    for (uint32_t i = 0; i < model.preview.materials.size(); ++i) {
        const Material& material = model.preview.materials[i];
        if (material.surface != WRECK_SURFACE_PAINT) continue;
        const float share = overlapping_share(model, i, bounds.size().z * tolerance_of_length);
        if (share < least_share_to_mention) continue;
        list += (list.empty() ? "" : ", ") + std::to_string(std::lround(share * 100)) + "% of " +
                in_quotes(material.name);
    }
    if (list.empty()) return list;
    return "UVs overlap on " + list +
           ", so a UV-space paint mask stays clean there; read paint from the vertices or the "
           "field texture, or give the paintwork unique UVs";
}

}  // namespace wreck::cook
