// Where a picture is taken from. The world is right-handed, in metres, with +Y up.
#pragma once

#include <span>

#include "render/math.hpp"

namespace wreck::render {

struct Camera {
    Vec3 eye{4, 2, 6};
    Vec3 target;                  // nothing nearer than a twenty-fifth of the way to it is drawn
    float field_of_view = 0.55F;  // rad, from top to bottom
};

// Unit vectors; `back` points from the target to the eye.
struct Axes {
    Vec3 right, up, back;
};
Axes axes_facing(Vec3 back);

// The nearest camera on the side `from` that has all the points within `fill` of the frame.
Camera frame_points(std::span<const Vec3> points, Vec3 from, float aspect, float fill = 0.9F,
                    float field_of_view = Camera{}.field_of_view);

// A sun over the left shoulder of a camera on the side `from`.
Vec3 key_light(Vec3 from);

std::array<Vec3, 8> corners(const Bounds& bounds);

}  // namespace wreck::render
