// Where a striker meets the car, and how deep a given energy presses it in.
#pragma once

#include "runtime/impact/dent.hpp"

namespace wreck {

constexpr float deepest_dent_m = 1.7F;

// Moves a footprint, given at the rest position of its contact, onto the undamaged outer surface.
// The host's collider is only roughly the car's shape.
Footprint seat_on_surface(const Asset& asset, const Kernels& kernels, Footprint footprint);

// The leading metal of one strip of the struck face, as it was before the impact dented it.
struct Strip {
    float behind = 0, overhang_squared = 0;  // relative to the footprint
    float crush = 0;
};

struct Knee {
    float flattening = 0, rise = 0;  // N/m
    float crush = 0;                 // m
};

// Campbell's law: each metre of width resists with a force of A + B * crush. On a face with a
// plateau that slope gives way to a steeper one, which ends at a knee:
//     force = a + (b - flattening) crush + rise min(crush, knee) + 5 b max(0, crush - crumple)
struct Resistance {
    std::array<Strip, max_strips> strips;
    uint32_t strip_count = 0;  // 0 until measured
    float a = 0, b = 0;        // of one strip: N and N/m
    float crumple = 0;         // m; past it the cabin resists as well
    float elastic = 0;         // J that spring back without a dent
    Knee knee;
};

void transfer(Bits& io, Resistance& resistance);

float elastic_energy(const format::Car& car, const Footprint& footprint, float mass);

// Sets all but the elastic energy, in a resistance that has no strips yet. `speed` is the fastest
// that the impact can be, which limits how wide its dent can grow.
void measure_resistance(const Asset& asset, const Kernels& kernels, const Field& field,
                        const Layer& layer, const Footprint& footprint, float mass, float speed,
                        Resistance& resistance);

// The force at which a footprint starts to dent the undamaged car.
float yield_force(const format::Car& car, const Footprint& footprint, float mass);

// The work that a dent of this depth absorbs in permanent crush.
float work_for(const Asset& asset, const Footprint& footprint, const Resistance& resistance,
               float depth);

// The depth of the dent that absorbs this much work in permanent crush.
float depth_for(const Asset& asset, const Footprint& footprint, const Resistance& resistance,
                float work);

}  // namespace wreck
