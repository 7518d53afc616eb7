// Moves a whole car, as when it gets its source's origin back.
#pragma once

#include "cook/model/model.hpp"

namespace wreck::cook {

void move_model(Model& model, Vec3 by);

// Left and right are told by the sign of x, so an origin that is off the centre line is kept only
// in height and length, with a warning.
void restore_origin(Model& model, Warnings& warnings);

}  // namespace wreck::cook
