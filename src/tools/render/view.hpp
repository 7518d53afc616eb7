// A projection, as the shaders take it.
#pragma once

#include "render/camera.hpp"
#include "render/gl.hpp"

namespace wreck::render {

// Clip coordinate i of a point p is dot(row i, (p, 1)).
using Rows = std::array<Vec4, 4>;

constexpr Vec4 plane_through(Vec3 point, Vec3 normal, float offset = 0) {
    return extend(normal, offset - dot(normal, point));
}

// A perspective with no far limit.
struct View {
    Vec3 eye;
    Axes axes;
    Vec2 size;   // pixels
    Vec2 slope;  // of the frame's right and top edges
    float near = 0;

    View(const Camera& camera, int width, int height)
        : eye(camera.eye),
          axes(axes_facing(camera.eye - camera.target)),
          size{static_cast<float>(width), static_cast<float>(height)},
          slope{std::tan(camera.field_of_view / 2) * size.x / size.y,
                std::tan(camera.field_of_view / 2)},
          near(distance(camera.eye, camera.target) / 25) {}

    // Reflected in a level plane, with a third of the pixels along each side.
    View mirrored(float height) const {
        View view = *this;
        view.eye.y = 2 * height - eye.y;
        view.axes.up.y = -axes.up.y;
        view.axes.back.y = -axes.back.y;
        view.size = {std::ceil(size.x / 3), std::ceil(size.y / 3)};
        return view;
    }

    Rows rows() const {
        return {plane_through(eye, axes.right / slope.x), plane_through(eye, axes.up / slope.y),
                plane_through(eye, -axes.back, -2 * near), plane_through(eye, -axes.back)};
    }

    // Sets the uniforms of shaders/view.glsl.
    void apply(const Program& program) const {
        program.set("to_clip", rows());
        program.set("eye", eye);
        program.set("view_right", axes.right * slope.x);
        program.set("view_up", axes.up * slope.y);
        program.set("view_forward", -axes.back);
        program.set("view_size", size);
        program.set("view_near", near);
    }
};

}  // namespace wreck::render
