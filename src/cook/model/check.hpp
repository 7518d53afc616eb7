// What the cooker requires of a model, whoever made it.
#pragma once

#include "cook/model/model.hpp"

namespace wreck::cook {

// Throws Error, naming the mesh or part at fault.
void check_model(const Model& model);

}  // namespace wreck::cook
