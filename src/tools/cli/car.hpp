// The car that a subcommand works on: a model, a cooked file or the sample car.
#pragma once

#include "tools/cli/commands.hpp"
#include "tools/cli/progress.hpp"

namespace wreck::cli {

struct Car {
    std::vector<std::byte> bytes;
    host::Asset asset;
    std::optional<cook::Model> source;  // only if asked for, and not for a cooked file
    cook::Warnings warnings;
    bool has_bare_hubs = false;      // as imported; a cooked file is taken as it is
    std::vector<std::string> files;  // all that it was read from
};

// Prints the warnings on standard error.
Car load_car(const CarOptions& options, Progress& progress, bool keep_source = false);

// For a picture: the same car with wheels, if it has hubs without any. Other outputs are of the car
// that was asked for.
std::optional<Car> load_on_wheels(const Car& car, CarOptions options, Progress& progress);

// The importer's guesses, as a config.
std::string guess_config(const CarOptions& options);

// For messages.
std::string name_of(const CarOptions& options);

void print_warnings(const CarOptions& options, const cook::Warnings& warnings);

// The importer's and the runtime's messages do not say which file they are about.
template <typename Work>
auto naming_the_file(const CarOptions& options, Work work) try {
    return work();
} catch (const std::runtime_error& error) {
    throw cook::Error(name_of(options) + ": " + error.what());
}

}  // namespace wreck::cli
