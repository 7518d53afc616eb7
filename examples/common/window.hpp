// A window with an OpenGL context and a gamepad, and a fixed-step loop to run in it or without it.
#pragma once

#include <SDL.h>

#include <functional>
#include <memory>
#include <string>

#include "common/options.hpp"

namespace example {

struct Loop {
    float step_seconds = 1.0F / 60;
    std::function<void(float seconds)> step;
    // Windowed only, and optional. `draw` gets the size of framebuffer 0 in pixels.
    std::function<void(const SDL_Event&)> event;
    std::function<void(int width, int height)> draw;
};

// Steps through `seconds` as fast as the processor allows.
void run_headless(const Loop& loop, float seconds);

class Window {
public:
    // Makes an OpenGL 3.3 core context current. Throws std::runtime_error if there is no display.
    Window(const std::string& title, const Options& options);

    // Steps in real time until the window is closed, Escape is pressed, or `seconds` (0 for ever)
    // have been simulated. On a slow machine the simulation slows down; its step never grows.
    void run(const Loop& loop, float seconds);

    bool held(SDL_Scancode key) const { return SDL_GetKeyboardState(nullptr)[key] != 0; }
    // These are false and 0 without a gamepad. Sticks run from -1 to 1 past a dead zone.
    bool held(SDL_GameControllerButton button) const;
    float axis(SDL_GameControllerAxis axis) const;
    // The low- and high-frequency motors, 0 to 1.
    void rumble(float low, float high, float seconds);

    SDL_Window* handle() const { return window_.get(); }
    SDL_GameController* gamepad() const { return gamepad_.get(); }  // may be null

    float time_scale = 1;  // below 1 for slow motion

private:
    struct Library {
        Library();
        ~Library() { SDL_Quit(); }
    };
    template <typename T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    bool poll(const Loop& loop);
    void open_first_gamepad();

    Library library_;
    Owned<SDL_Window> window_{nullptr, SDL_DestroyWindow};
    Owned<void> context_{nullptr, SDL_GL_DeleteContext};
    Owned<SDL_GameController> gamepad_{nullptr, SDL_GameControllerClose};
};

}  // namespace example
