#include "cook/geometry/blend.hpp"

#include <numeric>

#include "runtime/base/triangle.hpp"

namespace wreck::cook {

// Equal areas away from the first corner, and steps of the golden ratio across.
Spot spread_spot(Triple triangle, int index, int count) {
    const float step = 0.5F + 0.618034F * static_cast<float>(index);
    const float out = std::sqrt((static_cast<float>(index) + 0.45F) / static_cast<float>(count));
    const float across = step - std::floor(step);
    return {triangle, {1 - out, out * across, out * (1 - across)}};
}

Spot nearest_spot(std::span<const Vec3> positions, Triple triangle, Vec3 point) {
    const auto [a, b, c] = triangle;
    return {triangle, nearest_weights({positions[a], positions[b], positions[c]}, point)};
}

uint32_t add_vertex(Mesh& to, const Mesh& from, const Spot& spot) {
    const auto add = [&spot](auto& target, const auto& source) {
        if (!source.empty()) target.push_back(blend(source, spot));
    };
    const Vec3 normal = normalize(blend(from.normals, spot), from.normals[spot.vertices[0]]);
    to.normals.push_back(normal);
    if (!from.tangents.empty()) {
        const Vec4 t = blend(from.tangents, spot);
        const Vec3 along = normalize({t.x, t.y, t.z}, perpendicular(normal));
        to.tangents.push_back({along.x, along.y, along.z, t.w < 0 ? -1.0F : 1.0F});
    }
    add(to.positions, from.positions);
    add(to.uv0, from.uv0);
    add(to.uv1, from.uv1);
    add(to.colors, from.colors);
    if (!from.sources.empty()) {
        const Vec3 w = spot.weights;
        const size_t nearest = w.x >= std::max(w.y, w.z) ? 0 : w.y >= w.z ? 1 : 2;
        to.sources.push_back(uint32_t{from.sources[spot.vertices[nearest]]});
    }
    for (size_t k = 0; k < from.shapes.size(); ++k) add(to.shapes[k], from.shapes[k]);
    return static_cast<uint32_t>(to.positions.size() - 1);
}

Groups::Groups(size_t count) : parent_(count) { std::iota(parent_.begin(), parent_.end(), 0U); }

uint32_t Groups::of(uint32_t member) {
    while (parent_[member] != member) member = parent_[member] = parent_[parent_[member]];
    return member;
}

void Groups::join(uint32_t a, uint32_t b) {
    a = of(a);
    b = of(b);
    parent_[std::max(a, b)] = std::min(a, b);
}

}  // namespace wreck::cook
