// Describes the particles of one update: bursts from its events, streams from the vehicle's state.
#pragma once

#include "runtime/vehicle/vehicle.hpp"

namespace wreck {

void describe_emitters(Vehicle& vehicle);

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

void add_burst(Vehicle& vehicle, const Spray& spray);

// `place` tells apart the streams of one kind, and must not change while a stream lasts.
void add_stream(Vehicle& vehicle, uint32_t place, const Spray& spray);

void describe_event(Vehicle& vehicle, const Event& event);
void describe_state(Vehicle& vehicle);

// How readily steel strikes sparks from it, 0 to 1.
float flintiness(uint32_t surface);

}  // namespace wreck
