// From one of Assimp's meshes to a mesh in its own space. Private to this module.
#pragma once

#include "formats/assimp/source.hpp"
#include "formats/meshes/place.hpp"

namespace wreck::formats::assimp {

// Its triangles, with equal vertices joined. Each vertex of a skinned mesh has one joint: its
// strongest bone's index plus one, or 0 for none. Only positions are sure to be finite.
Primitive read_mesh(const aiMesh& source);

std::vector<std::string> blend_shape_names(const aiMesh& source);

}  // namespace wreck::formats::assimp
