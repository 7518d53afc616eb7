// The wreck command's options. Exit status: 0 done, 1 bad input, 2 bad usage.
#include <CLI/CLI.hpp>
#include <cstdio>

#include "cook/model/names.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/files.hpp"
#include "tools/cli/temporary_file.hpp"

namespace {

using namespace wreck;

// CLI::Range would let "nan" through.
CLI::Validator between(double low, double high) {
    const std::string range = CLI::detail::to_string(low) + " to " + CLI::detail::to_string(high);
    return {[=](const std::string& text) {
                double value = 0;
                const bool fits =
                    CLI::detail::lexical_cast(text, value) && value >= low && value <= high;
                return fits ? "" : "\"" + text + "\" is not a number from " + range;
            },
            range};
}

void add_axis(CLI::App& command, const std::string& name, std::optional<uint32_t>& axis,
              const std::string& help) {
    const auto set = [name, &axis](const std::string& text) {
        axis = cook::axis_of(text);
        if (!axis) {
            throw CLI::ValidationError(name, "\"" + text + "\" is none of +x -x +y -y +z -z");
        }
    };
    command.add_option_function<std::string>(name, set, help)->type_name("AXIS")->group("Import");
}

CLI::App& add_car_command(CLI::App& app, const std::string& name, const std::string& help,
                          cli::CarOptions& car) {
    CLI::App& command = *app.add_subcommand(name, help);
    command.add_option("MODEL", car.model,
                       "A .gltf, .glb, .fbx, .obj or .wreck file; default: the sample car");
    command.add_flag("--json", car.json, "Print one JSON object");
    add_axis(command, "--forward", car.import.forward, "Where the nose points, as in --forward=-x");
    add_axis(command, "--up", car.import.up, "Where the roof points");
    command.option_defaults()->group("Import");
    command.add_option("--length", car.import.length, "Scale the car to this many metres")
        ->check(between(0.01, 100));
    command.add_option("--node", car.import.nodes, "Cook only this node and what is under it")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command.add_flag("--wheels", car.import.add_wheels, "Put wheels on hubs that have none");
    command.add_option("--config", car.config, "A JSON file that overrides guesses");
    command.add_option("--crash-mesh", car.crash_mesh, "An artist's fully crashed model");
    command.add_option("--lods", car.import.lod_count, "Generate LODs until there are this many")
        ->check(between(1, cook::max_lods));
    command.add_flag("--keep-origin", car.import.keep_origin,
                     "Leave the origin where the file has it");
    command.add_flag_function(
        "--cut,!--no-cut", [&car](int64_t n) { car.import.cut = n > 0; },
        "Cut a welded body into panels, or not");
    command.add_flag_function(
        "--fill,!--no-fill", [&car](int64_t n) { car.import.fill = n > 0; },
        "Generate the insides, or not");
    command.add_flag("--keep-vertices", car.import.keep_vertices,
                     "Keep the count and order of the vertices");
    command.option_defaults()->group("Options");
    command.parse_complete_callback([&car] {
        if (car.import.forward && car.import.up && *car.import.forward / 2 == *car.import.up / 2) {
            throw CLI::ValidationError("--forward and --up must be different axes");
        }
    });
    return command;
}

void add_crash(CLI::App& app, cli::CarOptions& car, cli::CrashOptions& options) {
    CLI::App& command = add_car_command(app, "crash", "Crash a car", car);
    std::vector<std::string> names;
    for (const scenario::Named& named : scenario::all) names.emplace_back(named.name);
    const auto choose = [&options](const std::string& name) {
        options.scenario.kind =
            std::ranges::find(scenario::all, name, &scenario::Named::name)->kind;
    };
    command.add_option_function<std::string>("--scenario", choose, "What it hits")
        ->required()
        ->transform(CLI::IsMember(names, CLI::ignore_case));
    command.add_option("--speed", options.scenario.km_h, "km/h; each scenario has its default")
        ->check(between(0, 1000));
    command.add_option("--hz", options.scenario.hz, "Ticks a second; default 60")
        ->check(between(1, 10000));
    command.add_option("--seed", options.scenario.seed, "Of the derby's hits; default 1")
        ->check(between(0, 1e19));
    command.add_option("--exaggeration", options.exaggeration, "1 is real, 2 is arcade")
        ->check(between(0, 100));
    command.add_option("-o,--out", options.glb, "Write the crashed car as a GLB");
    command.add_option("--png", options.png, "Draw it before and after");
    command.add_option("--record", options.recording, "Write a recording for `wreck replay`");
    command.final_callback([&] { cli::run_crash(car, options); });
}

void add_replay(CLI::App& app, cli::CarOptions& car, cli::ReplayOptions& options) {
    CLI::App& command = *app.add_subcommand("replay", "Play a game's recording of a car again");
    command.add_option("RECORDING", options.recording, "What wreck_recorder_save wrote")
        ->required();
    command.add_option("--model", car.model, "The car, if the recording does not hold it");
    command.add_flag("--json", car.json, "Print one JSON object");
    command.add_option("-o,--out", options.glb, "Write the car as it ends, as a GLB");
    command.add_option("--png", options.png, "Draw it as new and as it ends");
    command.final_callback([&] { cli::run_replay(car, options); });
}

void add_cook(CLI::App& app, cli::CarOptions& car, cli::CookOptions& options) {
    CLI::App& command = add_car_command(app, "cook", "Cook a car for the runtime", car);
    command.add_option("-o,--out", options.asset, "Write the .wreck file");
    command.add_option("--gltf", options.glb, "Write a GLB with the crash shapes, for editing");
    command.final_callback([&] {
        if (options.asset.empty() && options.glb.empty()) throw CLI::RequiredError("-o FILE.wreck");
        cli::run_cook(car, options);
    });
}

void add_inspect(CLI::App& app, cli::CarOptions& car, cli::InspectOptions& options) {
    CLI::App& command = add_car_command(app, "inspect", "Show what wreck makes of a car", car);
    command.add_option("--png", options.png, "Draw the parts and the fully crashed shape");
    command.add_option("--write-config", options.config, "Write the guesses as a config");
    command.final_callback([&] { cli::run_inspect(car, options); });
}

void add_name(CLI::App& command, const std::string& name, cook::Names names,
              std::optional<uint32_t>& value, const std::string& help) {
    const auto set = [names, &value](const std::string& text) {
        value = cook::value_of(names, text);
    };
    command.add_option_function<std::string>(name, set, help)
        ->check(
            CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case));
}

