// The damage HUD and the tuning panel, in Dear ImGui.
#pragma once

#include "common/window.hpp"
#include "derby/view.hpp"

namespace derby {

struct Preferences {
    bool autopilot = false;
    bool slow = false;
    float slow_speed = 0.15F;
    float rumble = 1;
    bool fine_picture = false;
    bool shows_panel = true;
};

class Panel {
public:
    explicit Panel(const Window& window);
    ~Panel();
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;

    static void handle(const SDL_Event& event);
    // `damage_us` is wreck's mean time for a tick of this frame.
    void draw(Game& game, View& view, Preferences& preferences, float damage_us);

private:
    void show_cost(const Game& game, const View& view, float damage_us);

    std::array<float, 120> history_{};  // microseconds, oldest first
};

}  // namespace derby
