// From the tick's contacts to dents, wear, scrapes and their events.
#pragma once

#include "runtime/impact/state.hpp"

namespace wreck {

// Empties the queue.
void apply_contacts(const Struck& struck, ContactQueue& contacts, float seconds);

// True while a crash has more ticks to come. Parts wait for them, so as to take the whole hit.
bool is_crashing(const ImpactProgress& progress);

}  // namespace wreck
