// Turns contacts and vehicle events into decaying waves, and sums them.
#pragma once

#include <wreck/haptics.h>

#include <optional>

#include "runtime/base/memory.hpp"
#include "runtime/base/vec.hpp"
#include "runtime/haptics/exchange.hpp"

namespace wreck::haptics {

// A vehicle reports one crash or scrape on tick after tick. Such cues go on in the same voice.
enum class Joining : uint8_t { apart, add_energy, keep_louder };

struct Cue {
    uint32_t kind = 0;
    Vec3 force;  // f0
    Joining joining = Joining::apart;
};

struct Voice {
    bool sounding = false;
    Joining joining = Joining::apart;
    uint32_t kind = 0;
    Vec3 direction;
    float amplitude = 0;  // N
    double age = 0;       // s; a float would lose the phase
};

struct Gate {
    bool spent = false;
    Vec3 last_contact;
};

struct Mixer {
    wreck_haptics_settings settings{};
    Mailbox<Cue, WRECK_HAPTIC_QUEUE> cues;
    Latest<Vec3> contact_force;
    std::array<Gate, WRECK_HAPTIC_KINDS> gates{};     // the touching thread's
    std::array<Voice, WRECK_HAPTIC_VOICES> voices{};  // from here on, the sampling thread's
    float low = 0, high = 0;
};

wreck_haptics_settings default_settings();

enum class Touched : uint8_t { quietly, fired, queue_full };
Touched touch(Mixer& mixer, Vec3 position, Vec3 force, uint32_t kind);

std::optional<Cue> cue_for(const wreck_haptics_settings& settings, const wreck_event& event);

wreck_haptic_sample sample(Mixer& mixer, float seconds);

}  // namespace wreck::haptics

struct wreck_haptics {
    wreck::Block block;
    wreck::haptics::Mixer mixer;
};
