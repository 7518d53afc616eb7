// offroad: the sample car on raised suspension, over hills, rocks, mud and a ford.
#include <cstdio>

#include "common/controls.hpp"
#include "offroad/view.hpp"
#include "render/renderer.hpp"

namespace offroad {
namespace {

using namespace example;
namespace render = wreck::render;

constexpr float step_seconds = 1.0F / 60;

void play(Game& game, const Options& options, bool autopilot) {
    Window window("offroad", options);
    render::Renderer renderer(render::fast_quality);
    View view(game);
    ChaseCamera chase;
    Loop loop{step_seconds};
    loop.step = [&](float seconds) {
        std::optional<wreck_drive_controls> controls;
        if (!autopilot) controls = read_controls(window, game.drive.status().speed);
        game.step(controls, seconds);
        chase.follow(game.car, seconds);
    };
    loop.event = [&](const SDL_Event& event) {
        if (is_press(event, SDL_SCANCODE_TAB, SDL_CONTROLLER_BUTTON_START)) autopilot = !autopilot;
        if (is_press(event, SDL_SCANCODE_R, SDL_CONTROLLER_BUTTON_Y)) game.recover();
        if (is_press(event, SDL_SCANCODE_1, SDL_CONTROLLER_BUTTON_DPAD_LEFT)) game.burst_tyre();
        if (is_press(event, SDL_SCANCODE_2, SDL_CONTROLLER_BUTTON_DPAD_RIGHT)) game.lose_wheel();
        if (is_press(event, SDL_SCANCODE_3, SDL_CONTROLLER_BUTTON_DPAD_UP)) game.repair();
    };
    loop.draw = [&](int width, int height) {
        render::Scene scene = view.scene(above_ground(game.land, chase.camera));
        view.add_gauges(scene, width, height);
        renderer.draw(scene, width, height);
    };
    window.run(loop, options.seconds);
}

void write_picture(const Game& game, const Options& options) {
    const render::HeadlessContext context;
    render::Renderer renderer;
    View view(game);
    const render::Scene scene = view.scene(portrait_camera(game));
    write_file(options.png,
               render::encode_png(renderer.picture(scene, options.width, options.height)));
}

void report(const Game& game, bool json) {
    const Tally& t = game.tally;
    const size_t waypoints = game.land.waypoints.size();
    if (!json) {
        std::printf("%u of %zu waypoints, %.0f m in %.1f s, %.0f%% damaged.\n", t.waypoints_reached,
                    waypoints, t.metres, t.lap_seconds.value_or(t.seconds),
                    100 * game.car.health().total_damage);
        return;
    }
    std::printf(R"({"waypoints_reached": %u, "waypoints": %zu, "lap_seconds": %s, "metres": %.1f, )"
                R"("top_speed": %.2f, "seconds_in_mud": %.2f, "seconds_in_water": %.2f, )"
                R"("seconds_in_air": %.2f, "damage": %.4f, "parts_detached": %zu})"
                "\n",
                t.waypoints_reached, waypoints,
                t.lap_seconds ? std::to_string(*t.lap_seconds).c_str() : "null", t.metres,
                t.top_speed, t.in_mud, t.in_water, t.in_air, game.car.health().total_damage,
                game.car.debris().size());
}

}  // namespace
}  // namespace offroad

int main(int argc, char** argv) {
    int seed = 1;
    bool autopilot = false;
    bool rays = false;
    const example::Program program{
        "offroad",
        example::driving_help +
            "R puts the car back on the track. 1 bursts a tyre, 2 tears off a wheel and 3 repairs.",
        120,
        {{"--seed", "Places the rocks and trees", &seed},
         {"--autopilot", "Start with the driver at the wheel", &autopilot},
         {"--rays", "Find the ground with rays instead of cylinders", &rays}}};
    return example::run_program(argc, argv, program, [&](const example::Options& options) {
        offroad::Game game(static_cast<uint64_t>(seed), rays);
        if (options.headless) {
            const auto step = [&game](float seconds) { game.step(std::nullopt, seconds); };
            example::run_headless({offroad::step_seconds, step}, options.seconds);
            if (!options.png.empty()) offroad::write_picture(game, options);
        } else {
            offroad::play(game, options, autopilot);
        }
        offroad::report(game, options.json);
    });
}
