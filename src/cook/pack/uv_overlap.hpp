// Notices paintwork whose UVs cannot carry a paint mask.
#pragma once

#include "cook/model/model.hpp"

namespace wreck::cook {

// One warning, which names each paint material whose UVs put one texel in several places.
void warn_about_overlapping_uvs(const Model& model, Warnings& warnings);

}  // namespace wreck::cook
