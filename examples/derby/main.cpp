// derby: twelve cars in an arena, on a real physics engine, with every system of wreck at once.
#include <cstdio>
#include <filesystem>

#include "common/cars.hpp"
#include "common/controls.hpp"
#include "derby/play.hpp"
#include "derby/view.hpp"

namespace derby {
namespace {

constexpr uint32_t recorded_bytes = 64 << 20;  // for each car

struct Choices {
    Setup setup;
    std::string model, record, film;
    float hz = 60;
    bool autopilot = false, stunt = false;
};

void start_recording(Car& car) {
    auto settings = get<wreck_recorder_settings>(wreck_recorder_settings_defaults);
    settings.capacity = recorded_bytes;
    car.recorder = make<wreck_recorder>(wreck_recorder_create, car.vehicle.handle(), &settings);
}

void report(const Game& game, const Measures& measures, const std::string& engine, bool json) {
    const Tally& t = game.tally;
    const auto running = static_cast<int>(std::ranges::count_if(game.cars, &Car::is_running));
    std::printf(
        json ? R"({"physics": "%s", "seconds": %.2f, "cars": %zu, "running": %d, "rounds": %d, )"
               R"("impacts": %d, "parts_detached": %d, "props_shattered": %d, "fires": %d, )"
               R"("least_size_ratio": %.3f, "wreck_us_mean": %.1f, "wreck_us_max": %.1f})"
               "\n"
             : "On %s for %.0f s: of %zu cars, %d still run in round %d.\n"
               "%d impacts, %d parts off, %d props shattered, %d fires.\n"
               "No car shrank below %.2f. wreck took %.0f us a frame, and at most %.0f.\n",
        engine.c_str(), t.seconds, game.cars.size(), running, t.rounds, t.impacts, t.parts_detached,
        t.props_shattered, t.fires, measures.least_size_ratio,
        measures.total_us / static_cast<double>(std::max(measures.frames, 1L)), measures.most_us);
}

void run(Choices& choices, Options options) {
    const bool stages = choices.stunt || !choices.film.empty();
    const bool headless = options.headless || stages;
    const bool seen = !headless || stages || !options.png.empty();
    if (stages && choices.setup.car_count < 2) throw std::runtime_error("a stunt needs two cars");
    if (headless && options.seconds == 0) options.seconds = 60;
    if (!choices.record.empty()) std::filesystem::create_directories(choices.record);
    Setup& setup = choices.setup;
    setup.car = load_car(choices.model, seen ? lod_count : 1);
    setup.props = cook_props();
    Game game(setup);
    if (!choices.record.empty()) std::ranges::for_each(game.cars, start_recording);

    const float tick = 1 / choices.hz;
    Measures measures;
    if (headless) {
        if (seen) game.particles.emplace();
        measures = play_headless(game, tick, options.seconds);
    } else {
        Window window("derby", options);
        measures = play(window, game, setup, tick, options.seconds, choices.autopilot);
    }

    for (size_t i = 0; i < game.cars.size() && !choices.record.empty(); ++i) {
        write_file(choices.record + "/car" + std::to_string(i) + ".wreckrec",
                   wreck::host::recording_of(game.cars[i].recorder.get()));
    }
    if (stages) {
        write_stunt(game, setup, options, choices.film);
    } else if (!options.png.empty()) {
        write_portrait(game, setup, options);
    }
    report(game, measures, setup.engine, options.json);
}

}  // namespace
}  // namespace derby

int main(int argc, char** argv) {
    derby::Choices choices;
    derby::Setup& setup = choices.setup;
    const example::Program program{
        "derby",
        example::driving_help +
            "Q is slow motion, E repairs, R puts the car back on its wheels and F1 hides the "
            "panel.",
        60,
        {{"--model", "A .gltf, .glb or .wreck car; default: the sample car", &choices.model},
         {.name = "--physics",
          .help = "The engine",
          .value = &setup.engine,
          .choices = {"bullet", "jolt"}},
         {"--cars", "How many", &setup.car_count, 1, 24},
         {"--seed", "Of the drivers' choices", &setup.seed},
         {"--hz", "Ticks a second", &choices.hz, 20, 1000},
         {"--exaggeration", "1 is real, 2 is arcade", &setup.exaggeration, 0, 4},
         {"--autopilot", "Start with the driver at the wheel", &choices.autopilot},
         {"--record", "Save all that each car was fed in this folder, for `wreck replay`",
          &choices.record},
         {"--stunt", "End with a staged head-on crash, for --png", &choices.stunt},
         {"--film", "Save that crash in slow motion in this folder, as PNG frames",
          &choices.film}}};
    return example::run_program(argc, argv, program, [&](const example::Options& options) {
        derby::run(choices, options);
    });
}
