// Half-edge collapses, ranked by Garland and Heckbert's quadric error: each vertex sums the squared
// distances to the planes of the triangles, and of the borders, that it has come to stand for.
#include "cook/geometry/decimate.hpp"

#include <queue>
#include <tuple>

namespace wreck::cook {
namespace {

constexpr float border_weight = 1;      // of the longest edge: the width that a border counts as
constexpr double evenness = 2e-4;       // the price of length, which keeps triangles alike in size
constexpr float least_upright = 0.35F;  // cosine of the most that a collapse may tilt a triangle

// The upper half of the symmetric matrix that sums weight * plane * plane^T.
struct Quadric {
    std::array<double, 10> terms{};

    void add_plane(Vec3 normal, Vec3 point, double weight) {
        const std::array<double, 4> plane{normal.x, normal.y, normal.z, -dot(normal, point)};
        for (size_t row = 0, i = 0; row < 4; ++row) {
            for (size_t column = row; column < 4; ++column)
                terms[i++] += weight * plane[row] * plane[column];
        }
    }
    double error_at(Vec3 point) const {
        const std::array<double, 4> p{point.x, point.y, point.z, 1};
        double sum = 0;
        for (size_t row = 0, i = 0; row < 4; ++row) {
            for (size_t column = row; column < 4; ++column)
                sum += (row == column ? 1 : 2) * terms[i++] * p[row] * p[column];
        }
        return sum;
    }
};

constexpr Triple gone{WRECK_NONE, WRECK_NONE, WRECK_NONE};

bool has(const Triple& triangle, uint32_t vertex) {
    return std::ranges::count(triangle, vertex) > 0;
}

struct Decimator {
    std::span<const Vec3> positions;
    std::vector<Triple> triangles;
    float longest;
    size_t left = triangles.size();
    std::vector<Quadric> quadrics{positions.size()};
    std::vector<std::vector<uint32_t>> around{positions.size()};  // triangles, by vertex
    using Collapse = std::tuple<double, uint32_t, uint32_t>;      // cost, from, to
    std::priority_queue<Collapse, std::vector<Collapse>, std::greater<>> queue;

    double cost_of(uint32_t from, uint32_t to) const {
        const double span = square(distance(positions[from], positions[to]));
        return quadrics[from].error_at(positions[to]) + evenness * span * span;
    }

    void measure() {
        for (uint32_t t = 0; t < triangles.size(); ++t) {
            const Vec3 area = area_vector(positions, triangles[t]);
            for (const uint32_t corner : triangles[t]) {
                quadrics[corner].add_plane(normalize(area), positions[corner], length(area));
                around[corner].push_back(t);
            }
        }
        for (const auto& [a, b] : border_of(triangles)) {
            const auto is_on_it = [&, end = b](uint32_t t) { return has(triangles[t], end); };
            const Triple& triangle = triangles[*std::ranges::find_if(around[a], is_on_it)];
            const Vec3 edge = positions[b] - positions[a];
            const Vec3 outward = normalize(cross(edge, area_vector(positions, triangle)));
            for (const uint32_t end : {a, b})
                quadrics[end].add_plane(outward, positions[end],
                                        length(edge) * border_weight * longest);
        }
    }

    void offer(uint32_t from, uint32_t to) { queue.emplace(cost_of(from, to), from, to); }

    bool is_allowed(uint32_t from, uint32_t to) const {
        bool joined = false;
        for (const uint32_t t : around[from]) {
            if (triangles[t] == gone) continue;
            if (has(triangles[t], to)) {
                joined = true;
                continue;
            }
            Triple moved = triangles[t];
            std::ranges::replace(moved, from, to);
            const Vec3 before = normalize(area_vector(positions, triangles[t]));
            const Vec3 after = normalize(area_vector(positions, moved));
            if (before != Vec3{} && dot(before, after) < least_upright) return false;
            for (const uint32_t corner : moved) {
                if (distance(positions[corner], positions[to]) > longest) return false;
            }
        }
        return joined;
    }

    void collapse(uint32_t from, uint32_t to) {
        for (size_t i = 0; i < quadrics[to].terms.size(); ++i)
            quadrics[to].terms[i] += quadrics[from].terms[i];
        for (const uint32_t t : around[from]) {
            if (triangles[t] == gone) continue;
            if (has(triangles[t], to)) {
                triangles[t] = gone;
                --left;
                continue;
            }
            std::ranges::replace(triangles[t], from, to);
            around[to].push_back(t);
        }
        around[from] = {};
        std::erase_if(around[to], [this](uint32_t t) { return triangles[t] == gone; });
        for (const uint32_t t : around[to]) {
            for (size_t i = 0; i < 3; ++i) {
                const auto [a, b] = std::pair(triangles[t][i], triangles[t][(i + 1) % 3]);
                if (a == to || b == to) offer(a, b);
            }
        }
    }
};

}  // namespace

std::vector<std::pair<uint32_t, uint32_t>> border_of(std::span<const Triple> triangles) {
    std::vector<std::tuple<uint32_t, uint32_t, bool>> edges;  // low, high, whether it runs down
    for (const Triple& t : triangles) {
        for (size_t i = 0; i < 3; ++i) {
            const auto [a, b] = std::pair(t[i], t[(i + 1) % 3]);
            edges.emplace_back(std::min(a, b), std::max(a, b), a > b);
        }
    }
    std::ranges::sort(edges);
    const auto is_same = [&](size_t i, size_t other) {
        return other < edges.size() && std::get<0>(edges[i]) == std::get<0>(edges[other]) &&
               std::get<1>(edges[i]) == std::get<1>(edges[other]);
    };
    std::vector<std::pair<uint32_t, uint32_t>> border;
    for (size_t i = 0; i < edges.size(); ++i) {
        if (is_same(i, i - 1) || is_same(i, i + 1)) continue;
        const auto [low, high, down] = edges[i];
        border.emplace_back(down ? high : low, down ? low : high);
    }
    return border;
}

std::vector<Triple> decimate(std::span<const Vec3> positions, std::vector<Triple> triangles,
                             size_t count, float longest) {
    Decimator d{positions, std::move(triangles), longest};
    d.measure();
    // A refused collapse may be allowed once its neighbours have changed, so it goes round again.
    for (size_t before = 0; d.left > count && d.left != before;) {
        before = d.left;
        for (const Triple& t : d.triangles) {
            for (size_t i = 0; i < 3 && t != gone; ++i) d.offer(t[i], t[(i + 1) % 3]);
        }
        while (d.left > count && !d.queue.empty()) {
            const auto [cost, from, to] = d.queue.top();
            d.queue.pop();
            if (d.around[from].empty() || cost != d.cost_of(from, to)) continue;
            if (d.is_allowed(from, to)) d.collapse(from, to);
        }
    }
    std::erase(d.triangles, gone);
    return std::move(d.triangles);
}

}  // namespace wreck::cook
