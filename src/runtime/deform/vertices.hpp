// Brings a host's vertex buffer up to date, and reads the attributes that never change.
#pragma once

#include <wreck/vehicle.h>

#include "runtime/field/field.hpp"
#include "runtime/kernels/kernels.hpp"

namespace wreck {

// The target's streams must have been through prepare_stream().
void write_vertices(const Asset& asset, const Field& field, const Kernels& kernels,
                    wreck_vertex_target& target);

// A bit for each WRECK_ATTRIBUTE_* that the LOD has.
uint32_t attributes_of(const Asset& asset, const Lod& lod);

void write_attribute(const Asset& asset, const Lod& lod, uint32_t attribute,
                     const wreck_stream& stream);

}  // namespace wreck
