#include "render/camera.hpp"

namespace wreck::render {

Axes axes_facing(Vec3 back) {
    back = normalize(back, {0, 0, 1});
    const Vec3 right = normalize(cross({0, 1, 0}, back), {1, 0, 0});
    return {right, cross(back, right), back};
}

// Each side of the view is a plane that is pushed in until it touches a point. Two opposite planes
// meet where the eye must be; the pair that meets further back decides.
Camera frame_points(std::span<const Vec3> points, Vec3 from, float aspect, float fill,
                    float field_of_view) {
    if (points.empty()) return {};
    const Axes axes = axes_facing(from);
    const float slope_y = std::tan(field_of_view / 2) * fill;
    const float slope_x = slope_y * aspect;
    Bounds touch_high;
    Bounds touch_low;
    for (const Vec3 point : points) {
        const Vec3 p{dot(point, axes.right), dot(point, axes.up), dot(point, axes.back)};
        touch_high.add({p.x + p.z * slope_x, p.y + p.z * slope_y, p.z});
        touch_low.add({p.x - p.z * slope_x, p.y - p.z * slope_y, p.z});
    }
    const Bounds planes{touch_low.low, touch_high.high};
    const Vec3 middle = planes.center();
    const float back = std::max(planes.size().x / (2 * slope_x), planes.size().y / (2 * slope_y));
    const Vec3 axis = axes.right * middle.x + axes.up * middle.y;
    return {axis + axes.back * std::max(back, middle.z + 1e-3F), axis + axes.back * middle.z,
            field_of_view};
}

Vec3 key_light(Vec3 from) {
    const Axes level = axes_facing({from.x, 0, from.z});
    return level.back * 0.3F - level.right * 0.8F + level.up * 0.52F;
}

std::array<Vec3, 8> corners(const Bounds& bounds) {
    std::array<Vec3, 8> points;
    for (size_t i = 0; i < points.size(); ++i) {
        for (size_t axis = 0; axis < 3; ++axis) {
            points[i][axis] = (i >> axis & 1) != 0 ? bounds.high[axis] : bounds.low[axis];
        }
    }
    return points;
}

}  // namespace wreck::render
