// The shape of the bodywork: one surface for the car's left half, lofted from profile curves.
// A point on it has a station, which is roughly its z, and a level, which runs round the section.
#pragma once

#include "cook/modelling/shape.hpp"

namespace wreck::sample {

using namespace modelling;

namespace station {
constexpr float tail = -2.19F;
constexpr float trunk_rear = -2.11F;
constexpr float trunk_front = -1.66F;
constexpr float rear_window_base = -1.56F;
constexpr float quarter_window_rear = -1.14F;
constexpr float roof_rear = -0.84F;
constexpr float door_rear = -0.66F;
constexpr float roof_front = 0.09F;
constexpr float window_front = 0.42F;
constexpr float cowl = 0.5F;
constexpr float hood_rear = 0.6F;
constexpr float hood_front = 2.12F;
constexpr float nose = 2.2F;
}  // namespace station

namespace level {
constexpr float bottom = 0;
constexpr float sill = 1;
constexpr float bumper = 1.5F;
constexpr float shoulder = 2;  // the crease
constexpr float belt = 3;
constexpr float window_base = 4;
constexpr float window_top = 5;
constexpr float roof_edge = 6;  // and that of the hood and the trunk lid
constexpr float stripe_outer = 7;
constexpr float stripe_inner = 8;
constexpr float center = 9;
}  // namespace level

constexpr float stripe_outer_x = 0.25F, stripe_inner_x = 0.045F;
constexpr float flare_width_m = 0.06F;
constexpr float wheel_well_x = 0.58F;  // its inner wall

struct Axle {
    float z;
    float tyre_radius, tyre_width;
    float arch_y, arch_radius;
};
constexpr Axle front_axle{1.38F, 0.325F, 0.235F, 0.305F, 0.38F};
constexpr Axle rear_axle{-1.3F, 0.35F, 0.275F, 0.335F, 0.4F};

// The skin with a flat nose and tail, on which their fittings are easy to lay out.
Vec3 blunt_skin(float at_station, float at_level);
// Gives that, and whatever is fitted to it, a prow and an undercut at each end.
Vec3 shape_ends(Vec3 p);
Vec3 skin(float at_station, float at_level);
Vec3 skin_normal(float at_station, float at_level);

// The half width below the shoulder.
float flank_x(float y, float z);
// From the nearer wheel arch's edge, seen from the side; negative in the opening.
float arch_distance(Vec3 p);
// About `depth` under a point of the skin. It is continuous, so neighbouring panels agree.
Vec3 beneath(Vec3 p, float depth);

// The grid that all panels share, so that their edges have the same vertices.
Steps stations(float from, float to);
Steps levels(float from, float to);
// Up to the hood's edge, without the rows that only the glasshouse needs.
Steps fender_levels(float from);

Shape skin_patch(const Steps& at_levels, const Steps& at_stations, const Field& keep = {});
Shape with_stripes(Shape shape);

}  // namespace wreck::sample
