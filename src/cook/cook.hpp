// The cooker: a model in, the bytes of a .wreck file out.
#pragma once

#include <cstddef>
#include <vector>

#include "cook/model/model.hpp"

namespace wreck::cook {

// Throws Error for a model that cannot be a vehicle. The same model always gives the same bytes.
// `coarseness` multiplies the size of the field's cells.
std::vector<std::byte> cook(Model model, Warnings& warnings, float coarseness = 1);

}  // namespace wreck::cook
