#include "cook/geometry/mesh_tools.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace wreck::cook {

namespace {

constexpr float crease_cosine = 0.82F;  // 35 degrees
constexpr size_t largest_fan = 64;      // triangles around a point; more are left flat

template <typename T>
std::vector<T> pick(const std::vector<T>& values, std::span<const uint32_t> chosen) {
    std::vector<T> picked;
    if (values.empty()) return picked;
    picked.reserve(chosen.size());
    for (const uint32_t i : chosen) picked.push_back(values[i]);
    return picked;
}

Mesh pick_vertices(const Mesh& mesh, std::span<const uint32_t> chosen) {
    return {
        mesh.name,
        mesh.part,
        mesh.material,
        mesh.lod,
        mesh.conditions,
        pick(mesh.positions, chosen),
        pick(mesh.normals, chosen),
        pick(mesh.tangents, chosen),
        pick(mesh.uv0, chosen),
        pick(mesh.uv1, chosen),
        pick(mesh.colors, chosen),
        {pick(mesh.shapes[0], chosen), pick(mesh.shapes[1], chosen), pick(mesh.shapes[2], chosen)}};
}

// Twice the area of the triangle that a corner belongs to, along its normal.
Vec3 face_vector(const Mesh& mesh, size_t corner) {
    const uint32_t* t = &mesh.indices[corner - corner % 3];
    const Vec3 a = mesh.positions[t[0]];
    return cross(mesh.positions[t[1]] - a, mesh.positions[t[2]] - a);
}

}  // namespace

Bounds bounds_of(std::span<const Mesh> meshes) {
    Bounds bounds;
    for (const Mesh& mesh : meshes) {
        for (const Vec3 position : mesh.positions) bounds.add(position);
    }
    return bounds;
}

std::vector<uint32_t> compact_indices(std::vector<uint32_t>& indices) {
    std::vector<uint32_t> used;
    if (indices.empty()) return used;
    const auto [low, high] = std::ranges::minmax(indices);
    // A table is quicker, unless a few triangles pick from a vast shared array.
    if ((high - low) / 8 > indices.size()) {
        used = indices;
        std::ranges::sort(used);
        used.erase(std::unique(used.begin(), used.end()), used.end());
        for (uint32_t& i : indices) {
            i = static_cast<uint32_t>(std::ranges::lower_bound(used, i) - used.begin());
        }
        return used;
    }
    std::vector<uint32_t> renumbered(size_t{high} - low + 1, WRECK_NONE);
    for (const uint32_t i : indices) renumbered[i - low] = 0;
    for (uint32_t i = 0; i < renumbered.size(); ++i) {
        if (renumbered[i] == WRECK_NONE) continue;
        renumbered[i] = static_cast<uint32_t>(used.size());
        used.push_back(low + i);
    }
    for (uint32_t& i : indices) i = renumbered[i - low];
    return used;
}

Mesh with_triangles(const Mesh& mesh, std::vector<uint32_t> indices) {
    Mesh result = pick_vertices(mesh, compact_indices(indices));
    result.indices = std::move(indices);
    return result;
}

std::vector<uint32_t> weld(std::span<const Vec3> positions) {
    std::vector<uint32_t> order(positions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](uint32_t i) {
        return std::tuple(positions[i].x, positions[i].y, positions[i].z, i);
    });
    std::vector<uint32_t> first(positions.size());
    for (size_t i = 0; i < order.size(); ++i) {
        const bool repeat = i > 0 && positions[order[i]] == positions[order[i - 1]];
        first[order[i]] = repeat ? first[order[i - 1]] : order[i];
    }
    return first;
}

void make_creased_normals(Mesh& mesh) {
    const std::vector<uint32_t> point_of = weld(mesh.positions);
    const auto point = [&](uint32_t corner) { return point_of[mesh.indices[corner]]; };
    std::vector<uint32_t> corners(mesh.indices.size());
    std::iota(corners.begin(), corners.end(), 0);
    std::ranges::stable_sort(corners, {}, point);

    std::vector<uint32_t> sources;
    std::vector<uint32_t> indices(corners.size());
    std::vector<Vec3> normals;
    std::vector<Vec3> faces;
    for (size_t begin = 0, end = 0; begin < corners.size(); begin = end) {
        faces.clear();
        for (; end < corners.size() && point(corners[end]) == point(corners[begin]); ++end) {
            faces.push_back(face_vector(mesh, corners[end]));
        }
        const bool smooth = faces.size() <= largest_fan;
        const size_t first_vertex = sources.size();
        for (size_t i = begin; i < end; ++i) {
            const Vec3 own = normalize(faces[i - begin]);
            Vec3 sum;
            for (size_t k = 0; smooth && k < faces.size(); ++k) {
                if (dot(own, faces[k]) >= crease_cosine * length(faces[k])) sum += faces[k];
            }
            const Vec3 normal = normalize(sum, own);
            const uint32_t source = mesh.indices[corners[i]];
            size_t vertex = smooth ? first_vertex : sources.size();
            while (vertex < sources.size() &&
                   (sources[vertex] != source || normals[vertex] != normal)) {
                ++vertex;
            }
            if (vertex == sources.size()) {
                sources.push_back(source);
                normals.push_back(normal);
            }
            indices[corners[i]] = static_cast<uint32_t>(vertex);
        }
    }
    mesh = pick_vertices(mesh, sources);
    mesh.normals = std::move(normals);
    mesh.indices = std::move(indices);
}

void repair_normals(Mesh& mesh) {
    mesh.normals.resize(mesh.positions.size());
    for (Vec3& normal : mesh.normals) normal = normalize(normal);
    if (std::ranges::find(mesh.normals, Vec3{}) != mesh.normals.end()) {
        std::vector<Vec3> sums(mesh.positions.size());
        for (size_t corner = 0; corner < mesh.indices.size(); ++corner) {
            sums[mesh.indices[corner]] += face_vector(mesh, corner);
        }
        for (size_t i = 0; i < sums.size(); ++i) {
            if (mesh.normals[i] == Vec3{}) mesh.normals[i] = normalize(sums[i], {0, 1, 0});
        }
    }
    for (size_t i = 0; i < mesh.tangents.size(); ++i) {
        Vec4& t = mesh.tangents[i];
        const Vec3 unit = normalize({t.x, t.y, t.z}, perpendicular(mesh.normals[i]));
        t = {unit.x, unit.y, unit.z, t.w < 0 ? -1.0F : 1.0F};
    }
}

}  // namespace wreck::cook
