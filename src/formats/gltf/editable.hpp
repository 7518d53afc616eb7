// Writes a cooked car as a GLB for an artist to change and cook again.
#pragma once

#include <wreck/asset.h>

#include <cstddef>
#include <vector>

#include "cook/model/scene.hpp"

namespace wreck::formats::gltf {

// The crash shapes become named morph targets, and the guesses extras. The asset must be in glTF's
// space, with its render and preview sections. `source` is the model that it was cooked from; if it
// is null, what an asset does not tell (joints, thresholds, stiffness) is guessed again on import.
std::vector<std::byte> write_editable(const wreck_asset* asset, const cook::Model* source);

// The scene that such a file would hold, with the model's own meshes in place of cooked ones.
cook::Scene editable_scene(cook::Model model);

}  // namespace wreck::formats::gltf
