// The subcommands. Each throws cook::Error, with the file's name in its text, for bad input.
#pragma once

#include <filesystem>

#include "cook/fracture/fracture.hpp"
#include "cook/import.hpp"
#include "tools/scenario/scenario.hpp"

namespace wreck::cli {

using Path = std::filesystem::path;

// What every subcommand takes.
struct CarOptions {
    Path model;  // empty for the sample car
    cook::ImportOptions import;
    Path crash_mesh, config;
    bool json = false;
};

struct CrashOptions {
    scenario::Settings scenario;
    float exaggeration = 1;
    Path glb, png, recording;
};

struct ReplayOptions {
    Path recording, glb, png;
};

struct CookOptions {
    Path asset, glb;
};

struct InspectOptions {
    Path png, config;
};

struct FractureOptions {
    Path model, prop, png;
    float scale = 1;
    cook::fracture::Options fracture;
    bool json = false;
};

void run_crash(const CarOptions& car_options, const CrashOptions& options);
void run_replay(const CarOptions& car_options, const ReplayOptions& options);
void run_cook(const CarOptions& car_options, const CookOptions& options);
void run_inspect(const CarOptions& car_options, const InspectOptions& options);
void run_fracture(const FractureOptions& options);

}  // namespace wreck::cli
