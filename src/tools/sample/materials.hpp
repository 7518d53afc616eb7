// The sample car's materials.
#pragma once

#include <vector>

#include "cook/model/preview.hpp"

namespace wreck::sample {

// By modelling::Finish.
std::vector<cook::Material> make_materials();

}  // namespace wreck::sample
