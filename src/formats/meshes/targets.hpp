// Morph targets, or blend shapes, as crash meshes.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "cook/model/model.hpp"

namespace wreck::formats {

// A mesh's offsets by cook::crash_shape_of(); empty where it has no such target.
using CrashTargets = std::array<std::vector<Vec3>, 4>;

// Any of the three directed shapes fills all three. Otherwise the single one lands in shapes[0].
void set_crash_shapes(cook::Mesh& mesh, CrashTargets targets);

bool is_one_nameless_target(std::span<const std::string> names);

// For a mesh none of whose targets is named as a crash mesh, says whether one was `taken` for it.
// Returns whether it warned.
bool warn_of_targets(std::span<const std::string> names, bool taken, const std::string& label,
                     cook::Warnings& warnings);

}  // namespace wreck::formats
