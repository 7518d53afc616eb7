// The asset's render section.
#pragma once

#include "cook/pack/container_writer.hpp"
#include "cook/shapes/refine.hpp"

namespace wreck::cook {

// Which optional attributes a source mesh has, as WRECK_DRAW_* bits.
uint32_t attribute_flags(const Mesh& mesh);

void write_materials(ContainerWriter& file, const Preview& preview);

// The panels are finished, with offsets and slopes. `flags` runs parallel to them.
void write_lod(ContainerWriter& file, uint32_t lod, std::span<const Panel> panels,
               std::span<const uint32_t> flags, const Model& model, const Grid& grid);

// Appends a name and its terminator, and returns where it starts.
uint32_t add_name(std::string& names, const std::string& name);

// The size of one step, for 16-bit offsets of up to `largest` metres.
inline float offset_unit_for(float largest) { return std::max(largest, 1e-6F) / 32767; }

}  // namespace wreck::cook
