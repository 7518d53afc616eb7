// From bare shapes back to meshes that can be drawn, in the prop's frame.
#pragma once

#include "cook/fracture/shape.hpp"

namespace wreck::cook::fracture {

// One mesh for each material. The outside keeps the source's attributes. Broken faces take
// `inside_material`, white vertices, and UVs that are metres across the face.
std::vector<Mesh> dress(const Shape& shape, const Source& source, uint32_t inside_material);

// The source as it is before it breaks.
std::vector<Mesh> dress_whole(const Source& source);

}  // namespace wreck::cook::fracture
