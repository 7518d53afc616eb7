#include "cook/geometry/triangle_tree.hpp"

#include <algorithm>
#include <numeric>

namespace wreck::cook {

TriangleTree::TriangleTree(std::span<const Vec3> positions, std::span<const Triple> triangles)
    : positions_(positions), triangles_(triangles), order_(triangles.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    std::vector<Vec3> centers;
    centers.reserve(triangles.size());
    for (const Triple& t : triangles) {
        centers.push_back(positions[t[0]] / 3 + positions[t[1]] / 3 + positions[t[2]] / 3);
    }
    build(0, static_cast<uint32_t>(order_.size()), centers);
}

void TriangleTree::build(uint32_t begin, uint32_t end, std::span<const Vec3> centers) {
    constexpr uint32_t leaf_size = 4;
    const size_t self = branches_.size();
    branches_.push_back({{}, begin, end});
    Bounds bounds;
    if (end - begin <= leaf_size) {
        for (uint32_t i = begin; i < end; ++i) {
            for (const uint32_t vertex : triangles_[order_[i]]) bounds.add(positions_[vertex]);
        }
        branches_[self].bounds = bounds;
        return;
    }
    for (uint32_t i = begin; i < end; ++i) bounds.add(centers[order_[i]]);
    const Vec3 size = bounds.size();
    const size_t axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    const uint32_t middle = begin + (end - begin) / 2;
    std::ranges::nth_element(order_.begin() + begin, order_.begin() + middle, order_.begin() + end,
                             {}, [&](uint32_t t) { return std::pair(centers[t][axis], t); });
    build(begin, middle, centers);
    const auto second = static_cast<uint32_t>(branches_.size());
    build(middle, end, centers);
    const Bounds& a = branches_[self + 1].bounds;
    const Bounds& b = branches_[second].bounds;
    branches_[self] = {{min(a.low, b.low), max(a.high, b.high)}, begin, end, second};
}

TriangleTree::Hit TriangleTree::hit_on(uint32_t triangle, Vec3 point) const {
    const Triple& t = triangles_[triangle];
    const Spot spot = t[0] == t[1] ? Spot{t} : nearest_spot(positions_, t, point);
    Vec3 position;
    for (size_t c = 0; c < 3; ++c) position += positions_[spot.vertices[c]] * spot.weights[c];
    return {triangle, spot, position};
}

// Nearer branches come first. `visit` may shorten the reach, and ends the search by making it
// negative.
template <typename Visit>
void TriangleTree::search(Vec3 point, const float& reach, Visit visit) const {
    const auto gap = [&](uint32_t b) {
        return distance(branches_[b].bounds.nearest(point), point);
    };
    std::array<std::pair<float, uint32_t>, 40> stack{};
    for (size_t count = 1; count > 0;) {
        const auto [away, index] = stack[--count];
        if (away > reach) continue;
        const Branch& branch = branches_[index];
        if (branch.second == 0) {
            for (uint32_t i = branch.begin; i < branch.end; ++i) visit(order_[i]);
            continue;
        }
        const std::pair a(gap(index + 1), index + 1);
        const std::pair b(gap(branch.second), branch.second);
        stack[count++] = std::max(a, b);
        stack[count++] = std::min(a, b);
    }
}

TriangleTree::Hit TriangleTree::nearest(Vec3 point, float reach,
                                        const std::function<bool(uint32_t)>& accept) const {
    Hit best;
    search(point, reach, [&](uint32_t triangle) {
        const Hit hit = hit_on(triangle, point);
        const float away = distance(hit.position, point);
        const bool better = away < reach || (away == reach && triangle < best.triangle);
        if (!better || (accept && !accept(triangle))) return;
        best = hit;
        reach = away;
    });
    return best;
}

std::vector<TriangleTree::Hit> TriangleTree::within(Vec3 point, float reach, size_t limit) const {
    std::vector<Hit> hits;
    search(point, reach, [&](uint32_t triangle) {
        const Hit hit = hit_on(triangle, point);
        if (distance(hit.position, point) <= reach) hits.push_back(hit);
        if (hits.size() >= limit) reach = -1;
    });
    return hits;
}

}  // namespace wreck::cook
