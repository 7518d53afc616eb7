// Work along the surface: it marks the paint and throws sparks, and never dents.
#pragma once

#include "runtime/vehicle/vehicle.hpp"

namespace wreck {

void apply_scrape(Vehicle& vehicle, const Blow& blow, float seconds);

}  // namespace wreck
