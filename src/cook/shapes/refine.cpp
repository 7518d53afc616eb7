#include "cook/shapes/refine.hpp"

#include <tuple>
#include <unordered_map>

#include "cook/geometry/blend.hpp"

namespace wreck::cook {
namespace {

constexpr float longest_skin_edge = 1.5F;  // cells
constexpr float longest_inner_edge = 3;
constexpr float shortest_cut = 0.15F;  // cells; a crease nearer a vertex than this goes through it
constexpr float nearest_cut = 0.1F;    // the same, as a share of the edge
constexpr float crease_tolerance = 0.1F;  // cells by which the skin may cut a corner
constexpr float hidden_tolerance = 0.6F;  // and more behind it, as a share of the depth
constexpr int crease_passes = 2;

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
        return too_long && shapes.envelope().exposure((a + b) * 0.5F) > 0.5F ? 0.5F : 0;
    });
}

void cut_creases(Panel& panel, const CrashShapes& shapes, float cell) {
    const Mesh& mesh = panel.mesh;
    // After the first pass, only edges with a new end are worth another look.
    size_t first_new = 0;
    for (int pass = 0; pass < crease_passes; ++pass) {
        const size_t count = mesh.positions.size();
        cut_edges(panel, [&](uint32_t from, uint32_t to) {
            const Vec3 a = mesh.positions[from];
            const Vec3 b = mesh.positions[to];
            const float span = distance(a, b) / cell;
            if (std::max(from, to) < first_new || span < 2 * shortest_cut) return 0.0F;
            const float depth = shapes.envelope().depth((a + b) * 0.5F);
            const float share =
                shapes.find_crease(a, b, crease_tolerance * cell + hidden_tolerance * depth);
            const float nearer = std::min(share, 1 - share);
            return nearer > nearest_cut && nearer * span > shortest_cut ? share : 0;
        });
        first_new = count;
    }
}

}  // namespace wreck::cook
