// Turns wreck's emitters into particles, and moves them. It needs no OpenGL.
#pragma once

#include <wreck/effects.h>

#include <optional>
#include <span>
#include <vector>

#include "render/math.hpp"

namespace wreck::render {

struct Particle {
    uint32_t kind = WRECK_EMITTER_SPARKS;
    bool from_burst = false;
    Vec3 position, velocity;      // in the world
    float size = 0;               // m across, as the emitter gave it, varied a little
    float age = 0, lifetime = 1;  // s
    float tumble = 0;             // rad; it stops on the ground
    float variety = 0;            // 0 to 1
    Vec4 color;
};

struct Particles {
    static constexpr size_t capacity = 8000;  // the oldest go first

    std::optional<float> ground = 0.0F;  // the height at which they bounce and settle
    Vec3 wind{0.35F, 0, -0.5F};          // m/s
    std::vector<Particle> live;
    float time = 0;

    // Emits for one update of a vehicle, then lets `seconds` pass. With several vehicles, call
    // emit() for each and advance() once.
    void step(float seconds, std::span<const wreck_emitter> emitters, const Pose& vehicle);
    void emit(float seconds, std::span<const wreck_emitter> emitters, const Pose& vehicle);
    void advance(float seconds);

private:
    uint64_t emissions = 0;
};

}  // namespace wreck::render
