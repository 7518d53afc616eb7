// Settles what an artist's offsets mean for the whole model.
#pragma once

#include "cook/model/model.hpp"

namespace wreck::cook {

// For a model in vehicle space, whose meshes have no offsets, all three, or a single crash mesh in
// shapes[0]. If single ones cover most of the car they become its only shape, and what they leave
// out goes along with them. Otherwise each part's become the shape that they move along most.
// Coarser LODs without offsets then take those of the same part at LOD 0.
void settle_shapes(Model& model);

}  // namespace wreck::cook
