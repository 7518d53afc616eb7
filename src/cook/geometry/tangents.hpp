// Tangents for normal maps, by the conventions of MikkTSpace.
#pragma once

#include <span>
#include <vector>

#include "cook/model/model.hpp"

namespace wreck::cook {

// Gives a mesh tangents if it has none and its material has a normal map. A vertex between
// mirrored and unmirrored triangles is doubled if `may_split`, and otherwise follows the larger
// side. Returns the vertex that each added one is a copy of.
std::vector<uint32_t> add_missing_tangents(Mesh& mesh, const Material& material, bool may_split);

}  // namespace wreck::cook
