#include "cook/geometry/depth_view.hpp"

namespace wreck::cook {
namespace {

constexpr int border = 2;  // texels

int floor_of(float x) { return static_cast<int>(std::floor(std::clamp(x, -1e6F, 1e6F))); }

void draw(DepthView& view, Vec3 a, Vec3 b, Vec3 c, uint32_t triangle) {
    const float area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    if (std::abs(area) < 1e-9F) return;
    const Vec3 low = min(a, min(b, c));
    const Vec3 high = max(a, max(b, c));
    for (int v = -floor_of(-low.y); static_cast<float>(v) <= high.y; ++v) {
        for (int u = -floor_of(-low.x); static_cast<float>(u) <= high.x; ++u) {
            const Vec3 p = Vec3{static_cast<float>(u), static_cast<float>(v), 0} - a;
            const float towards_b = (p.x * (c.y - a.y) - p.y * (c.x - a.x)) / area;
            const float towards_c = (p.y * (b.x - a.x) - p.x * (b.y - a.y)) / area;
            if (std::min({towards_b, towards_c, 1 - towards_b - towards_c}) < -1e-4F) continue;
            const float height = a.z + (b.z - a.z) * towards_b + (c.z - a.z) * towards_c;
            const size_t index = view.index(u, v);
            if (height <= view.heights[index]) continue;
            view.heights[index] = height;
            view.triangles[index] = triangle;
        }
    }
}

}  // namespace

size_t DepthView::index(Vec3 p) const {
    const Vec3 at = project(p);
    return index(floor_of(at.x + 0.5F), floor_of(at.y + 0.5F));
}

float DepthView::lowest_around(Vec3 p) const {
    const Vec3 at = project(p);
    const int u = floor_of(at.x);
    const int v = floor_of(at.y);
    return std::min({heights[index(u, v)], heights[index(u + 1, v)], heights[index(u, v + 1)],
                     heights[index(u + 1, v + 1)]});
}

DepthView draw_depths(std::span<const Vec3> positions, std::span<const Triple> triangles,
                      const Bounds& bounds, Vec3 toward, float texel) {
    DepthView view{.toward = toward, .right = perpendicular(toward), .texel = texel};
    view.up = cross(toward, view.right);
    const auto lay_out = [&](Vec3 axis, float& first) {
        const int half = floor_of(dot(bounds.size(), abs(axis)) / (2 * texel)) + border;
        first = dot(bounds.center(), axis) - static_cast<float>(half) * texel;
        return 2 * half + 1;
    };
    view.width = lay_out(view.right, view.corner.x);
    view.height = lay_out(view.up, view.corner.y);
    view.heights.assign(view.index(view.width, view.height) + 1, DepthView::nothing);
    view.triangles.assign(view.heights.size(), WRECK_NONE);
    std::vector<Vec3> projected(positions.size());
    std::ranges::transform(positions, projected.begin(), [&](Vec3 p) { return view.project(p); });
    for (uint32_t t = 0; t < triangles.size(); ++t) {
        const auto [a, b, c] = triangles[t];
        draw(view, projected[a], projected[b], projected[c], t);
    }
    return view;
}

}  // namespace wreck::cook
