/* Meshes one draw at a time, for engines that keep a mesh, surface or section for each material.
 * Vertices are counted from the draw's first, and buffers need room for the draw alone. To update
 * all draws in one call instead, see `draw_ranges` in wreck_vertex_target. */
#ifndef WRECK_DRAWS_H
#define WRECK_DRAWS_H

#include "vehicle.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Writes one attribute of each of the draw's vertices. */
WRECK_API wreck_result wreck_asset_read_draw_attribute(const wreck_asset* asset, uint32_t lod,
                                                       uint32_t draw, uint32_t attribute,
                                                       const wreck_stream* stream);

/* Writes the draw's triangle list. `index_size` is 2 or 4 bytes, and `capacity` counts indices.
 * OUT_OF_RANGE if it is 2 and the draw has more than 65,535 vertices. */
WRECK_API wreck_result wreck_asset_read_draw_indices(const wreck_asset* asset, uint32_t lod,
                                                     uint32_t draw, uint32_t winding,
                                                     uint32_t index_size, void* indices,
                                                     size_t capacity);

/* wreck_vehicle_write_vertices for one draw of `target->lod`. Keep a target for each draw. Its
 * `draw_ranges` is not used. */
WRECK_API wreck_result wreck_vehicle_write_draw(const wreck_vehicle* vehicle, uint32_t draw,
                                                wreck_vertex_target* target);

#ifdef __cplusplus
}
#endif
#endif
