// The slow marks: mud and dust from the wheels, water that washes them off, and soot from a fire.
#pragma once

#include "runtime/paint/brush.hpp"

namespace wreck {

void weather_paint(Body& body, const Parts& parts, Painter& painter, float fire, float seconds);

}  // namespace wreck
