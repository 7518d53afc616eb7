#include "cook/shapes/slopes.hpp"

#include <unordered_map>

#include "cook/geometry/blend.hpp"
#include "runtime/base/random.hpp"

namespace wreck::cook {
namespace {

// For each shape, the offset's derivative along x, y and z, summed by area.
struct Gradient {
    std::array<std::array<Vec3, 3>, max_shapes> sums{};
    float area = 0;

    Offsets along(Vec3 way) const {
        Offsets slopes;
        for (size_t shape = 0; shape < max_shapes && area > 0; ++shape) {
            const auto& by_axis = sums[shape];
            slopes[shape] = (by_axis[0] * way.x + by_axis[1] * way.y + by_axis[2] * way.z) / area;
        }
        return slopes;
    }
};

uint64_t smoothing_key(const Panel& panel, size_t vertex) {
    const Mesh& mesh = panel.mesh;
    uint64_t key = scramble(uint64_t{mesh.part} << 32 | panel.facets[vertex]) + mesh.conditions;
    for (size_t axis = 0; axis < 3; ++axis) {
        const auto normal = static_cast<uint64_t>(mesh.normals[vertex][axis] * 16 + 16.5F);
        const uint32_t position = std::bit_cast<uint32_t>(mesh.positions[vertex][axis] + 0.0F);
        key = scramble(key ^ (normal << 32 | position));
    }
    return key;
}

void add_triangle(const Mesh& mesh, Triple t, std::span<const uint32_t> groups,
                  std::vector<Gradient>& gradients) {
    const Vec3 first = mesh.positions[t[1]] - mesh.positions[t[0]];
    const Vec3 second = mesh.positions[t[2]] - mesh.positions[t[0]];
    const float area = length(cross(first, second));
    if (area < 1e-14F) return;
    // The gradients of the two barycentric coordinates, times the area.
    const Vec3 normal = cross(first, second) / area;
    const Vec3 towards_first = cross(second, normal);
    const Vec3 towards_second = cross(normal, first);
    for (const uint32_t corner : t) {
        Gradient& gradient = gradients[groups[corner]];
        gradient.area += area;
        for (size_t shape = 0; shape < max_shapes && !mesh.shapes[shape].empty(); ++shape) {
            const std::vector<Vec3>& offsets = mesh.shapes[shape];
            for (size_t axis = 0; axis < 3; ++axis) {
                gradient.sums[shape][axis] +=
                    (offsets[t[1]] - offsets[t[0]]) * towards_first[axis] +
                    (offsets[t[2]] - offsets[t[0]]) * towards_second[axis];
            }
        }
    }
}

}  // namespace

void complete_tangents(Mesh& mesh) {
    mesh.tangents.resize(mesh.positions.size(), {0, 0, 1, 1});
    for (size_t i = 0; i < mesh.tangents.size(); ++i) {
        const Vec4 given = mesh.tangents[i];
        const Vec3 normal = mesh.normals[i];
        Vec3 tangent{given.x, given.y, given.z};
        if (std::abs(dot(tangent, normal)) > 1e-5F || std::abs(dot(tangent, tangent) - 1) > 1e-5F) {
            tangent = normalize(tangent);
            tangent -= normal * dot(tangent, normal);
            tangent = length(tangent) > 0.05F ? normalize(tangent) : perpendicular(normal);
        }
        mesh.tangents[i] = {tangent.x, tangent.y, tangent.z, given.w < 0 ? -1.0F : 1.0F};
    }
}

void find_slopes(std::span<Panel> panels) {
    std::unordered_map<uint64_t, uint32_t> known;
    std::vector<std::vector<uint32_t>> groups(panels.size());
    for (size_t i = 0; i < panels.size(); ++i) {
        for (size_t vertex = 0; vertex < panels[i].mesh.positions.size(); ++vertex) {
            const auto next = static_cast<uint32_t>(known.size());
            groups[i].push_back(
                known.try_emplace(smoothing_key(panels[i], vertex), next).first->second);
        }
    }
    std::vector<Gradient> gradients(known.size());
    for (size_t i = 0; i < panels.size(); ++i) {
        const Mesh& mesh = panels[i].mesh;
        for (size_t t = 0; t < mesh.indices.size() / 3; ++t) {
            add_triangle(mesh, triangle_of(mesh, t), groups[i], gradients);
        }
    }
    for (size_t i = 0; i < panels.size(); ++i) {
        Panel& panel = panels[i];
        for (size_t vertex = 0; vertex < groups[i].size(); ++vertex) {
            const Vec4 t = panel.mesh.tangents[vertex];
            const Vec3 tangent{t.x, t.y, t.z};
            const Gradient& gradient = gradients[groups[i][vertex]];
            panel.tangent_slopes.push_back(gradient.along(tangent));
            panel.bitangent_slopes.push_back(
                gradient.along(cross(panel.mesh.normals[vertex], tangent)));
        }
    }
}

}  // namespace wreck::cook
