/* The way back from an asset to the scene or file that it was cooked from. Each material's source
 * is in wreck_material_info. These calls return NOT_AVAILABLE for an asset of release 0.1. */
#ifndef WRECK_SOURCE_H
#define WRECK_SOURCE_H

#include "asset.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct wreck_source_info {
    /* From the source's coordinates to the vehicle's, in the space that the asset was loaded in,
     * and back. Each is a 4 x 4 matrix in column order: a turn, perhaps a mirror, a uniform scale
     * and a translation. */
    float to_vehicle[16], to_source[16];
} wreck_source_info;

WRECK_API wreck_result wreck_asset_get_source(const wreck_asset* asset, wreck_source_info* info,
                                              size_t size);

/* The source's own axes and unit, from the bytes of a .wreck file. Cook with WRECK_COOK_KEEP_ORIGIN
 * and load in this space, and the vehicle's coordinates are the source's. If the car stood at an
 * angle or off the centre line, the cooker warned, and `to_vehicle` holds what is left. */
WRECK_API wreck_result wreck_space_of_source(const void* bytes, size_t byte_count,
                                             wreck_space* space);

enum {
    WRECK_MADE_BY_ARTIST = 0,
    WRECK_MADE_BY_CUTTING = 1,  /* a panel that the cooker cut from a welded body */
    WRECK_MADE_FROM_NOTHING = 2 /* a lining, an engine or a wheel that the cooker added */
};

typedef struct wreck_part_source {
    uint32_t made; /* WRECK_MADE_* */
    uint32_t
        node_count; /* that it has triangles of; 0 if it was generated, or cooked from arrays */
} wreck_part_source;

WRECK_API wreck_result wreck_asset_get_part_source(const wreck_asset* asset, uint32_t part,
                                                   wreck_part_source* source, size_t size);

typedef struct wreck_source_node {
    const char* name; /* without a suffix such as _LOD0 */
    uint32_t node;    /* its index in your wreck_cook_scene or the glTF file; else WRECK_NONE */
    float share;      /* of the node's area that went to this part, before any panel was cut */
} wreck_source_node;

/* A part's nodes are in order of the area that they give it, the largest first. */
WRECK_API wreck_result wreck_asset_get_source_node(const wreck_asset* asset, uint32_t part,
                                                   uint32_t index, wreck_source_node* node,
                                                   size_t size);

#ifdef __cplusplus
}
#endif
#endif
