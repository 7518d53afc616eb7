// One texture atlas for the whole car.
#pragma once

#include <span>

#include "cook/modelling/shape.hpp"

namespace wreck::sample {

using namespace modelling;

// Moves the patches' UVs into the unit square, apart from each other. They keep their relative
// sizes, and every vertex must belong to a triangle.
void pack_atlas(std::span<Patch> patches);

}  // namespace wreck::sample
