// Matches two meshes by how their triangles connect. One corner paired with another fixes every
// neighbour in turn, so the work is in choosing that first pair.
#include <algorithm>
#include <map>
#include <numeric>

#include "cook/crash_mesh/match.hpp"
#include "runtime/base/random.hpp"

namespace wreck::cook {

namespace {

constexpr size_t seeds_per_patch = 4;
constexpr size_t partners_per_seed = 24;
constexpr size_t distinctive_patch = 50;  // triangles; a smaller one may match by chance
constexpr float least_coverage = 0.7F;
constexpr float farthest_move = 0.3F;  // of the surface's size, root mean square

uint32_t next(uint32_t corner) { return corner - corner % 3 + (corner + 1) % 3; }

// A corner stands for the edge that leaves it.
struct Graph {
    std::vector<uint32_t> point;  // by corner
    std::vector<uint32_t>
        opposite;                   // by corner: the same edge in the neighbour, if it has just one
    std::vector<uint32_t> valence;  // by point
    std::vector<uint64_t> label;    // by corner: a hash of the valences around it
    std::vector<uint32_t> patch;    // by triangle
    std::vector<std::vector<uint32_t>> patches;  // their triangles
};

void find_opposites(Graph& graph) {
    const auto key = [&](uint32_t corner) {
        const auto [low, high] = std::minmax(graph.point[corner], graph.point[next(corner)]);
        return uint64_t{low} << 32 | high;
    };
    std::vector<std::pair<uint64_t, uint32_t>> edges;
    for (uint32_t c = 0; c < graph.point.size(); ++c) edges.emplace_back(key(c), c);
    std::ranges::sort(edges);
    graph.opposite.assign(edges.size(), WRECK_NONE);
    for (size_t begin = 0, end = 0; begin < edges.size(); begin = end) {
        while (end < edges.size() && edges[end].first == edges[begin].first) ++end;
        const uint32_t a = edges[begin].second;
        const uint32_t b = edges[end - 1].second;
        if (end - begin != 2 || graph.point[a] == graph.point[b]) continue;
        graph.opposite[a] = b;
        graph.opposite[b] = a;
    }
}

void label_corners(Graph& graph) {
    std::vector<uint64_t> labels(graph.valence.begin(), graph.valence.end());
    for (int ring = 0; ring < 2; ++ring) {
        std::vector<uint64_t> wider = labels;
        for (uint32_t c = 0; c < graph.point.size(); ++c) {
            wider[graph.point[c]] += scramble(scramble(labels[graph.point[next(c)]]) +
                                              labels[graph.point[next(next(c))]]);
        }
        labels = std::move(wider);
    }
    for (uint32_t c = 0; c < graph.point.size(); ++c) {
        graph.label.push_back(
            scramble(scramble(labels[graph.point[c]]) + labels[graph.point[next(c)]]));
    }
}

Graph graph_of(const Surface& surface) {
    Graph graph;
    graph.valence.resize(surface.positions.size());
    for (size_t t = 0; t < surface.triangles.size(); ++t) {
        const Triple p = surface.points_of(t);
        if (p[0] == p[1] || p[1] == p[2] || p[2] == p[0]) continue;
        graph.point.insert(graph.point.end(), p.begin(), p.end());
        for (const uint32_t point : p) ++graph.valence[point];
    }
    find_opposites(graph);
    label_corners(graph);
    Groups groups(graph.point.size() / 3);
    for (uint32_t c = 0; c < graph.point.size(); ++c) {
        if (graph.opposite[c] != WRECK_NONE) groups.join(c / 3, graph.opposite[c] / 3);
    }
    for (uint32_t t = 0; t < graph.point.size() / 3; ++t) {
        const uint32_t first = groups.of(t);
        if (first == t) graph.patches.emplace_back();
        graph.patch.push_back(first == t ? static_cast<uint32_t>(graph.patches.size() - 1)
                                         : graph.patch[first]);
        graph.patches[graph.patch[t]].push_back(t);
    }
    return graph;
}

struct Growth {
    std::vector<std::pair<uint32_t, uint32_t>> points;  // pristine, crashed
    size_t triangles = 0;
    float error = 0;  // root mean square distance from where the points were expected
    uint32_t crashed_patch = WRECK_NONE;
};

struct Matcher {
    const Surface& pristine;
    const Surface& crashed;
    Graph from = graph_of(pristine), to = graph_of(crashed);
    std::vector<Vec3> expected = pristine.positions;
    std::vector<std::pair<uint64_t, uint32_t>> by_label;  // the crashed corners, sorted
    std::vector<bool> taken = std::vector<bool>(to.patches.size());
    // Scratch space for grow(), clear between calls.
    std::vector<uint32_t> partner = std::vector<uint32_t>(pristine.positions.size(), WRECK_NONE);
    std::vector<bool> claimed = std::vector<bool>(crashed.positions.size());
    std::vector<bool> visited = std::vector<bool>(from.patch.size());
    // Thousands of identical patches make the search quadratic; what is left goes by surface.
    size_t effort_left = 200'000'000 + 200 * from.point.size();

