// Models with every face present twice, back to back, as SketchUp exports them.
#pragma once

#include "cook/model/scene.hpp"

namespace wreck::cook {

// If most of the scene's surface is doubled so, keeps the outer face of each pair and makes its
// material double-sided. A scene with only some such faces, as on its windows, stays as it is.
void drop_back_faces(Scene& scene);

}  // namespace wreck::cook
