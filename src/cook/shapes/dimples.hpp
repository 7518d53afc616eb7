// A crowned panel that is pushed in face on does not fold. It snaps through into shallow dishes
// that meet in sharp ridges.
#pragma once

#include "runtime/base/vec.hpp"

namespace wreck::cook {

// From -1 at the bottom of a dish to about 1 on the highest ridge, for a panel that faces along
// `axis`. `point` is in metres on a typical car.
float dimple_at(Vec3 point, size_t axis);

}  // namespace wreck::cook
