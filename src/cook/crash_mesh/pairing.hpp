// Turns crash meshes that are nodes, or a file of their own, into offsets on the meshes they
// belong to. The offsets go in shapes[0] alone.
#pragma once

#include "cook/model/scene.hpp"

namespace wreck::cook {

// Removes the meshes of `_crash` nodes and of what hangs on them, and returns them as a scene.
Scene take_crash_nodes(Scene& scene);

// Returns how many meshes got offsets, and warns of crash meshes that fit nothing.
size_t apply_crash_meshes(Scene& scene, const Scene& crashed, Warnings& warnings);

}  // namespace wreck::cook
