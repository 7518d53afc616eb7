// From pieces that know their parts to the meshes and parts of a model.
#pragma once

#include "cook/guess/group.hpp"

namespace wreck::cook {

// Gives each piece of the coarser LODs the part of the piece of LOD 0 that it stands for.
void match_coarse_pieces(Survey& survey);

// Adds the parts, each after its parent, and their meshes, in the order of the file. Parts that
// have no pieces are dropped unless `wanted` names them. Throws Error if parents form a loop.
void assemble(Survey& survey, std::span<const Group> parts, std::span<const std::string> wanted,
              Model& model);

}  // namespace wreck::cook
