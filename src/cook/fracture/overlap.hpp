// What closed shapes that pass through each other hold, with each place counted once.
#pragma once

#include "cook/fracture/shape.hpp"

namespace wreck::cook::fracture {

// The exact moments of the shape's parts, less their overlap, which is sampled along `lines`
// squared parallel lines. With no overlap it is moments_of() to the bit.
Moments union_moments(const Shape& shape, size_t lines);

}  // namespace wreck::cook::fracture
