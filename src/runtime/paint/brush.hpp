// Painting the scratch, dirt and soot weights.
#pragma once

#include "runtime/field/footprint.hpp"
#include "runtime/parts/parts.hpp"

namespace wreck {

// What painting carries from one tick to the next. The marks themselves are in the field.
struct Painter {
    float weather_clock = 0;  // s since mud and soot were last painted
    uint32_t strokes = 0;     // so far, to dither them
};

void transfer(Bits& io, Painter& painter, const Body& body);

// A footprint dragged by `-trail`, with a soft edge. A round brush is one with no rectangle.
struct Stroke {
    Footprint footprint;
    Vec3 trail;       // from the footprint's centre back to where the stroke began
    Vec3 add;         // by channel; it may be negative
    float least = 0;  // scratch that the stroke leaves however brief it is
};

struct Brush {
    Stroke stroke;
    float margin = 0, depth = 0;  // m sideways and along the direction
    float dither = 0;             // under 1, so that it leaves alone what the stroke does not reach
};

// False if no node changed.
bool paint_layer(Body& body, size_t layer, const Brush& brush);

// A mark is meant to be seen at once. Weather is one of many small steps.
enum class Pace : uint8_t { mark, weather };

// As wide as a contact marks, and only just into the surface, on what that contact can reach.
void paint_contact(Body& body, const Parts& parts, Painter& painter, uint32_t part,
                   const Stroke& stroke);

// A sphere, on everything that is still on the vehicle. A radius of 0 covers it all.
void paint_sphere(Body& body, const Parts& parts, Painter& painter, Vec3 center, Vec3 trail,
                  float radius, Vec3 add, Pace pace);

// How far outside its rectangle a contact marks.
float contact_margin(const Body& body, const Footprint& footprint);

// From 0 to 1, and evenly spread over successive calls, so that steps too small for a byte add up.
float next_dither(Painter& painter);

}  // namespace wreck
