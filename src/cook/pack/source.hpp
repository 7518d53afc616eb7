// Writes the way back from an asset to the scene that it was cooked from.
#pragma once

#include "cook/model/model.hpp"
#include "cook/pack/container_writer.hpp"

namespace wreck::cook {

void write_source(ContainerWriter& file, const Model& model);

}  // namespace wreck::cook
