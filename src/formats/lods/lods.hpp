// Levels of detail: an artist's, or generated.
#pragma once

#include "cook/model/scene.hpp"

namespace wreck::formats {

// Sets each mesh's LOD from node names such as "door_LOD1", hangs it on the finest node of that
// name, and takes the suffixes off. Every LOD comes out whole: what has no version at some level
// repeats its last one there.
void assign_lods(cook::Scene& scene);

// Adds LODs until there are `model.lod_count`, each with about half the triangles of the one
// before.
void generate_lods(cook::Model& model);

}  // namespace wreck::formats
