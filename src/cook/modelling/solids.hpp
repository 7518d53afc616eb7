// Everyday shapes. All face outwards, and their long sides are divided so that they can crumple.
#pragma once

#include "cook/modelling/shape.hpp"

namespace wreck::modelling {

using Profile = std::vector<Vec2>;

// A flat or twisted quad with these corners, counter-clockwise from the front.
Shape sheet(Vec3 a, Vec3 b, Vec3 c, Vec3 d);

// With `rounding` (m), its edges are soft like a cushion's.
Shape box(Vec3 center, Vec3 size, float rounding = 0, float step = coarse_step_m);

// Turns a profile of {radius, height along the unit axis}. It faces outwards where it rises.
Shape lathe(Vec3 center, Vec3 axis, const Profile& profile, int sides);

// Flat ends, and hard edges round them.
Shape cylinder(Vec3 from, Vec3 to, float radius, int sides);

// Open at both ends.
Shape tube(const Path& path, float radius, int sides, float step = 0.15F);

// A closed box section, whose corners are at each point of the path, plus or minus `a` and `b`.
Shape bar(const Path& path, Vec3 a, Vec3 b);

// Cuts each corner of a line with a curve that starts `reach` before it.
Path rounded(const Path& path, float reach, int segments = 2);

// A quadratic Bezier curve.
constexpr Vec3 bezier(Vec3 from, Vec3 control, Vec3 to, float t) {
    return mix(mix(from, control, t), mix(control, to, t), t);
}

}  // namespace wreck::modelling
