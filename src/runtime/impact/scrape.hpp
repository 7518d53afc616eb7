// Work along the surface: it marks the paint and throws sparks, and never dents.
#pragma once

#include "runtime/impact/state.hpp"

namespace wreck {

void apply_scrape(const Struck& struck, const Blow& blow, float seconds);

}  // namespace wreck
