// From a model file's contents to a car: which way it faces, how big it is and what its parts are.
#pragma once

#include <optional>
#include <string>

#include "cook/model/options.hpp"
#include "cook/model/scene.hpp"

namespace wreck::cook {

// The car in vehicle space, with its lowest point at y = 0 and its middle at z = 0. Throws Error
// for a bad config, and for a scene that is no vehicle. Joints and masses are left to
// complete_rig().
Model build_model(Scene scene, const ImportOptions& options, Warnings& warnings);

// Every guess about the scene, as a config that cooks to the same car.
std::string write_config(Scene scene, const ImportOptions& options, Warnings& warnings);

}  // namespace wreck::cook
