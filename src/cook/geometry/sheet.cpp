#include "cook/geometry/sheet.hpp"

#include <map>

#include "cook/geometry/algebra.hpp"
#include "cook/geometry/mesh_tools.hpp"

namespace wreck::cook {
namespace {

constexpr float edge_cosine = 0.6F;
constexpr float folded_below = 0.2F;  // the length of the mean normal when both skins are in it
constexpr float small_hole = 0.5F;    // of the longest outline

struct HalfEdge {
    uint32_t from, to, triangle;
    auto operator<=>(const HalfEdge&) const = default;
};

// Sorted, between welded vertices.
std::vector<HalfEdge> half_edges(std::span<const Triple> triangles,
                                 std::span<const uint32_t> welds) {
    std::vector<HalfEdge> edges;
    for (uint32_t t = 0; t < triangles.size(); ++t) {
        for (size_t i = 0; i < 3; ++i) {
            edges.push_back({welds[triangles[t][i]], welds[triangles[t][(i + 1) % 3]], t});
        }
    }
    std::ranges::sort(edges);
    return edges;
}

std::span<const HalfEdge> facing(std::span<const HalfEdge> edges, const HalfEdge& edge) {
    return {std::ranges::lower_bound(edges, HalfEdge{edge.to, edge.from, 0}),
            std::ranges::upper_bound(edges, HalfEdge{edge.to, edge.from, WRECK_NONE})};
}

std::vector<std::vector<Triple>> smooth_patches(const Mesh& mesh, std::span<const Triple> triangles,
                                                std::span<const uint32_t> welds) {
    std::vector<Vec3> normals;
    for (const Triple t : triangles) {
        // A sliver's own normal is mostly rounding error.
        const Vec3 area = area_vector(mesh.positions, t);
        const float side = distance(mesh.positions[t[0]], mesh.positions[t[1]]);
        const bool sliver = length(area) < 1e-4F * side * side;
        normals.push_back(sliver ? mesh.normals[t[0]] : normalize(area));
    }
    const std::vector<HalfEdge> edges = half_edges(triangles, welds);
    Groups groups(triangles.size());
    for (const HalfEdge& edge : edges) {
        for (const HalfEdge& other : facing(edges, edge)) {
            if (dot(normals[edge.triangle], normals[other.triangle]) < edge_cosine) continue;
            groups.join(edge.triangle, other.triangle);
        }
    }
    std::map<uint32_t, std::vector<Triple>> members;
    for (uint32_t t = 0; t < triangles.size(); ++t) members[groups.of(t)].push_back(triangles[t]);
    std::vector<std::vector<Triple>> patches;
    for (auto& [group, patch] : members) patches.push_back(std::move(patch));
    return patches;
}

std::vector<std::vector<Vec3>> trace_outlines(const Mesh& mesh, std::span<const Triple> triangles,
                                              std::span<const uint32_t> welds) {
    const std::vector<HalfEdge> edges = half_edges(triangles, welds);
    std::multimap<uint32_t, uint32_t> open;
    for (const HalfEdge& edge : edges) {
        if (facing(edges, edge).empty()) open.emplace(edge.from, edge.to);
    }
    std::vector<std::vector<Vec3>> outlines;
    while (!open.empty()) {
        std::vector<Vec3>& outline = outlines.emplace_back();
        const uint32_t start = open.begin()->first;
        for (auto edge = open.begin(); edge != open.end();) {
            outline.push_back(mesh.positions[edge->first]);
            const uint32_t to = edge->second;
            open.erase(edge);
            edge = to == start ? open.end() : open.find(to);
        }
    }
    return outlines;
}

float perimeter(const std::vector<Vec3>& outline) {
    float sum = distance(outline.back(), outline.front());
    for (size_t i = 1; i < outline.size(); ++i) sum += distance(outline[i - 1], outline[i]);
    return sum;
}

// False for the slit that a T-junction leaves inside a pane.
bool encloses_anything(const std::vector<Vec3>& outline) {
    Vec3 area;
    for (size_t i = 2; i < outline.size(); ++i) {
        area += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    }
    return length(area) > 1e-3F * square(perimeter(outline));
}

Sheet describe(const Mesh& mesh, std::vector<Triple> triangles, std::span<const uint32_t> welds) {
    Sheet sheet{std::move(triangles)};
    for (const Triple t : sheet.triangles) {
        const Vec3 area = area_vector(mesh.positions, t);
        sheet.area += length(area);
        sheet.normal += area;
        sheet.center += blend(mesh.positions, {t, Vec3{1, 1, 1} / 3}) * length(area);
    }
    if (sheet.area == 0) return sheet;
    sheet.normal = sheet.normal / sheet.area;
    sheet.center = sheet.center / sheet.area;
    sheet.outlines = trace_outlines(mesh, sheet.triangles, welds);
    std::erase_if(sheet.outlines, [](const auto& o) { return !encloses_anything(o); });
    float longest = 0;
    for (const auto& outline : sheet.outlines) longest = std::max(longest, perimeter(outline));
    std::erase_if(sheet.outlines,
                  [=](const auto& o) { return perimeter(o) < small_hole * longest; });
    float total = 0;
    for (const auto& outline : sheet.outlines) total += perimeter(outline);
    sheet.width = total > 0 ? 2 * sheet.area / total : 0;
    return sheet;
}

}  // namespace

Vec3 facing_axis(std::span<const Vec3> positions, std::span<const Triple> triangles) {
    std::vector<Vec3> areas;
    for (const Triple t : triangles) areas.push_back(area_vector(positions, t));
    return principal_axis(areas);
}

std::vector<Sheet> find_sheets(const Mesh& mesh) {
    const std::vector<uint32_t> welds = weld(mesh.positions);
    std::vector<Triple> triangles;
    for (size_t i = 0; i < mesh.indices.size() / 3; ++i) {
        const Triple t = triangle_of(mesh, i);
        const bool distinct =
            welds[t[0]] != welds[t[1]] && welds[t[1]] != welds[t[2]] && welds[t[2]] != welds[t[0]];
        if (distinct) triangles.push_back(t);
    }
    std::vector<Sheet> sheets;
    for (std::vector<Triple>& patch : smooth_patches(mesh, triangles, welds)) {
        Sheet sheet = describe(mesh, std::move(patch), welds);
        // A band of glass right round a cabin has no mean normal either, but it has two outlines.
        if (length(sheet.normal) >= folded_below || sheet.outlines.size() > 1) {
            sheets.push_back(std::move(sheet));
            continue;
        }
        const Vec3 axis = facing_axis(mesh.positions, sheet.triangles);
        for (const float side : {1.0F, -1.0F}) {
            std::vector<Triple> skin = sheet.triangles;
            std::erase_if(skin, [&](Triple t) {
                return side * dot(normalize(area_vector(mesh.positions, t)), axis) < 0.05F;
            });
            for (std::vector<Triple>& part : smooth_patches(mesh, skin, welds)) {
                sheets.push_back(describe(mesh, std::move(part), welds));
            }
        }
    }
    std::erase_if(sheets, [](const Sheet& sheet) { return sheet.outlines.empty(); });
    std::ranges::stable_sort(sheets, std::greater{}, &Sheet::area);
    return sheets;
}

}  // namespace wreck::cook