    void spend(size_t effort) { effort_left -= std::min(effort_left, effort); }
};

// Spreads from one pair of corners, stopping wherever the two meshes differ.
Growth grow(Matcher& m, uint32_t seed, uint32_t crashed_seed) {
    Growth growth{.crashed_patch = m.to.patch[crashed_seed / 3]};
    const auto pair_up = [&](uint32_t corner, uint32_t crashed_corner) {
        const uint32_t a = m.from.point[corner];
        const uint32_t b = m.to.point[crashed_corner];
        if (m.partner[a] != WRECK_NONE) return m.partner[a] == b;
        if (m.claimed[b] || m.from.valence[a] != m.to.valence[b]) return false;
        m.partner[a] = b;
        m.claimed[b] = true;
        growth.points.emplace_back(a, b);
        return true;
    };
    std::vector<std::pair<uint32_t, uint32_t>> queue{{seed, crashed_seed}};
    for (size_t i = 0; i < queue.size(); ++i) {
        auto [a, b] = queue[i];
        if (m.visited[a / 3] || !pair_up(a, b) || !pair_up(next(a), next(b)) ||
            !pair_up(next(next(a)), next(next(b)))) {
            continue;
        }
        m.visited[a / 3] = true;
        ++growth.triangles;
        for (int side = 0; side < 3; ++side, a = next(a), b = next(b)) {
            if (m.from.opposite[a] == WRECK_NONE || m.to.opposite[b] == WRECK_NONE) continue;
            if (!m.visited[m.from.opposite[a] / 3]) {
                queue.emplace_back(m.from.opposite[a], m.to.opposite[b]);
            }
        }
    }
    for (const auto& entry : queue) m.visited[entry.first / 3] = false;
    double squares = 0;
    for (const auto& [a, b] : growth.points) {
        m.partner[a] = WRECK_NONE;
        m.claimed[b] = false;
        squares += square(distance(m.expected[a], m.crashed.positions[b]));
    }
    growth.error = std::sqrt(static_cast<float>(squares) /
                             static_cast<float>(std::max<size_t>(growth.points.size(), 1)));
    m.spend(queue.size());
    return growth;
}

auto corners_like(const Matcher& m, uint32_t corner) {
    return std::ranges::equal_range(m.by_label, m.from.label[corner], {},
                                    &std::pair<uint64_t, uint32_t>::first);
}

// The patch's corners that have the fewest lookalikes in the crashed mesh.
std::vector<uint32_t> choose_seeds(const Matcher& m, std::span<const uint32_t> patch) {
    std::vector<std::tuple<size_t, uint64_t, uint32_t>> ranked;
    for (const uint32_t triangle : patch) {
        for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
            const size_t count = corners_like(m, corner).size();
            if (count > 0) ranked.emplace_back(count, scramble(corner), corner);
        }
    }
    const auto end = ranked.begin() + std::min<ptrdiff_t>(std::ssize(ranked), seeds_per_patch);
    std::partial_sort(ranked.begin(), end, ranked.end());
    std::vector<uint32_t> seeds;
    for (auto seed = ranked.begin(); seed != end; ++seed) seeds.push_back(std::get<2>(*seed));
    return seeds;
}

std::vector<uint32_t> choose_partners(Matcher& m, uint32_t seed, size_t patch_size) {
    std::vector<std::pair<float, uint32_t>> ranked;
    const auto alike = corners_like(m, seed);
    m.spend(alike.size());
    for (const auto& [label, corner] : alike) {
        const uint32_t patch = m.to.patch[corner / 3];
        const auto [fewer, more] = std::minmax({m.to.patches[patch].size(), patch_size});
        if (m.taken[patch] || fewer * 10 < more * 9) continue;
        const auto away = [&](uint32_t a, uint32_t b) {
            return distance(m.expected[m.from.point[a]], m.crashed.positions[m.to.point[b]]);
        };
        ranked.emplace_back(away(seed, corner) + away(next(seed), next(corner)), corner);
    }
    const auto end = ranked.begin() + std::min<ptrdiff_t>(std::ssize(ranked), partners_per_seed);
    std::partial_sort(ranked.begin(), end, ranked.end());
    std::vector<uint32_t> partners;
    for (auto partner = ranked.begin(); partner != end; ++partner)
        partners.push_back(partner->second);
    return partners;
}

void match_patch(Matcher& m, std::span<const uint32_t> patch, Targets& targets) {
    // A symmetric patch fits in several ways, and the least movement tells which is meant.
    Growth best{.error = farthest_move * m.pristine.size()};
    for (const uint32_t seed : choose_seeds(m, patch)) {
        for (const uint32_t partner : choose_partners(m, seed, patch.size())) {
            if (m.effort_left == 0) return;
            Growth growth = grow(m, seed, partner);
            const float coverage =
                static_cast<float>(growth.triangles) / static_cast<float>(patch.size());
            if (coverage >= least_coverage && growth.error < best.error) best = std::move(growth);
        }
        if (best.triangles == patch.size()) break;
    }
    if (best.points.empty()) return;
    m.taken[best.crashed_patch] = true;
    for (const auto& [a, b] : best.points) {
        if (!targets[a]) targets[a] = m.crashed.positions[b];
    }
}

}  // namespace

