// Brings a host's vertex buffer up to date, and reads the attributes that never change.
#pragma once

#include <wreck/vehicle.h>

#include "runtime/field/field.hpp"
#include "runtime/kernels/kernels.hpp"

namespace wreck {

inline std::span<format::Group> groups_within(const Lod& lod, format::Slice vertices) {
    const auto first = std::ranges::partition_point(lod.groups, [vertices](const format::Group& g) {
        return g.vertices.first < vertices.first;
    });
    return {first,
            std::partition_point(first, lod.groups.end(), [vertices](const format::Group& g) {
                return g.vertices.first + g.vertices.count <= vertices.first + vertices.count;
            })};
}

// Both write only the groups within `vertices`, and count from its first. Streams must have been
// through prepare_stream().
void write_vertices(const Asset& asset, const Field& field, const Kernels& kernels,
                    format::Slice vertices, wreck_vertex_target& target);

// A bit for each WRECK_ATTRIBUTE_* that the LOD has.
uint32_t attributes_of(const Asset& asset, const Lod& lod);

void write_attribute(const Asset& asset, const Lod& lod, format::Slice vertices, uint32_t attribute,
                     const wreck_stream& stream);

}  // namespace wreck
