#include "cook/fracture/shape.hpp"

#include <unordered_map>
#include <utility>

namespace wreck::cook::fracture {

Moments moments_of(const Shape& shape) {
    std::vector<Corners> triangles;
    triangles.reserve(shape.facets.size());
    for (const Facet& facet : shape.facets) {
        const auto [a, b, c] = facet.points;
        triangles.push_back({shape.points[a], shape.points[b], shape.points[c]});
    }
    return solid_moments(triangles);
}

double area_of(const Shape& shape) {
    double area = 0;
    for (const Facet& facet : shape.facets) area += length(area_vector(shape.points, facet.points));
    return area;
}

Bounds bounds_of(std::span<const Vec3> points) {
    Bounds bounds;
    for (const Vec3 p : points) bounds.add(p);
    return bounds;
}

void append(Shape& to, const Shape& from) {
    for (Facet facet : from.facets) {
        for (uint32_t& p : facet.points) p += static_cast<uint32_t>(to.points.size());
        to.facets.push_back(facet);
    }
    to.points.insert(to.points.end(), from.points.begin(), from.points.end());
}

std::vector<Shape> connected_parts(const Shape& shape) {
    Groups groups(shape.points.size());
    for (const Facet& facet : shape.facets) {
        groups.join(facet.points[0], facet.points[1]);
        groups.join(facet.points[0], facet.points[2]);
    }
    std::vector<Shape> parts;
    std::vector<uint32_t> part_of(shape.points.size(), WRECK_NONE), renamed = part_of;
    for (Facet facet : shape.facets) {
        uint32_t& index = part_of[groups.of(facet.points[0])];
        if (index == WRECK_NONE) {
            index = static_cast<uint32_t>(parts.size());
            parts.emplace_back();
        }
        Shape& part = parts[index];
        for (uint32_t& p : facet.points) {
            if (renamed[p] == WRECK_NONE) {
                renamed[p] = static_cast<uint32_t>(part.points.size());
                part.points.push_back(shape.points[p]);
            }
            p = renamed[p];
        }
        part.facets.push_back(facet);
    }
    return parts;
}

// The ray passes through a triangle when it goes round all three edges the same way.
std::optional<Crossing> first_crossing(const Shape& shape, Vec3 from, Vec3 direction) {
    constexpr float own_surface = 2e-6F;
    std::optional<Crossing> first;
    for (const Facet& facet : shape.facets) {
        const Vec3 a = shape.points[facet.points[0]] - from;
        const Vec3 b = shape.points[facet.points[1]] - from;
        const Vec3 c = shape.points[facet.points[2]] - from;
        const Vec3 sides{dot(direction, cross(b, c)), dot(direction, cross(c, a)),
                         dot(direction, cross(a, b))};
        const float total = sides.x + sides.y + sides.z;
        if (sides.x * total < 0 || sides.y * total < 0 || sides.z * total < 0) continue;
        const Vec3 normal = area_vector(a, b, c) * 2;
        const float along = dot(a, normal) / dot(direction, normal);
        if (total != 0 && along > own_surface && along < (first ? first->distance : Bounds::huge)) {
            first = Crossing{along, total > 0};
        }
    }
    return first;
}

Triple longest_edge_first(std::span<const Vec3> points, Triple corners) {
    const auto span = [&](Triple t) { return distance(points[t[0]], points[t[1]]); };
    Triple best = corners;
    for (int turn = 0; turn < 2; ++turn) {
        corners = {corners[1], corners[2], corners[0]};
        if (span(corners) > span(best)) best = corners;
    }
    return best;
}

namespace {

struct Splitter {
    Shape& shape;
    float longest;
    const std::function<void(uint32_t, uint32_t)>& add_midpoint;
    std::unordered_map<uint64_t, uint32_t> midpoints;

    float span(uint32_t a, uint32_t b) const { return distance(shape.points[a], shape.points[b]); }

    uint32_t middle(uint32_t a, uint32_t b) {
        if (a > b) std::swap(a, b);
        const auto next = static_cast<uint32_t>(shape.points.size());
        const auto [entry, fresh] = midpoints.try_emplace(edge_key(a, b), next);
        if (fresh) add_midpoint(a, b);
        return entry->second;
    }

    // Lists the points strictly between the two, in order.
    void walk(uint32_t from, uint32_t to, std::vector<uint32_t>& chain) {
        if (!(span(from, to) > longest)) return;
        const uint32_t half = middle(from, to);
        walk(from, half, chain);
        chain.push_back(half);
        walk(half, to, chain);
    }

    // Halving a needle only makes more needles, so its two sides are laced together instead.
    void lace(Triple needle, Origin origin) {
        const auto [a, b, c] = needle;
        std::vector<uint32_t> base, back;
        walk(a, b, base);
        walk(a, c, back);
        back.push_back(c);
        walk(c, b, back);
        const Vec3 axis = shape.points[b] - shape.points[a];
        const auto next = [&](const std::vector<uint32_t>& chain, size_t i) {
            return i + 1 < chain.size() ? dot(shape.points[chain[i + 1]], axis) : Bounds::huge;
        };
        shape.facets.push_back({{a, base[0], back[0]}, origin});
        for (size_t i = 0, j = 0; i + j + 2 < base.size() + back.size();) {
            const uint32_t low = base[i], high = back[j];
            const uint32_t ahead = next(base, i) <= next(back, j) ? base[++i] : back[++j];
            shape.facets.push_back({{low, ahead, high}, origin});
        }
        shape.facets.push_back({{base.back(), b, back.back()}, origin});
    }

    void split(const Facet& facet) {
        const auto [a, b, c] = longest_edge_first(shape.points, facet.points);
        if (!(span(a, b) > longest)) return shape.facets.push_back(facet);
        const float height = 2 * length(area_vector(shape.points, facet.points)) / span(a, b);
        if (height < longest / 2) return lace({a, b, c}, facet.origin);
        const uint32_t half = middle(a, b);
        split({{a, half, c}, facet.origin});
        split({{half, b, c}, facet.origin});
    }
};

}  // namespace

void split_long_edges(Shape& shape, float longest,
                      const std::function<void(uint32_t, uint32_t)>& add_midpoint) {
    Splitter splitter{shape, longest, add_midpoint};
    for (const Facet& facet : std::exchange(shape.facets, {})) splitter.split(facet);
}

}  // namespace wreck::cook::fracture
