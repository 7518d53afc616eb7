// smash: touch, grab, throw and shatter props with the mouse, and feel it through a gamepad.
#include <cstdio>

#include "smash/autopilot.hpp"
#include "smash/play.hpp"
#include "smash/view.hpp"

namespace smash {
namespace {

void write_picture(const Game& game, const example::Options& options) {
    const wreck::render::HeadlessContext context;
    wreck::render::Renderer renderer;
    const View view(game);
    const wreck::render::Scene scene = view.scene(game, options.width, options.height);
    example::write_file(options.png,
                        encode_png(renderer.picture(scene, options.width, options.height)));
}

Tally play_headless(std::vector<Exhibit> exhibits, const example::Options& options) {
    Game game(std::move(exhibits));
    Autopilot pilot;
    const auto step = [&](float seconds) {
        pilot.steer(game, seconds);
        game.step(seconds);
    };
    example::run_headless({step_seconds, step}, options.seconds);
    if (!options.png.empty()) write_picture(game, options);
    return game.tally();
}

void report(const Tally& t, bool json) {
    std::printf(json ? R"({"shattered": %d, "pieces": %d, "haptic_events": %d, "moving": %d, )"
                       R"("fastest": %.3f, "farthest": %.3f, "lowest": %.4f, "peak_force": %.3f})"
                       "\n"
                     : "%d props shattered into %d pieces, with %d haptic events. %d still move.\n"
                       "Fastest %.1f m/s, farthest %.1f m, lowest %.3f m; peak force %.1f N.\n",
                t.shattered, t.pieces, t.haptic_events, t.moving, t.fastest, t.farthest, t.lowest,
                t.peak_force);
}

}  // namespace
}  // namespace smash

int main(int argc, char** argv) {
    int pieces = 500;
    std::string prop;
    bool autopilot = false;
    const example::Program program{
        "smash",
        "The steel ball follows the mouse, and the wheel moves it nearer or farther. Drag a loose "
        "prop or a piece to throw it. Space is slow motion, and R starts again.",
        10,
        {{"--pieces", "How many the built-in props break into", &pieces, 50, 4000},
         {"--prop", "Smash this .wreckprop file instead", &prop},
         {"--autopilot", "Play itself in the window too", &autopilot}}};
    return example::run_program(argc, argv, program, [&](const example::Options& options) {
        const std::vector<smash::Exhibit> exhibits =
            prop.empty() ? smash::cook_exhibits(pieces)
                         : std::vector(3, smash::Exhibit{example::load_prop(prop)});
        if (options.headless)
            return smash::report(smash::play_headless(exhibits, options), options.json);
        example::Window window("smash", options);
        smash::report(smash::play(window, exhibits, options.seconds, autopilot), options.json);
    });
}
