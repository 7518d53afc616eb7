// The calls that read meshes and write vertices, by LOD and by draw.
#include <wreck/draws.h>

#include <optional>

#include "runtime/api/boundary.hpp"
#include "runtime/deform/stream.hpp"
#include "runtime/deform/vertices.hpp"
#include "runtime/field/sweep.hpp"
#include "runtime/vehicle/vehicle.hpp"

using namespace wreck;
using namespace wreck::api;

template <>
inline constexpr size_t api::first_size<wreck_draw> = offsetof(wreck_draw, first_vertex);
template <>
inline constexpr size_t api::first_size<wreck_vertex_target> =
    offsetof(wreck_vertex_target, draw_ranges);

namespace {

wreck_result check_lod(const wreck_asset* asset, uint32_t lod) {
    WRECK_TRY(check_pointers(asset));
    return asset->lod_count == 0 ? WRECK_ERROR_NOT_AVAILABLE : check_index(lod, asset->lod_count);
}

wreck_result check_draw(const wreck_asset* asset, uint32_t lod, uint32_t draw) {
    WRECK_TRY(check_lod(asset, lod));
    return check_index(draw, asset->lods[lod].draws.size());
}

format::Slice all_vertices(const Lod& lod) { return {0, lod.header.vertex_count}; }

wreck_result read_attribute(const Asset& asset, const Lod& lod, format::Slice vertices,
                            uint32_t attribute, const wreck_stream* stream) {
    WRECK_TRY(check_pointers(stream));
    WRECK_TRY(check_pointers(stream->data));
    if (attribute >= 32 || (attributes_of(asset, lod) >> attribute & 1) == 0)
        return WRECK_ERROR_NOT_AVAILABLE;
    wreck_stream own = *stream;
    WRECK_TRY(prepare_stream(own, vertices.count));
    write_attribute(asset, lod, vertices, attribute, own);
    return WRECK_OK;
}

template <typename Index>
wreck_result read_indices(std::span<const uint32_t> own, uint32_t first_vertex, uint32_t winding,
                          void* indices, size_t capacity) {
    if (winding > WRECK_WINDING_CLOCKWISE) return WRECK_ERROR_OUT_OF_RANGE;
    WRECK_TRY(check_pointers(indices));
    if (capacity < own.size()) return WRECK_ERROR_BUFFER_TOO_SMALL;
    const size_t second = winding == WRECK_WINDING_CLOCKWISE ? 2 : 1;
    for (size_t i = 0; i < own.size(); i += 3) {
        const auto local = [&](size_t corner) {
            return static_cast<Index>(own[i + corner] - first_vertex);
        };
        const std::array triangle{local(0), local(second), local(3 - second)};
        std::memcpy(static_cast<std::byte*>(indices) + i * sizeof(Index), &triangle,
                    sizeof triangle);
    }
    return WRECK_OK;
}

wreck_result write_target(const wreck_vehicle* vehicle, std::optional<uint32_t> draw,
                          wreck_vertex_target* target) {
    WRECK_TRY(check_pointers(vehicle, target));
    wreck_vertex_target own{};
    WRECK_TRY(read_settings(target, own));
    const Asset& asset = *vehicle->body.asset;
    WRECK_TRY(draw ? check_draw(&asset, own.lod, *draw) : check_lod(&asset, own.lod));
    const Lod& lod = asset.lods[own.lod];
    const format::Slice vertices = draw ? lod.draws[*draw].vertices : all_vertices(lod);
    if (draw) own.draw_ranges = nullptr;
    if (!Sweep::is_valid(own.budget, own.revision, vehicle->body.field.revision) ||
        own.job >= std::max(own.job_count, 1U) || own.skip_hidden > 1) {
        return WRECK_ERROR_OUT_OF_RANGE;
    }
    if (own.ranges != nullptr && own.range_capacity == 0) return WRECK_ERROR_BUFFER_TOO_SMALL;
    if (own.draw_ranges != nullptr && own.draw_range_capacity < lod.draws.size())
        return WRECK_ERROR_BUFFER_TOO_SMALL;
    for (wreck_stream* stream : {&own.positions, &own.normals, &own.tangents, &own.paint}) {
        if (stream->data == nullptr) continue;
        WRECK_TRY(prepare_stream(*stream, vertices.count));
    }
    write_vertices(asset, vehicle->body.field, *vehicle->body.kernels, vertices, own);
    target->revision = own.revision;
    target->budget = own.budget;
    target->range_count = own.range_count;
    target->ranges_merged = own.ranges_merged;
    target->vertices_written = own.vertices_written;
    return WRECK_OK;
}

}  // namespace

