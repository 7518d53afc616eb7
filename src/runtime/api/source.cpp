#include <wreck/source.h>

#include "runtime/api/boundary.hpp"
#include "runtime/asset/asset.hpp"

using namespace wreck;
using namespace wreck::api;

namespace {

using Columns = std::array<Vec3, 4>;

wreck_result check_part_source(const wreck_asset* asset, uint32_t part) {
    WRECK_TRY(check_pointers(asset));
    return asset->source.empty() ? WRECK_ERROR_NOT_AVAILABLE
                                 : check_index(part, asset->parts.size());
}

Vec3 row_of(const Columns& columns, size_t row) {
    return {columns[0][row], columns[1][row], columns[2][row]};
}

void write_matrix(const Columns& columns, float (&matrix)[16]) {
    for (size_t i = 0; i < 16; ++i) matrix[i] = i % 4 < 3 ? columns[i / 4][i % 4] : 0;
    matrix[15] = 1;
}

// The columns are at right angles and of one length, so the inverse is the scaled transpose.
Columns invert(const Columns& columns) {
    const float scale = 1 / dot(columns[0], columns[0]);
    Columns inverse;
    for (size_t i = 0; i < 3; ++i) {
        inverse[i] = row_of(columns, i) * scale;
        inverse[3] -= inverse[i] * columns[3][i];
    }
    return inverse;
}

// The source's axes that lie nearest to the vehicle's.
wreck_space nearest_space(const Columns& to_vehicle) {
    std::array<uint32_t, 3> named{};
    std::array<bool, 3> taken{};
    for (const size_t ours : {1U, 2U, 0U}) {
        const Vec3 row = row_of(to_vehicle, ours);
        uint32_t best = taken[0] ? taken[1] ? 2 : 1 : 0;
        for (uint32_t axis = best + 1; axis < 3; ++axis) {
            if (!taken[axis] && std::abs(row[axis]) > std::abs(row[best])) best = axis;
        }
        taken[best] = true;
        named[ours] = 2 * best + (row[best] < 0 ? 1 : 0);
    }
    return {named[0], named[1], named[2], 1 / length(to_vehicle[0])};
}

}  // namespace

wreck_result wreck_asset_get_source(const wreck_asset* asset, wreck_source_info* info,
                                    size_t size) {
    WRECK_TRY(check_part_source(asset, 0));
    Columns columns = asset->source[0].to_vehicle;
    for (Vec3& column : columns) column = from_c(asset->space.vector_out(column));
    wreck_source_info own;
    write_matrix(columns, own.to_vehicle);
    write_matrix(invert(columns), own.to_source);
    return write_struct(own, info, size);
}

wreck_result wreck_space_of_source(const void* bytes, size_t byte_count, wreck_space* space) {
    WRECK_TRY(check_pointers(bytes, space));
    Container file;
    WRECK_TRY(open_container({static_cast<const std::byte*>(bytes), byte_count}, format::magic,
                             format::version, file));
    const Chunk chunk = find_chunk(file, format::Source::tag);
    if (chunk.count == 0) return WRECK_ERROR_NOT_AVAILABLE;
    if (chunk.count > 1 || !chunk.holds<format::Source>()) return WRECK_ERROR_CORRUPT;
    format::Source source;
    chunk.copy_to(std::span(&source, 1));
    const wreck_space found = nearest_space(source.to_vehicle);
    if (!is_valid(found)) return WRECK_ERROR_OUT_OF_RANGE;
    *space = found;
    return WRECK_OK;
}

wreck_result wreck_asset_get_part_source(const wreck_asset* asset, uint32_t part,
                                         wreck_part_source* source, size_t size) {
    WRECK_TRY(check_part_source(asset, part));
    const format::PartSource& own = asset->part_sources[part];
    return write_struct({own.made, own.nodes.count}, source, size);
}

wreck_result wreck_asset_get_source_node(const wreck_asset* asset, uint32_t part, uint32_t index,
                                         wreck_source_node* node, size_t size) {
    WRECK_TRY(check_part_source(asset, part));
    const format::Slice nodes = asset->part_sources[part].nodes;
    WRECK_TRY(check_index(index, nodes.count));
    const format::SourceNode& own = asset->source_nodes[nodes.first + index];
    return write_struct({&asset->node_names[own.name], own.index, own.share}, node, size);
}
