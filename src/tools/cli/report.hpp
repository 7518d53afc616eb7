// What a subcommand prints on standard output: a summary for people, or one JSON object.
#pragma once

#include "tools/cli/car.hpp"

namespace wreck::cli {

void report_car(const Car& car, bool json, bool list_parts);

void report_crash(const Car& car, const wreck_vehicle* vehicle, const scenario::Outcome& outcome,
                  bool json);

struct Replayed {
    scenario::Outcome outcome;  // without emitters or debris
    double seconds = 0;
    uint64_t recorded_hash = 0;
};

void report_replay(const Car& car, const wreck_vehicle* vehicle, const Replayed& replayed,
                   bool json);

void report_prop(const wreck_prop* prop, const cook::Warnings& warnings, bool json);

std::string hex_of(uint64_t hash);

}  // namespace wreck::cli
