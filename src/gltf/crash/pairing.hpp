// Turns crash meshes that are nodes, or a file of their own, into offsets on the meshes they
// belong to. The offsets go in shapes[0] alone.
#pragma once

#include "cook/scene.hpp"

namespace wreck::gltf {

// Removes the meshes of `_crash` nodes and of what hangs on them, and returns them as a scene.
cook::Scene take_crash_nodes(cook::Scene& scene);

// Returns how many meshes got offsets, and warns of crash meshes that fit nothing.
size_t apply_crash_meshes(cook::Scene& scene, const cook::Scene& crashed, cook::Warnings& warnings);

}  // namespace wreck::gltf
