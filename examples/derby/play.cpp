#include "derby/play.hpp"

#include <wreck/haptics.h>

#include "common/controls.hpp"
#include "derby/panel.hpp"

namespace derby {
namespace {

using namespace wreck;

constexpr float shortest_tick_s = 0.001F;

// Plays what the car feels on the gamepad's motors.
void rumble(Window& window, wreck_haptics* mixer, const Vehicle& car, float strength,
            float seconds) {
    check(wreck_haptics_add_events(mixer, car.events().data(), car.events().size(),
                                   sizeof(wreck_event), nullptr));
    const auto felt = get<wreck_haptic_sample>(wreck_haptics_sample, mixer, seconds);
    window.rumble(strength * felt.low, strength * felt.high, 0.1F);
}

}  // namespace

void Measures::add_frame(float wreck_us) {
    total_us += wreck_us;
    most_us = std::max(most_us, wreck_us);
    ++frames;
}

void Measures::inspect(const Game& game) {
    for (const Car& car : game.cars) {
        const Vec3 size = from_c(car.vehicle.chassis.striker.half_extents) * 2;
        whole_size = max(whole_size, size);
        for (size_t i = 0; i < 3; ++i)
            least_size_ratio = std::min(least_size_ratio, size[i] / whole_size[i]);
    }
}

Measures play(Window& window, Game& game, const Setup& setup, float tick, float seconds,
              bool autopilot) {
    Preferences preferences{autopilot};
    std::array<std::optional<render::Renderer>, 2> renderers;  // fast and fine
    View view(game, setup);
    Panel panel(window);
    ChaseCamera chase;
    const auto mixer = make<wreck_haptics>(wreck_haptics_create, nullptr);
    Measures measures;
    Car& player = game.cars[0];
    float damage_us = 0, ticks = 0;  // since the last frame
    game.particles.emplace();
    chase.follow(player.vehicle, 0);

    Loop loop{tick};
    loop.step = [&](float) {
        // Slow motion shortens the tick, so that it stays smooth.
        const float step =
            preferences.slow ? std::max(tick * preferences.slow_speed, shortest_tick_s) : tick;
        const wreck_drive_controls controls = read_controls(window, player.drive.status().speed);
        game.step({&controls, preferences.autopilot ? 0U : 1U}, step);
        damage_us += game.damage_us;
        ++ticks;
        measures.inspect(game);
        rumble(window, mixer.get(), player.vehicle, preferences.rumble, tick);
        chase.follow(player.vehicle, step);
    };
    loop.event = [&](const SDL_Event& event) {
        Panel::handle(event);
        if (is_press(event, SDL_SCANCODE_TAB, SDL_CONTROLLER_BUTTON_START))
            preferences.autopilot ^= true;
        if (is_press(event, SDL_SCANCODE_Q, SDL_CONTROLLER_BUTTON_LEFTSHOULDER))
            preferences.slow ^= true;
        if (is_press(event, SDL_SCANCODE_F1, SDL_CONTROLLER_BUTTON_BACK))
            preferences.shows_panel ^= true;
        if (is_press(event, SDL_SCANCODE_E, SDL_CONTROLLER_BUTTON_B)) player.repair_left = 1;
        if (is_press(event, SDL_SCANCODE_R, SDL_CONTROLLER_BUTTON_Y)) Game::recover(player);
    };
    loop.draw = [&](int width, int height) {
        std::optional<render::Renderer>& renderer = renderers[preferences.fine_picture ? 1 : 0];
        if (!renderer)
            renderer.emplace(preferences.fine_picture ? render::Quality{} : render::fast_quality);
        render::Camera camera = chase.camera;
        camera.eye = inside_walls(camera.eye);
        camera.eye.y += 0.4F * distance(camera.eye, chase.camera.eye);
        renderer->draw(view.scene(camera), width, height);
        const float per_tick =
            std::exchange(damage_us, 0) / std::max(std::exchange(ticks, 0), 1.0F);
        measures.add_frame(per_tick + view.vertices_us);
        panel.draw(game, view, preferences, per_tick);
    };
    window.run(loop, seconds);
    return measures;
}

Measures play_headless(Game& game, float tick, float seconds) {
    std::deque<Skin> skins;
    for (const Car& car : game.cars) skins.emplace_back(car.vehicle);
    Measures measures;
    const auto step = [&](float) {
        game.step({}, tick);
        const Stopwatch watch;
        for (Skin& skin : skins) skin.update();
        measures.add_frame(game.damage_us + watch.us());
        measures.inspect(game);
        // One car a second is often enough to catch what lasts.
        if (measures.frames % 60 != 0) return;
        const Skin& skin = skins[static_cast<size_t>(measures.frames / 60) % skins.size()];
        if (!std::ranges::all_of(skin.positions, is_finite) ||
            !std::ranges::all_of(skin.normals, is_finite)) {
            throw std::runtime_error("a vertex is not finite");
        }
    };
    run_headless({tick, step}, seconds);
    return measures;
}

}  // namespace derby
