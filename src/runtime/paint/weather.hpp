// The slow marks: mud and dust from the wheels, water that washes them off, and soot from a fire.
#pragma once

#include "runtime/vehicle/vehicle.hpp"

namespace wreck {

void weather_paint(Vehicle& vehicle, float seconds);

}  // namespace wreck
