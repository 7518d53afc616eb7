// The landmarks of a body, on which its panels and its insides are laid out. Lengths are in metres,
// in vehicle space, and describe the left side.
#pragma once

#include "cook/panels/shell.hpp"

namespace wreck::cook {

struct Axle {
    float y = 0, z = 0, radius = 0;
    float inner_x = 0;  // the tyre's inner face
};

// The glass that faces one way, as points on it.
struct Glazing {
    Bounds bounds;
    std::vector<Vec3> points;
};

struct Anatomy {
    Bounds body;
    float unit = 1;        // its size over a typical car's: what a length on that car is scaled by
    float half_width = 0;  // at the doors
    Axle front_axle, rear_axle;
    float sill = 0, belt = 0, roof = 0;  // y of the side's foot, the windows' foot and the roof
    float cowl = 0;                      // z of the windscreen's foot, on the centre line
    float deck = 0;                      // z of the rear window's foot; the tail, if they are one
    bool has_nose = false;               // long enough for a hood
    bool has_bed = false;                // open to the sky behind the cabin, as a pickup's is
    Glazing windscreen, rear_window;
    std::vector<Glazing> side_windows;  // front to back
    Bounds headlamp, tail_lamp;         // the highest at each end; empty if there are none
};

Anatomy measure_anatomy(const Model& model, const Shell& shell);

// The height of the top surface, or `fallback` beside the car.
inline float top_at(const Shell& shell, float x, float z, float fallback) {
    return shell.reach(WRECK_ZONE_ROOF, {x, 0, z}).value_or(fallback);
}

// How far from the centre line the left side is, or 0 where the car can be seen through.
inline float side_at(const Shell& shell, float y, float z) {
    return std::max(0.0F, shell.reach(WRECK_ZONE_LEFT, {0, y, z}).value_or(0));
}

// The value that `share` of a function's values lie below, over evenly spaced places.
float quantile(float share, float from, float to, const std::function<float(float)>& function);

}  // namespace wreck::cook
