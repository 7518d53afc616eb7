/* Textures for paint damage: the weights as a mask in a material's own UVs, and the damage material
 * that shows where paint is gone. */
#ifndef WRECK_MASK_H
#define WRECK_MASK_H

#include "paint.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Which point of the car each texel of a mask shows. Like an asset it never changes, and every
 * vehicle of that asset shares it. It takes about 8 bytes a texel, and 8 more while it is made. */
typedef struct wreck_mask_layout wreck_mask_layout;

typedef struct wreck_mask_settings {
    uint32_t size;
    uint32_t width, height; /* 1 to 4,096; default 512 */
    uint32_t lod;
    /* The triangles to map. WRECK_NONE, the default for both, is every paint material, or every
     * part. Parts that share UVs, such as mirrored doors, can each have a mask of their own. */
    uint32_t material, part;
    uint32_t uv_set; /* 0 or 1; UVs repeat outside 0 to 1 */
    /* Texels by which islands are continued outwards; mip n has no seams if this is 2^(n + 1). The
     * default, WRECK_NONE, fills the mask. Less makes changes cheaper where UVs leave much empty.
     */
    uint32_t padding;
    wreck_allocator allocator; /* none, the default, for the asset's */
} wreck_mask_settings;

WRECK_API wreck_result wreck_mask_settings_defaults(wreck_mask_settings* settings, size_t size);

/* `settings` may be null for the defaults. NOT_AVAILABLE if no triangle matches and has those UVs.
 * Destroy it before its asset. */
WRECK_API wreck_result wreck_mask_layout_create(const wreck_asset* asset,
                                                const wreck_mask_settings* settings,
                                                wreck_mask_layout** layout);

/* Null is ignored. */
WRECK_API void wreck_mask_layout_destroy(wreck_mask_layout* layout);

typedef struct wreck_mask_info {
    uint32_t width, height;
    uint32_t used_texels; /* under triangles */
    /* Of those, the ones that overlapping UVs put in several places on the car. They stay clean, so
     * that a hit never marks the wrong door. */
    uint32_t shared_texels;
} wreck_mask_info;

WRECK_API wreck_result wreck_mask_layout_get_info(const wreck_mask_layout* layout,
                                                  wreck_mask_info* info, size_t size);

typedef struct wreck_rectangle {
    uint32_t x, y, width, height;
} wreck_rectangle;

/* Your copy of one vehicle's mask. It works like a vertex target. */
typedef struct wreck_mask_target {
    uint32_t size;
    uint32_t row_pitch; /* bytes; 0 for tightly packed */
    uint64_t revision;  /* 0 asks for every texel; each write advances it */
    /* RGBA8 unorm, with v = 0 in the first row: scratch, dirt, soot, and 255. A texel that is
     * shared, or beyond the padding, is all 0: read the weights another way where alpha is 0. */
    uint8_t* texels;
    size_t capacity; /* bytes */
    /* Receives the texels written; may be null. When it is too short, its last rectangle grows to
     * cover the rest and `rectangles_merged` is set. */
    wreck_rectangle* rectangles;
    uint32_t rectangle_capacity;
    uint32_t rectangle_count;   /* out */
    uint32_t rectangles_merged; /* out */
    uint32_t texels_written;    /* out; 0 means there is nothing to upload */
    wreck_budget budget;
} wreck_mask_target;

WRECK_API wreck_result wreck_mask_target_defaults(wreck_mask_target* target, size_t size);

/* WRONG_ASSET if the layout was made for another asset than the vehicle's. */
WRECK_API wreck_result wreck_vehicle_write_mask(const wreck_vehicle* vehicle,
                                                const wreck_mask_layout* layout,
                                                wreck_mask_target* target);

/* The layers of the default damage material, as WreckDamage in shaders/wreck.glsl takes them.
 * Normals are x and y along the texture's columns and rows, with 128 for flat. Heights are spread
 * evenly from 0 to 255. */
enum {
    WRECK_DAMAGE_COLOR = 0,   /* sRGB of bare steel; alpha is the height for scratches */
    WRECK_DAMAGE_SURFACE = 1, /* normal of the grooves, roughness, and the height for dirt */
    WRECK_DAMAGE_CREASES = 2  /* normal of small dents, the height for flakes, and 255 */
};

/* Writes `side` by `side` RGBA8 texels that repeat, with scratches along the rows. `side` is 16 to
 * 4,096, and 1,024 suits a close view; `capacity` is in bytes. Give all layers one seed. The same
 * arguments give the same bytes on every platform, so you may run it offline. */
WRECK_API wreck_result wreck_generate_damage_texture(uint32_t layer, uint32_t side, uint32_t seed,
                                                     uint8_t* texels, size_t capacity);

#ifdef __cplusplus
}
#endif
#endif
