// The simplest fracture: each triangle of the surface becomes the base of a tetrahedron.
#include <map>
#include <queue>

#include "cook/fracture/chunks.hpp"
#include "cook/geometry/mesh_tools.hpp"

namespace wreck::cook::fracture {
namespace {

constexpr float height_per_side = 0.4F;  // of sqrt(area): low enough to stay inside a square corner

struct Base {
    float area = 0;
    uint32_t order = 0;  // settles ties alike on every platform
    std::array<Vec3, 3> corners;
    Origin origin;
    const Shape* body = nullptr;

    bool operator<(const Base& b) const {
        return std::pair(area, order) < std::pair(b.area, b.order);
    }
};

struct LoopEdge {
    Vec3 wings;  // the sum of the points that face it
    int faces = 0;
};
using LoopEdges = std::map<std::pair<uint32_t, uint32_t>, LoopEdge>;

// Loop's rule for old points, with Warren's weights. A border is smoothed as a curve on its own.
std::vector<Vec3> relaxed(std::span<const Vec3> points, const LoopEdges& edges) {
    struct Ring {
        Vec3 sum;
        float count = 0;
    };
    std::vector<Ring> all(points.size()), border(points.size());
    for (const auto& [ends, edge] : edges) {
        for (const auto& [here, there] : {ends, std::pair(ends.second, ends.first)}) {
            Ring& ring = (edge.faces == 2 ? all : border)[here];
            ring = {ring.sum + points[there], ring.count + 1};
        }
    }
    std::vector<Vec3> moved(points.begin(), points.end());
    for (size_t p = 0; p < points.size(); ++p) {
        if (border[p].count == 2) {
            moved[p] = mix(points[p], border[p].sum / 2, 0.25F);
        } else if (border[p].count == 0 && all[p].count > 0) {
            const float pull = all[p].count == 3 ? 9.0F / 16 : 3.0F / 8;
            moved[p] = mix(points[p], all[p].sum / all[p].count, pull);
        }
    }
    return moved;
}

void smooth_normals(Mesh& mesh) {
    const std::vector<uint32_t> welds = weld(mesh.positions);
    std::vector<Vec3> sums(welds.size());
    for (size_t t = 0; t < mesh.indices.size() / 3; ++t) {
        const Triple corners = triangle_of(mesh, t);
        for (const uint32_t v : corners) sums[welds[v]] += area_vector(mesh.positions, corners);
    }
    for (size_t v = 0; v < welds.size(); ++v) {
        mesh.normals[v] = normalize(sums[welds[v]], mesh.normals[v]);
    }
}

Chunk raise(const Base& base) {
    const auto [a, b, c] = base.corners;
    const Vec3 center = (a + b + c) / 3, inward = normalize(area_vector(a, c, b));
    float height = height_per_side * std::sqrt(base.area);
    if (const auto exit = first_crossing(*base.body, center, inward)) {
        height = std::min(height, exit->distance / 2);
    }
    const Shape shape{{a, b, c, center + inward * height},
                      {{{0, 1, 2}, base.origin},
                       {{1, 0, 3}, {Origin::crack, 0}},
                       {{2, 1, 3}, {Origin::crack, 1}},
                       {{0, 2, 3}, {Origin::crack, 2}}}};
    return {shape, shape.points};
}

}  // namespace

void subdivide_smoothly(Source& source) {
    Mesh& mesh = source.mesh;
    const std::vector<Vec3> old = mesh.positions;
    const std::vector<uint32_t> welds = weld(old);
    LoopEdges edges;
    for (size_t t = 0; t < source.materials.size(); ++t) {
        const Triple v = triangle_of(mesh, t);
        for (size_t i = 0; i < 3; ++i) {
            LoopEdge& edge = edges[std::minmax(welds[v[i]], welds[v[(i + 1) % 3]])];
            edge = {edge.wings + old[v[(i + 2) % 3]], edge.faces + 1};
        }
    }
    std::vector<uint32_t> indices, materials;
    for (size_t t = 0; t < source.materials.size(); ++t) {
        const Triple v = triangle_of(mesh, t);
        Triple m{};
        for (size_t i = 0; i < 3; ++i) {
            const uint32_t a = v[i], b = v[(i + 1) % 3];
            m[i] = add_vertex(mesh, mesh, {{a, b, b}, {0.5F, 0.5F, 0}});
            const LoopEdge& edge = edges.at(std::minmax(welds[a], welds[b]));
            if (edge.faces == 2) mesh.positions[m[i]] = (old[a] + old[b]) * 0.375F + edge.wings / 8;
        }
        indices.insert(indices.end(),
                       {v[0], m[0], m[2], v[1], m[1], m[0], v[2], m[2], m[1], m[0], m[1], m[2]});
        materials.insert(materials.end(), 4, source.materials[t]);
    }
    const std::vector<Vec3> moved = relaxed(old, edges);
    for (size_t v = 0; v < old.size(); ++v) mesh.positions[v] = moved[welds[v]];
    mesh.indices = std::move(indices);
    source.materials = std::move(materials);
    smooth_normals(mesh);
}

std::vector<Chunk> make_tetrahedra(std::span<const Shape> bodies, size_t count, float min_area) {
    std::priority_queue<Base> bases;
    uint32_t made = 0;
    const auto add = [&](std::array<Vec3, 3> corners, Origin origin, const Shape* body) {
        const float area = length(area_vector(corners, {0, 1, 2}));
        if (area > std::max(min_area, 1e-9F)) bases.push({area, made++, corners, origin, body});
    };
    for (const Shape& body : bodies) {
        for (const auto& [p, origin] : body.facets) {
            if (origin.kind != Origin::outside) continue;
            add({body.points[p[0]], body.points[p[1]], body.points[p[2]]}, origin, &body);
        }
    }
    while (!bases.empty() && bases.size() < count && bases.top().area > 2.01F * min_area) {
        const Base base = bases.top();
        bases.pop();
        const auto [a, b, c] = longest_edge_first(base.corners, {0, 1, 2});
        const Vec3 middle = mix(base.corners[a], base.corners[b], 0.5F);
        add({base.corners[a], middle, base.corners[c]}, base.origin, base.body);
        add({middle, base.corners[b], base.corners[c]}, base.origin, base.body);
    }
    std::vector<Chunk> chunks;
    for (; !bases.empty() && chunks.size() < count; bases.pop())
        chunks.push_back(raise(bases.top()));
    return chunks;
}

}  // namespace wreck::cook::fracture
