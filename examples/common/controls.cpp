#include "common/controls.hpp"

#include <algorithm>
#include <cmath>

namespace example {

wreck_drive_controls read_controls(const Window& window, float speed) {
    const auto key = [&](SDL_Scancode letter, SDL_Scancode arrow) {
        return window.held(letter) || window.held(arrow) ? 1.0F : 0.0F;
    };
    const auto button = [&](SDL_Scancode on_keyboard, SDL_GameControllerButton on_pad) {
        return window.held(on_keyboard) || window.held(on_pad) ? 1.0F : 0.0F;
    };
    const float go = std::max(key(SDL_SCANCODE_W, SDL_SCANCODE_UP),
                              window.axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT));
    const float back = std::max(key(SDL_SCANCODE_S, SDL_SCANCODE_DOWN),
                                window.axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT));
    const float steering = key(SDL_SCANCODE_D, SDL_SCANCODE_RIGHT) -
                           key(SDL_SCANCODE_A, SDL_SCANCODE_LEFT) +
                           window.axis(SDL_CONTROLLER_AXIS_LEFTX);
    const bool reversing = speed < -0.5F || (speed < 0.5F && back > go);
    const bool parked = go == 0 && back == 0 && std::abs(speed) < 0.5F;
    return {.throttle = reversing ? back : go,
            .brake = parked      ? 1
                     : reversing ? go
                                 : back,
            .handbrake = button(SDL_SCANCODE_SPACE, SDL_CONTROLLER_BUTTON_A),
            .nitro = button(SDL_SCANCODE_LSHIFT, SDL_CONTROLLER_BUTTON_X),
            .steering = std::clamp(steering, -1.0F, 1.0F),
            .air_pitch = window.axis(SDL_CONTROLLER_AXIS_LEFTY),
            .gear = reversing ? -1 : 1};
}

bool is_press(const SDL_Event& event, SDL_Scancode key, SDL_GameControllerButton button) {
    if (event.type == SDL_CONTROLLERBUTTONDOWN) return event.cbutton.button == button;
    return event.type == SDL_KEYDOWN && event.key.repeat == 0 && event.key.keysym.scancode == key;
}

}  // namespace example
