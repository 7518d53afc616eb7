// Some exporters mark every material as blended, which would make a car's roof a window.
#pragma once

#include "cook/model/scene.hpp"

namespace wreck::formats {

// Makes each blended material opaque unless its factor, its vertex colours or the texels that its
// triangles use let light through. An export still has the mode that the file gave.
void drop_needless_blending(cook::Scene& scene);

}  // namespace wreck::formats
