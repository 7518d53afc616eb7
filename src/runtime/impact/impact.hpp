// From the tick's contacts to dents, wear, scrapes and their events.
#pragma once

#include "runtime/vehicle/vehicle.hpp"

namespace wreck {

// True while more contacts could join it.
bool is_live(const Impact& impact);

// Empties the queue.
void apply_contacts(Vehicle& vehicle, float seconds);

// True while a crash has more ticks to come. Parts wait for them, so as to take the whole hit.
bool is_crashing(const Vehicle& vehicle);

}  // namespace wreck