void match_by_connections(const Surface& pristine, const Surface& crashed, Warp warp,
                          Targets& targets) {
    Matcher m{pristine, crashed};
    for (uint32_t c = 0; c < m.to.point.size(); ++c) m.by_label.emplace_back(m.to.label[c], c);
    std::ranges::sort(m.by_label);

    // Large patches whose size no other has cannot be mistaken, so they go first. They then say
    // where to look for the bolts and slats, which may have moved farther than they lie apart.
    std::map<size_t, size_t> patches_of_size;
    for (const auto& patch : m.from.patches) ++patches_of_size[patch.size()];
    std::vector<std::span<const uint32_t>> order(m.from.patches.begin(), m.from.patches.end());
    std::ranges::stable_sort(order, std::greater(), [&](std::span<const uint32_t> patch) {
        return static_cast<float>(patch.size()) /
               square(static_cast<float>(patches_of_size[patch.size()]));
    });

    const auto [fewer, more] = std::minmax({m.from.patch.size(), m.to.patch.size()});
    const bool same_mesh = fewer * 100 >= more * 97;
    size_t next_refit = 4;
    for (size_t i = 0; i < order.size() && m.effort_left > 0; ++i) {
        if (i == next_refit || i == 1) {
            if (i > 1) next_refit *= 4;
            warp.fit(pulls_of(pristine, targets));
            for (size_t v = 0; v < m.expected.size(); ++v) {
                m.expected[v] = pristine.positions[v] + warp.offset_at(pristine.positions[v]);
            }
        }
        if (same_mesh || order[i].size() >= distinctive_patch) match_patch(m, order[i], targets);
    }
}

}  // namespace wreck::cook
