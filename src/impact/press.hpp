// Where a striker meets the car, and how deep a given energy presses it in.
#pragma once

#include "impact/dent.hpp"

namespace wreck {

// Moves a footprint, given at the rest position of its contact, onto the undamaged outer surface.
// The host's collider is only roughly the car's shape.
Footprint seat_on_surface(const Asset& asset, Footprint print);

// The leading metal of one strip of the struck face, as it was when the impact began.
struct Strip {
    float behind = 0, overhang_squared = 0;  // relative to the footprint
    float crush = 0;
};

constexpr size_t max_strips = 48;

// Campbell's law: each metre of width resists with a force of A + B * crush.
struct Resistance {
    std::array<Strip, max_strips> strips;
    uint32_t strip_count = 0;
    float a = 0, b = 0;  // of one strip: N and N/m
    float crumple = 0;   // m; past it the cabin resists as well
    float elastic = 0;   // J that spring back without a dent
};

// `speed` is the fastest that the impact can be, which limits how wide its dent can grow.
Resistance measure_resistance(const Asset& asset, const Field& field, const Layer& layer,
                              const Footprint& print, float mass, float speed);

// The depth of the dent that absorbs this much work in permanent crush.
float depth_for(const format::Car& car, const Footprint& print, const Resistance& resistance,
                float work);

}  // namespace wreck
