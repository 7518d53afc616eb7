#include "cook/shapes/refine.hpp"

#include <tuple>
#include <unordered_map>

#include "cook/geometry/blend.hpp"

namespace wreck::cook {
namespace {

constexpr float longest_skin_edge = 1.5F;  // cells
constexpr float longest_inner_edge = 3;
constexpr float shortest_cut = 0.12F;  // a crease nearer a vertex than this goes through it
constexpr float nearest_cut = 0.2F;    // the same, as a share of the edge

// The vertices that split edges, or WRECK_NONE for an edge that was left whole.
class EdgeSplits {
public:
    explicit EdgeSplits(Panel& panel) : panel_(panel) {}

    // `where(a, b)` gives the share of the way from a to b, or 0 to leave it.
    template <typename Where>
    uint32_t at(uint32_t a, uint32_t b, Where where) {
        const auto order = [this](uint32_t vertex) {
            const Vec3 p = panel_.mesh.positions[vertex];
            return std::tuple(p.x, p.y, p.z, vertex);
        };
        if (order(b) < order(a)) std::swap(a, b);
        const auto [entry, fresh] = splits_.try_emplace(uint64_t{a} << 32 | b, WRECK_NONE);
        const float share = fresh ? where(a, b) : 0;
        if (share > 0) {
            entry->second =
                add_vertex(panel_.mesh, panel_.mesh, {{a, b, b}, {1 - share, share, 0}});
            panel_.sources.push_back(panel_.sources[share > 0.5F ? b : a]);
        }
        return entry->second;
    }

private:
    Panel& panel_;
    std::unordered_map<uint64_t, uint32_t> splits_;
};

// Where the facet changes along an edge.
float find_crease(const CrashShapes& shapes, uint32_t part, Vec3 a, Vec3 b, uint32_t facet_of_a) {
    float low = 0;
    float high = 1;
    for (int step = 0; step < 7; ++step) {
        const float middle = (low + high) / 2;
        (shapes.facet(mix(a, b, middle), part) == facet_of_a ? low : high) = middle;
    }
    return (low + high) / 2;
}

// `cuts[i]` is the vertex on the edge from corner i to the next.
void subdivide(const Mesh& mesh, Triple t, Triple cuts, std::vector<uint32_t>& out) {
    const auto count = 3 - std::ranges::count(cuts, WRECK_NONE);
    // Turn it until the first edge is cut and, unless all are, the last is not.
    while (count % 3 != 0 && (cuts[0] == WRECK_NONE || cuts[2] != WRECK_NONE)) {
        std::ranges::rotate(t, t.begin() + 1);
        std::ranges::rotate(cuts, cuts.begin() + 1);
    }
    const auto [a, b, c] = t;
    const auto [ab, bc, ca] = cuts;
    const auto span = [&mesh](uint32_t from, uint32_t to) {
        return distance(mesh.positions[from], mesh.positions[to]);
    };
    if (count == 0) {
        out.insert(out.end(), {a, b, c});
    } else if (count == 1) {
        out.insert(out.end(), {a, ab, c, ab, b, c});
    } else if (count == 3) {
        out.insert(out.end(), {a, ab, ca, ab, b, bc, bc, c, ca, ab, bc, ca});
    } else if (span(a, bc) < span(ab, c)) {
        out.insert(out.end(), {ab, b, bc, a, ab, bc, a, bc, c});
    } else {
        out.insert(out.end(), {ab, b, bc, a, ab, c, ab, bc, c});
    }
}

void separate_facets(Panel& panel, const CrashShapes& shapes) {
    Mesh& mesh = panel.mesh;
    std::vector<std::optional<uint32_t>> first(mesh.positions.size());
    std::unordered_map<uint64_t, uint32_t> copies;
    panel.facets.assign(mesh.positions.size(), 0);
    for (size_t t = 0; t < mesh.indices.size(); t += 3) {
        const std::span corners(&mesh.indices[t], 3);
        const Vec3 sum =
            mesh.positions[corners[0]] + mesh.positions[corners[1]] + mesh.positions[corners[2]];
        const uint32_t facet = shapes.facet(sum / 3, mesh.part);
        for (uint32_t& corner : corners) {
            if (!first[corner]) first[corner] = panel.facets[corner] = facet;
            if (*first[corner] == facet) continue;
            const auto [copy, fresh] = copies.try_emplace(uint64_t{corner} << 32 | facet);
            if (fresh) {
                copy->second = add_vertex(mesh, mesh, {{corner, corner, corner}});
                mesh.normals.back() = mesh.normals[corner];
                panel.sources.push_back(panel.sources[corner]);
                panel.facets.push_back(facet);
            }
            corner = copy->second;
        }
    }
}

// `where(a, b)` is as for EdgeSplits. Each edge is cut at most once.
template <typename Where>
void cut_edges(Panel& panel, Where where) {
    EdgeSplits splits(panel);
    std::vector<uint32_t> done;
    for (size_t triangle = 0; triangle < panel.mesh.indices.size() / 3; ++triangle) {
        const Triple t = triangle_of(panel.mesh, triangle);
        const Triple cuts{splits.at(t[0], t[1], where), splits.at(t[1], t[2], where),
                          splits.at(t[2], t[0], where)};
        subdivide(panel.mesh, t, cuts, done);
    }
    panel.mesh.indices = std::move(done);
}

// Always the triangle's longest edge, which is what makes this end.
void halve_edges_over(Panel& panel, float limit) {
    Mesh& mesh = panel.mesh;
    const auto span = [&](uint32_t a, uint32_t b) {
        return distance(mesh.positions[a], mesh.positions[b]);
    };
    EdgeSplits splits(panel);
    std::vector<uint32_t> done;
    std::vector<Triple> pending;
    for (size_t triangle = 0; triangle < mesh.indices.size() / 3; ++triangle) {
        pending.push_back(triangle_of(mesh, triangle));
        while (!pending.empty()) {
            Triple t = pending.back();
            pending.pop_back();
            const std::array spans{span(t[0], t[1]), span(t[1], t[2]), span(t[2], t[0])};
            const auto* const longest = std::max_element(spans.data(), spans.data() + 3);
            if (*longest <= limit) {
                done.insert(done.end(), t.begin(), t.end());
                continue;
            }
            std::ranges::rotate(t, t.begin() + (longest - spans.data()));
            const uint32_t middle = splits.at(t[0], t[1], [](uint32_t, uint32_t) { return 0.5F; });
            pending.push_back({middle, t[1], t[2]});
            pending.push_back({t[0], middle, t[2]});
        }
        if (done.size() / 3 > 2 * max_triangles) {
            throw Error("splitting the long edges would make over " +
                        std::to_string(2 * max_triangles) +
                        " triangles; remove overlapping faces, or keep the vertices as they are");
        }
    }
    mesh.indices = std::move(done);
}

}  // namespace

void split_long_edges(Panel& panel, const CrashShapes& shapes, float cell) {
    halve_edges_over(panel, longest_inner_edge * cell);
    cut_edges(panel, [&](uint32_t from, uint32_t to) {
        const Vec3 a = panel.mesh.positions[from];
        const Vec3 b = panel.mesh.positions[to];
        const bool too_long = distance(a, b) > longest_skin_edge * cell;
        return too_long && shapes.exposure((a + b) * 0.5F) > 0.5F ? 0.5F : 0;
    });
}

void cut_creases(Panel& panel, const CrashShapes& shapes, float cell) {
    Mesh& mesh = panel.mesh;
    std::vector<uint32_t> facets;
    for (const Vec3 position : mesh.positions) facets.push_back(shapes.facet(position, mesh.part));
    cut_edges(panel, [&](uint32_t a, uint32_t b) {
        if (facets[a] == facets[b] || facets[a] == 0 || facets[b] == 0) return 0.0F;
        const float span = distance(mesh.positions[a], mesh.positions[b]) / cell;
        if (span < 2 * shortest_cut) return 0.0F;
        const float share =
            find_crease(shapes, mesh.part, mesh.positions[a], mesh.positions[b], facets[a]);
        const float nearer = std::min(share, 1 - share);
        return nearer > nearest_cut && nearer * span > shortest_cut ? share : 0;
    });
    separate_facets(panel, shapes);
}

}  // namespace wreck::cook
