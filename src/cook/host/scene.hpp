// From a host's scene to the cooker's, and back.
#pragma once

#include <wreck/cook_scene.h>

#include "cook/host/checks.hpp"
#include "cook/import.hpp"

namespace wreck::cook_api {

// The scene in glTF's axes and metres, with its LODs sorted out and its crash meshes turned into
// offsets. The options' axes are turned with it. Throws Refusal or cook::Error.
cook::Scene read_scene(const wreck_cook_scene& host, cook::ImportOptions& options,
                       cook::Warnings& warnings);

// For a car found in that scene: makes its way back end in the host's axes, and drops the
// scene's images, which are the first `pictures` and were only lent to guess from.
void hand_back(cook::Model& model, const Space& space, size_t pictures);

}  // namespace wreck::cook_api