void add_fracture(CLI::App& app, cli::FractureOptions& options) {
    CLI::App& command = *app.add_subcommand("fracture", "Cook a prop into pieces");
    cook::fracture::Options& how = options.fracture;
    command.add_option("MODEL", options.model, "A .gltf, .glb, .fbx or .obj file")->required();
    command.add_flag("--json", options.json, "Print one JSON object");
    command.add_option("-o,--out", options.prop, "Write the .wreckprop file");
    command.add_option("--png", options.png, "Draw it whole and exploded");
    command.add_option("--pieces", how.pieces, "How many at most; default 40")
        ->check(between(2, WRECK_MAX_PIECES));
    command.add_option("--seed", how.seed, "Of the cracks; default 1")->check(between(0, 1e19));
    command.add_option("--scale", options.scale, "Metres in one of the file's units; default 1")
        ->check(between(1e-6, 1e6));
    command.option_defaults()->group("Guessed unless given");
    add_name(command, "--pattern", cook::pattern_names, how.pattern, "How it breaks");
    add_name(command, "--surface", cook::surface_names, how.surface, "What it is made of");
    command.add_option("--mass", how.mass, "kg")->check(between(1e-6, 1e9));
    command.add_option("--strength", how.strength, "Joules that it survives")
        ->check(between(0, 1e12));
    command.add_option("--thickness", how.thickness, "Metres, of a shell's wall")
        ->check(between(1e-6, 1e3));
    command.add_option("--roughness", how.roughness, "Of the broken faces")->check(between(0, 1));
    const auto focus = [&how](const std::vector<float>& p) { how.focus = {p[0], p[1], p[2]}; };
    command
        .add_option_function<std::vector<float>>("--focus", focus,
                                                 "X,Y,Z where pieces are smallest")
        ->delimiter(',')
        ->expected(3)
        ->allow_extra_args(false)
        ->check(between(-1e4, 1e4));
    command.option_defaults()->group("Tetrahedra");
    command.add_flag("--smooth", how.smooth, "Subdivide by Loop's rule instead of at midpoints");
    command
        .add_option("--min-area", how.min_area, "Smaller triangles make no piece; square metres")
        ->check(between(0, 1e9));
    command.final_callback([&options] { cli::run_fracture(options); });
}

}  // namespace

int main(int argc, char** argv) {
    CLI::App app("Vehicle damage: cook, inspect and crash vehicles, and fracture props.", "wreck");
    app.require_subcommand(1);
    app.set_version_flag("--version", std::to_string(WRECK_VERSION_MAJOR) + "." +
                                          std::to_string(WRECK_VERSION_MINOR) + "." +
                                          std::to_string(WRECK_VERSION_PATCH));
    cli::CarOptions car;
    cli::CrashOptions crash;
    cli::ReplayOptions replay;
    cli::CookOptions cook;
    cli::InspectOptions inspect;
    cli::FractureOptions fracture;
    add_crash(app, car, crash);
    add_replay(app, car, replay);
    add_cook(app, car, cook);
    add_inspect(app, car, inspect);
    add_fracture(app, fracture);
    cli::handle_signals();
    try {
        try {
            app.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            if (app.exit(error) != 0) return 2;
        }
        cli::flush_standard_output();
        return 0;
    } catch (const std::bad_alloc&) {
        std::fputs("wreck: error: out of memory; use a lighter model\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "wreck: error: %s\n", error.what());
    }
    return 1;
}
