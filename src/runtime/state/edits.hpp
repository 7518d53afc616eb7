// Edits of the field as they travel. Most are much like a recent one, so each goes as its
// difference from that: the exclusive or of their words, without its leading zeros.
#pragma once

#include "runtime/vehicle/vehicle.hpp"

namespace wreck::state {

// A link numbers its edits from 1, and each end keeps the nth at n % kept_edits.
constexpr uint32_t kept_edits = 256;
constexpr uint32_t farthest_back = 15;
constexpr uint32_t most_open_edits = kept_edits - farthest_back - 1;  // that the peer may yet lack

struct Difference {
    Edit edit;
    uint32_t back = 0;  // how many edits before it is the one that it differs from; 0 for none
};

void transfer(Bits& io, Difference& difference);

// It is its own inverse.
Edit exclusive_or(Edit edit, const Edit& other);

// About the bits that a difference takes.
size_t cost_of(const Edit& difference);

// False for one with numbers so wild that no peer would repeat it.
bool is_sound(const Edit& edit);

// Repeats it on the nodes of its layers, in use or not. One that is not sound is ignored.
void repeat_edit(Vehicle& vehicle, const Edit& edit);

}  // namespace wreck::state
