// The pattern of crumpled sheet metal. A buckled shell forms hollows that meet in sharp ridges,
// which is also the shape of the distance to the nearest of some scattered sites.
#pragma once

#include <cstdint>

#include "runtime/base/vec.hpp"

namespace wreck::cook {

struct Fold {
    float height = 0;    // -1 in a hollow to about 1 on a ridge
    uint32_t facet = 0;  // never 0; the pattern is smooth within a facet and creased between two
};

// `point` is in metres on a 4.5 m car.
Fold fold_at(Vec3 point);

}  // namespace wreck::cook
