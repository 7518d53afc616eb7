// The mechanics of a car, worked out from the shape and kind of its parts.
#pragma once

#include "cook/model/model.hpp"

namespace wreck::cook {

// Sets whatever is unset of the mass, the cabin, the components and each part's joint, mass and
// rigidity, and adds tailpipes if there are none, and a point at each bare hub. Thresholds are left
// alone. A second call changes nothing.
void complete_rig(Model& model);

}  // namespace wreck::cook
