// Notices paintwork whose UVs cannot carry a paint mask.
#pragma once

#include "cook/model/model.hpp"

namespace wreck::cook {

// A sentence that names each paint material whose UVs put one texel in several places, or nothing.
// It is no warning, because it matters only to a host that draws with masks.
std::string describe_uv_overlap(const Model& model);

}  // namespace wreck::cook
