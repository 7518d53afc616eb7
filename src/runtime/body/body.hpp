// What every damage module works on: the model and its settings, what the host has said about its
// motion, the field, and the queue of events.
#pragma once

#include <wreck/effects.h>

#include "runtime/base/functions.hpp"
#include "runtime/events/events.hpp"
#include "runtime/field/field.hpp"
#include "runtime/kernels/kernels.hpp"

namespace wreck {

struct Motion {
    Vec3 velocity, spin, acceleration;
    Vec3 gravity{0, -gravity_m_s2, 0};
    Vec3 wind;
    bool operator==(const Motion&) const = default;
};

struct Body {
    const Asset* asset = nullptr;
    const Kernels* kernels = nullptr;
    float exaggeration = 1;
    float mass = 0;  // kg, with every part on
    uint32_t seed = 0;
    uint32_t spared = 0;   // WRECK_SPARE_*
    bool replica = false;  // its damage comes from a receiver alone

    Motion motion;
    wreck_engine engine{};
    std::span<wreck_wheel_contact> wheel_contacts;  // in metres

    Field field;
    Events events;
    uint32_t ticks = 0;
};

// True if it is spared all of these.
inline bool is_spared(const Body& body, uint32_t kinds) { return (body.spared & kinds) == kinds; }

// It has no room for paint, or for a part's own dents.
inline bool is_lean(const Body& body) { return is_spared(body, WRECK_SPARE_MEMORY); }

void transfer(Bits& io, Motion& motion);
void transfer(Bits& io, wreck_engine& engine);
void transfer(Bits& io, wreck_wheel_contact& contact);

}  // namespace wreck
