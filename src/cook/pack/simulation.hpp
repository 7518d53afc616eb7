// The asset's simulation section. It follows from LOD 0's shape alone, so new textures, materials
// and lower LODs leave its hash as it was.
#pragma once

#include "cook/pack/container_writer.hpp"
#include "cook/pack/offset_grid.hpp"
#include "cook/shapes/refine.hpp"

namespace wreck::cook {

void write_simulation(ContainerWriter& file, const Model& model, const Dimensions& dimensions,
                      const Envelope& envelope, const OffsetGrid& offsets,
                      std::span<const Panel> panels);

}  // namespace wreck::cook
