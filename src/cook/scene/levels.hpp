// An artist's levels of detail.
#pragma once

#include "cook/model/scene.hpp"

namespace wreck::cook {

// Sets each mesh's LOD from node names such as "door_LOD1", hangs it on the finest node of that
// name, and takes the suffixes off. Every LOD comes out whole: what has no version at some level
// repeats its last one there.
void assign_lods(Scene& scene);

}  // namespace wreck::cook