wreck_result wreck_asset_get_lod(const wreck_asset* asset, uint32_t lod, wreck_lod_info* info,
                                 size_t size) {
    WRECK_TRY(check_lod(asset, lod));
    const Lod& own = asset->lods[lod];
    return write_struct({own.header.vertex_count, static_cast<uint32_t>(own.indices.size()),
                         static_cast<uint32_t>(own.draws.size()), attributes_of(*asset, own)},
                        info, size);
}

wreck_result wreck_asset_get_draw(const wreck_asset* asset, uint32_t lod, uint32_t index,
                                  wreck_draw* draw, size_t size) {
    WRECK_TRY(check_draw(asset, lod, index));
    const format::Draw& own = asset->lods[lod].draws[index];
    return write_struct({own.part, own.material, own.indices.first, own.indices.count,
                         own.conditions, own.flags, own.vertices.first, own.vertices.count},
                        draw, size);
}

wreck_result wreck_asset_read_attribute(const wreck_asset* asset, uint32_t lod, uint32_t attribute,
                                        const wreck_stream* stream) {
    WRECK_TRY(check_lod(asset, lod));
    return read_attribute(*asset, asset->lods[lod], all_vertices(asset->lods[lod]), attribute,
                          stream);
}

wreck_result wreck_asset_read_draw_attribute(const wreck_asset* asset, uint32_t lod, uint32_t draw,
                                             uint32_t attribute, const wreck_stream* stream) {
    WRECK_TRY(check_draw(asset, lod, draw));
    const Lod& own = asset->lods[lod];
    return read_attribute(*asset, own, own.draws[draw].vertices, attribute, stream);
}

wreck_result wreck_asset_read_indices(const wreck_asset* asset, uint32_t lod, uint32_t winding,
                                      uint32_t* indices, size_t capacity) {
    WRECK_TRY(check_lod(asset, lod));
    return read_indices<uint32_t>(asset->lods[lod].indices, 0, winding, indices, capacity);
}

wreck_result wreck_asset_read_draw_indices(const wreck_asset* asset, uint32_t lod, uint32_t draw,
                                           uint32_t winding, uint32_t index_size, void* indices,
                                           size_t capacity) {
    WRECK_TRY(check_draw(asset, lod, draw));
    const format::Draw& record = asset->lods[lod].draws[draw];
    const format::Slice vertices = record.vertices;
    const std::span<const uint32_t> own = format::slice(asset->lods[lod].indices, record.indices);
    // Loading checks indices only against the whole LOD.
    if (std::ranges::any_of(
            own, [vertices](uint32_t i) { return i - vertices.first >= vertices.count; }))
        return WRECK_ERROR_CORRUPT;
    if (index_size == 4)
        return read_indices<uint32_t>(own, vertices.first, winding, indices, capacity);
    if (index_size != 2 || vertices.count > UINT16_MAX) return WRECK_ERROR_OUT_OF_RANGE;
    return read_indices<uint16_t>(own, vertices.first, winding, indices, capacity);
}

wreck_result wreck_asset_read_source_vertices(const wreck_asset* asset, uint32_t lod,
                                              uint32_t* sources, size_t capacity) {
    WRECK_TRY(check_lod(asset, lod));
    WRECK_TRY(check_pointers(sources));
    if (capacity < asset->lods[lod].sources.size()) return WRECK_ERROR_BUFFER_TOO_SMALL;
    std::ranges::copy(asset->lods[lod].sources, sources);
    return WRECK_OK;
}

wreck_result wreck_vertex_target_defaults(wreck_vertex_target* target, size_t size) {
    return write_defaults({.tangents = {.format = WRECK_FORMAT_FLOAT4}}, target, size);
}

wreck_result wreck_vehicle_write_vertices(const wreck_vehicle* vehicle,
                                          wreck_vertex_target* target) {
    return write_target(vehicle, std::nullopt, target);
}

wreck_result wreck_vehicle_write_draw(const wreck_vehicle* vehicle, uint32_t draw,
                                      wreck_vertex_target* target) {
    return write_target(vehicle, draw, target);
}
