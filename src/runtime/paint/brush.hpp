// Painting the scratch, dirt and soot weights.
#pragma once

#include "runtime/vehicle/vehicle.hpp"

namespace wreck {

// A footprint dragged by `-trail`, with a soft edge. A round brush is one with no rectangle.
struct Stroke {
    Footprint print;
    Vec3 trail;       // from the footprint's centre back to where the stroke began
    Vec3 add;         // by channel; it may be negative
    float least = 0;  // scratch that the stroke leaves however brief it is
};

// As wide as a contact marks, and only just into the surface, on what that contact can reach.
void paint_contact(Vehicle& vehicle, uint32_t part, const Stroke& stroke);

// A ball, on everything that is still on the vehicle. A radius of 0 covers it all.
void paint_ball(Vehicle& vehicle, Vec3 center, Vec3 trail, float radius, Vec3 add);

// How far outside its rectangle a contact marks.
float contact_margin(const Vehicle& vehicle, const Footprint& print);

// From 0 to 1, and evenly spread over successive calls, so that steps too small for a byte add up.
float next_dither(Vehicle& vehicle);

}  // namespace wreck
