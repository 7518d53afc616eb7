// Bodies that come without their wheels, or with one for the game to repeat.
#pragma once

#include "cook/config/config.hpp"
#include "cook/guess/finder.hpp"

namespace wreck::cook {

// Moves a wheel that is the file's only one out of the vehicle's pieces, with what hangs from its
// node, and into `survey.loose_wheel`. The survey may be in any axes. Does nothing if it has one.
void set_aside_loose_wheel(Survey& survey, const std::vector<bool>& kept);

// Sets the config's hubs, if it has none and wheels are missing: at empty nodes that are named for
// wheels, or else in the arches. Then puts wheels on them if the config says so, and otherwise
// lists them in its model. The other parts must have their names.
void settle_hubs(Finder& finder, Config& config);

// Drops the hubs that the config's own parts have filled, and says what is still missing.
void warn_of_missing_wheels(const Finder& finder, Config& config, Warnings& warnings);

// Makes a part at each: a copy of the loose wheel or of one that is in place, or else a plain
// wheel.
void add_wheels(Finder& finder, std::span<const Hub> bare);

// Raises the model, and every place on it, until the wheels that were added stand at y = 0.
void stand_on_road(Model& model);

}  // namespace wreck::cook
