#include "cook/geometry/mesh_tools.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "cook/geometry/blend.hpp"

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

}  // namespace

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
        {pick(mesh.shapes[0], chosen), pick(mesh.shapes[1], chosen), pick(mesh.shapes[2], chosen)},
        {},
        pick(mesh.sources, chosen)};
}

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

// A spatial hash. Cells are far wider than the tolerance, so that only a point close to a wall
// looks next door.
std::vector<uint32_t> weld(std::span<const Vec3> positions) {
    constexpr float cells_across = 16384;
    constexpr float tolerance = 1e-6F * cells_across;  // in cells
    Bounds bounds;
    for (const Vec3 p : positions) bounds.add(p);
    const float scale = cells_across / std::max(length(bounds.size()), 1e-20F);
    const auto key = [](Vec3 p) {
        return uint64_t(p.x + 1.37F) | uint64_t(p.y + 1.37F) << 16 | uint64_t(p.z + 1.37F) << 32;
    };
    std::unordered_multimap<uint64_t, uint32_t> filed;
    std::vector<uint32_t> first(positions.size());
    for (uint32_t i = 0; i < positions.size(); ++i) {
        const Vec3 p = (positions[i] - bounds.low) * scale;
        first[i] = i;
        const auto [begin, end] = filed.equal_range(key(p));
        for (auto other = begin; other != end; ++other) {
            if (distance(positions[other->second], positions[i]) * scale > tolerance) continue;
            first[i] = std::min(first[i], other->second);
        }
        if (first[i] != i) continue;
        std::array<uint64_t, 8> keys{};
        for (size_t c = 0; c < 8; ++c) {
            const Vec3 corner{c & 1 ? 1.0F : -1.0F, c & 2 ? 1.0F : -1.0F, c & 4 ? 1.0F : -1.0F};
            keys[c] = key(p + corner * tolerance);
            if (std::count(keys.data(), keys.data() + c, keys[c]) == 0) filed.emplace(keys[c], i);
        }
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
            faces.push_back(area_vector(mesh.positions, triangle_of(mesh, corners[end] / 3)));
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
            sums[mesh.indices[corner]] +=
                area_vector(mesh.positions, triangle_of(mesh, corner / 3));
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
