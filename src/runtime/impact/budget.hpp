// No crash takes more energy than the bodies had, however often the engine reports it.
#pragma once

#include "runtime/body/body.hpp"
#include "runtime/impact/contact.hpp"

namespace wreck {

// What holds the vehicle from the other side of a blow.
struct Backing {
    bool is_pinned = false;  // something does, so the vehicle cannot simply be pushed away
    float squeeze = 0;       // m/s at which two immovable bodies close on it, before the solver
};

Backing backing_of(const Body& body, const Blow& blow, std::span<const Contact> contacts);

// Limits each blow's energy. Pieces of one wall become one blow, and leave the others empty.
void keep_within_budget(const Body& body, std::span<Blow> blows, std::span<const Backing> backings);

}  // namespace wreck
