// The game in a window: the mouse is the hand, and the gamepad rumbles.
#pragma once

#include "common/window.hpp"
#include "smash/game.hpp"

namespace smash {

// Returns the tally of the last round.
Tally play(example::Window& window, const std::vector<Exhibit>& exhibits, float seconds,
           bool autopilot);

}  // namespace smash
