// The keyboard and the gamepad as a car's controls.
#pragma once

#include <wreck/drive.h>

#include "common/window.hpp"

namespace example {

inline const std::string driving_help =
    "Drive with WASD, the arrows or a gamepad. Space is the handbrake and Shift is nitro. Tab "
    "hands "
    "over to the driver. ";

// The back pedal brakes, and once the car has stopped it reverses. `speed` is m/s forwards.
wreck_drive_controls read_controls(const Window& window, float speed);

bool is_press(const SDL_Event& event, SDL_Scancode key, SDL_GameControllerButton button);

}  // namespace example
