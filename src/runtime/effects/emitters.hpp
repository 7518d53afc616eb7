// Describes the particles of one update: bursts from its events, streams from the vehicle's state.
#pragma once

#include "runtime/parts/parts.hpp"
#include "runtime/parts/powertrain.hpp"

namespace wreck {

struct Emitters {
    std::span<wreck_emitter> slots;  // in wreck's space, most visible first
    size_t count = 0;
    uint32_t dropped = 0;
};

// What the particles are described from, and the list that they go on.
struct Effects {
    const Body& body;
    const Parts& parts;
    const Powertrain& powertrain;
    Emitters& emitters;
};

constexpr Vec3 upward{0, 1, 0};

void describe_emitters(const Effects& fx, const ContactHistory& history);

// What bursts.cpp and streams.cpp ask for. Lengths are for a 4.5 m car, positions for this one.
struct Spray {
    uint32_t kind = 0;
    Vec3 position, direction;
    float amount = 0;  // particles, or particles a second
    float radius = 0.1F;
    float speed = 1, size = 1;  // times the kind's own
    float cone = 0;             // rad; 0 for the kind's own
    float shade = 1;            // times the kind's own colour
};

void add_burst(const Effects& fx, const Spray& spray);

// `place` tells apart the streams of one kind, and must not change while a stream lasts.
void add_stream(const Effects& fx, uint32_t place, const Spray& spray);

void describe_event(const Effects& fx, const Event& event);
void describe_state(const Effects& fx);

// How readily steel strikes sparks from it, 0 to 1.
float flintiness(uint32_t surface);

}  // namespace wreck
