// Each triangle's direction of rising U is laid into the plane of each corner's normal, and counts
// by that corner's angle. Corners share their sum if they have the same position, normal, UV and
// mirroring, however the mesh happens to be indexed.
#include "cook/geometry/tangents.hpp"

#include <map>
#include <numeric>

#include "cook/geometry/mesh_tools.hpp"
#include "runtime/base/functions.hpp"

namespace wreck::cook {
namespace {

struct Sum {
    Vec3 direction;
    float angle = 0;
};

// For each vertex, the first that is the same to a normal map.
std::vector<uint32_t> find_twins(const Mesh& mesh, std::span<const Vec2> uvs) {
    std::map<std::array<float, 8>, uint32_t> seen;
    std::vector<uint32_t> twins;
    for (uint32_t i = 0; i < uvs.size(); ++i) {
        const Vec3 p = mesh.positions[i];
        const Vec3 n = mesh.normals[i];
        twins.push_back(
            seen.try_emplace({p.x, p.y, p.z, n.x, n.y, n.z, uvs[i].x, uvs[i].y}, i).first->second);
    }
    return twins;
}

// Twice the signed area in UV: negative where the texture is mirrored.
float uv_area(std::span<const Vec2> uvs, const uint32_t* corners) {
    const Vec2 a = uvs[corners[0]], b = uvs[corners[1]], c = uvs[corners[2]];
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// By twin, and by whether the triangle is mirrored.
std::vector<std::array<Sum, 2>> sum_corners(const Mesh& mesh, std::span<const Vec2> uvs,
                                            std::span<const uint32_t> twins) {
    std::vector<std::array<Sum, 2>> sums(uvs.size());
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        const uint32_t* corners = &mesh.indices[first];
        const float area = uv_area(uvs, corners);
        if (area == 0) continue;
        for (size_t i = 0; i < 3; ++i) {
            const uint32_t at = corners[i], next = corners[(i + 1) % 3],
                           last = corners[(i + 2) % 3];
            const auto flat = [normal = mesh.normals[at]](Vec3 v) {
                v = normalize(v);
                return normalize(v - normal * dot(normal, v));
            };
            const Vec3 a = mesh.positions[next] - mesh.positions[at];
            const Vec3 b = mesh.positions[last] - mesh.positions[at];
            const Vec3 along_u = normalize(a * ((uvs[last].y - uvs[at].y) / area) -
                                           b * ((uvs[next].y - uvs[at].y) / area));
            const float angle = atan2(length(cross(flat(a), flat(b))), dot(flat(a), flat(b)));
            if (!is_finite(along_u) || !(angle > 0)) continue;
            Sum& sum = sums[twins[at]][area < 0 ? 1 : 0];
            sum.direction += flat(along_u) * angle;
            sum.angle += angle;
        }
    }
    return sums;
}

}  // namespace

std::vector<uint32_t> add_missing_tangents(Mesh& mesh, const Material& material, bool may_split) {
    // In glTF, V runs down the picture and green points up it.
    const float green = material.normal_map.texture >= 0 ? -1 : material.host_normal_map;
    const std::span<const Vec2> uvs = material.normal_map.uv_set == 0 ? mesh.uv0 : mesh.uv1;
    if (green == 0 || uvs.empty() || !mesh.tangents.empty()) return {};
    const std::vector<uint32_t> twins = find_twins(mesh, uvs);
    const std::vector<std::array<Sum, 2>> sums = sum_corners(mesh, uvs, twins);
    const auto is_mirrored = [&](uint32_t vertex) {
        return sums[twins[vertex]][1].angle > sums[twins[vertex]][0].angle;
    };
    const auto tangent_of = [&](uint32_t vertex, bool mirrored) {
        const Vec3 t = normalize(sums[twins[vertex]][mirrored ? 1 : 0].direction,
                                 perpendicular(mesh.normals[vertex]));
        return Vec4{t.x, t.y, t.z, mirrored ? -green : green};
    };

    const size_t count = uvs.size();
    std::vector<Vec4> tangents;
    for (uint32_t i = 0; i < count; ++i) tangents.push_back(tangent_of(i, is_mirrored(i)));
    std::vector<uint32_t> vertices(count);
    std::iota(vertices.begin(), vertices.end(), 0U);
    std::vector<uint32_t> copies(count, WRECK_NONE);
    std::vector<uint32_t> indices = mesh.indices;
    for (size_t corner = 0; may_split && corner < indices.size(); ++corner) {
        const float area = uv_area(uvs, &mesh.indices[corner - corner % 3]);
        const uint32_t vertex = indices[corner];
        if (area == 0 || (area < 0) == is_mirrored(vertex)) continue;
        if (copies[vertex] == WRECK_NONE) {
            copies[vertex] = static_cast<uint32_t>(vertices.size());
            vertices.push_back(vertex);
            tangents.push_back(tangent_of(vertex, area < 0));
        }
        indices[corner] = copies[vertex];
    }
    mesh = pick_vertices(mesh, vertices);
    mesh.indices = std::move(indices);
    mesh.tangents = std::move(tangents);
    return {vertices.begin() + static_cast<std::ptrdiff_t>(count), vertices.end()};
}

}  // namespace wreck::cook
