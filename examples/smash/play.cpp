#include "smash/play.hpp"

#include "smash/autopilot.hpp"
#include "smash/view.hpp"

namespace smash {
namespace {

// The hand moves in an upright plane through the row. The wheel moves the plane.
struct Mouse {
    float x = 0, y = 0, aspect = 1;
    float depth = 0;  // m toward the camera
    bool seen = false;

    Vec3 place(const View& view) const {
        const Ray ray = view.ray(x, y, aspect);
        Vec3 point = ray.from + ray.direction * ((depth - ray.from.z) / ray.direction.z);
        point.y = std::max(point.y, 0.9F * tool_radius);
        return point;
    }

    void handle(const SDL_Event& event, SDL_Window* window, const View& view, Game& game) {
        if (event.type == SDL_MOUSEMOTION) {
            int width = 1, height = 1;
            SDL_GetWindowSize(window, &width, &height);
            x = float(event.motion.x) / float(width);
            y = float(event.motion.y) / float(height);
            aspect = float(width) / float(height);
            if (!seen) game.put_hand(place(view));
            seen = true;
        } else if (event.type == SDL_MOUSEWHEEL) {
            depth = std::clamp(depth - 0.1F * float(event.wheel.y), -2.0F, 2.0F);
        } else if (event.type == SDL_MOUSEBUTTONDOWN) {
            const Ray ray = view.ray(x, y, aspect);
            const auto grip = game.grab(ray.from, ray.from + ray.direction * 100);
            if (grip) depth = grip->z;
        } else if (event.type == SDL_MOUSEBUTTONUP) {
            if (game.holding()) depth = 0;
            game.release();
        }
        if (seen) game.move_hand(place(view));
    }
};

}  // namespace

Tally play(example::Window& window, const std::vector<Exhibit>& exhibits, float seconds,
           bool autopilot) {
    std::optional<Game> game(exhibits);
    const View view(*game);
    wreck::render::Renderer renderer(wreck::render::fast_quality);
    Autopilot pilot;
    Mouse mouse;
    example::Loop loop{step_seconds};
    loop.step = [&](float step) {
        if (autopilot) pilot.steer(*game, step);
        game->step(step);
        window.rumble(game->felt().back().low, game->felt().back().high, 0.1F);
    };
    loop.event = [&](const SDL_Event& event) {
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_r) {
            game.emplace(exhibits);
            pilot = {};
            mouse.seen = false;
        }
        window.time_scale = window.held(SDL_SCANCODE_SPACE) ? 0.15F : 1;
        if (!autopilot) mouse.handle(event, window.handle(), view, *game);
    };
    loop.draw = [&](int width, int height) {
        renderer.draw(view.scene(*game, width, height), width, height);
    };
    window.run(loop, seconds);
    return game->tally();
}

}  // namespace smash
