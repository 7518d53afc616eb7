// Where the wheels go on a body that has none.
#pragma once

#include "cook/guess/silhouette.hpp"

namespace wreck::cook {

// For each pair of arches, from the nose back, the largest left wheel that fits, in the
// silhouette's basis.
std::vector<Hub> find_arches(Silhouette shape);

}  // namespace wreck::cook
