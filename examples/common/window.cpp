#include "common/window.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>
#include <stdexcept>

namespace example {
namespace {

constexpr float dead_zone = 0.12F;
constexpr float longest_frame_s = 0.25F;

[[noreturn]] void fail(const std::string& what) {
    throw std::runtime_error(what + ": " + SDL_GetError() +
                             ". Without a display, use --headless or --png FILE.");
}

long steps_in(const Loop& loop, float seconds) {
    return std::max(1L, std::lround(seconds / loop.step_seconds));
}

}  // namespace

void run_headless(const Loop& loop, float seconds) {
    for (long left = steps_in(loop, seconds); left > 0; --left) loop.step(loop.step_seconds);
}

Window::Library::Library() {
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) fail("cannot start SDL");
    // With no display, SDL falls back on windows that nobody can see or close.
    const std::string driver = SDL_GetCurrentVideoDriver();
    if (SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr &&
        (driver == "offscreen" || driver == "dummy")) {
        SDL_Quit();
        SDL_SetError("there is no display");
        fail("cannot open a window");
    }
}

Window::Window(const std::string& title, const Options& options) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    window_.reset(SDL_CreateWindow(
        title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options.width,
        options.height, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (!window_) fail("cannot open a window");
    context_.reset(SDL_GL_CreateContext(window_.get()));
    if (!context_) fail("cannot start OpenGL 3.3");
    SDL_GL_SetSwapInterval(1);
}

void Window::run(const Loop& loop, float seconds) {
    using Clock = std::chrono::steady_clock;
    long steps_left = seconds > 0 ? steps_in(loop, seconds) : std::numeric_limits<long>::max();
    float owed = loop.step_seconds;
    Clock::time_point last = Clock::now();
    while (steps_left > 0 && poll(loop)) {
        const Clock::time_point now = Clock::now();
        const float elapsed = std::chrono::duration<float>(now - last).count();
        last = now;
        owed += std::min(elapsed, longest_frame_s) * time_scale;
        for (; owed >= loop.step_seconds && steps_left > 0; --steps_left) {
            loop.step(loop.step_seconds);
            owed -= loop.step_seconds;
        }
        int width = 0;
        int height = 0;
        SDL_GL_GetDrawableSize(window_.get(), &width, &height);
        if (loop.draw && width > 0 && height > 0) loop.draw(width, height);
        SDL_GL_SwapWindow(window_.get());
    }
}

bool Window::poll(const Loop& loop) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        const bool escape = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE;
        if (event.type == SDL_QUIT || escape) return false;
        if (event.type == SDL_CONTROLLERDEVICEADDED || event.type == SDL_CONTROLLERDEVICEREMOVED) {
            open_first_gamepad();
        }
        if (loop.event) loop.event(event);
    }
    return true;
}

void Window::open_first_gamepad() {
    gamepad_.reset();
    for (int i = 0; i < SDL_NumJoysticks() && !gamepad_; ++i) {
        if (SDL_IsGameController(i) == SDL_TRUE) gamepad_.reset(SDL_GameControllerOpen(i));
    }
}

bool Window::held(SDL_GameControllerButton button) const {
    return gamepad_ && SDL_GameControllerGetButton(gamepad_.get(), button) != 0;
}

float Window::axis(SDL_GameControllerAxis axis) const {
    if (!gamepad_) return 0;
    const float raw = static_cast<float>(SDL_GameControllerGetAxis(gamepad_.get(), axis)) / 32767;
    return std::copysign(std::clamp((std::abs(raw) - dead_zone) / (1 - dead_zone), 0.F, 1.F), raw);
}

void Window::rumble(float low, float high, float seconds) {
    if (!gamepad_) return;
    const auto level = [](float x) { return static_cast<Uint16>(std::clamp(x, 0.F, 1.F) * 65535); };
    SDL_GameControllerRumble(gamepad_.get(), level(low), level(high),
                             static_cast<Uint32>(seconds * 1000));
}

}  // namespace example
