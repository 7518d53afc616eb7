#include "cook/geometry/polygon.hpp"

#include <algorithm>

namespace wreck::cook {
namespace {

// Twice the area of a triangle; positive if it turns left.
float turn(Vec2 a, Vec2 b, Vec2 c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

}  // namespace

std::vector<Vec2> convex_polygon(std::vector<Vec2> points) {
    std::ranges::sort(points, {}, [](Vec2 p) { return std::pair(p.x, p.y); });
    std::vector<Vec2> hull;
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const size_t first = hull.size();
        for (const Vec2 p : points) {
            while (hull.size() > first + 1 && turn(hull[hull.size() - 2], hull.back(), p) <= 0)
                hull.pop_back();
            hull.push_back(p);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

float area_of(std::span<const Vec2> polygon) {
    float twice = 0;
    for (size_t i = 2; i < polygon.size(); ++i)
        twice += turn(polygon[0], polygon[i - 1], polygon[i]);
    return twice / 2;
}

void simplify(std::vector<Vec2>& polygon, size_t count) {
    while (polygon.size() > count) {
        const size_t n = polygon.size();
        const auto held = [&](size_t i) {
            return turn(polygon[(i + n - 1) % n], polygon[i], polygon[(i + 1) % n]);
        };
        size_t least = 0;
        for (size_t i = 1; i < n; ++i) least = held(i) < held(least) ? i : least;
        polygon.erase(polygon.begin() + static_cast<ptrdiff_t>(least));
    }
}

}  // namespace wreck::cook
