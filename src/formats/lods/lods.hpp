// Generated levels of detail.
#pragma once

#include "cook/model/scene.hpp"

namespace wreck::formats {

// Adds LODs until there are `model.lod_count`, each with about half the triangles of the one
// before.
void generate_lods(cook::Model& model);

}  // namespace wreck::formats
