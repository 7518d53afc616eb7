// Phong materials and their textures, in glTF's terms. Private to this module.
#pragma once

#include "formats/assimp/source.hpp"

namespace wreck::formats::assimp {

// Fills the scene's preview with the materials that its meshes use, and renumbers those from
// Assimp's. Adds the textures to the scene's files.
void read_materials(const Source& source, cook::Scene& scene, cook::Warnings& warnings);

}  // namespace wreck::formats::assimp
