/* Paint damage, and the damage field as textures. Paint is three weights from 0 to 1: scratch, dirt
 * and soot. Read them as a vertex attribute (vehicle.h), a field texture (here) or a UV-space mask
 * (mask.h), and shade with the includes in shaders/. */
#ifndef WRECK_PAINT_H
#define WRECK_PAINT_H

#include "vehicle.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Marks of your own, on top of what contacts, wheels and fire paint. */
typedef struct wreck_mark {
    wreck_vec3 center;         /* on the undamaged car */
    float radius;              /* u; 0 for the whole vehicle */
    float scratch, dirt, soot; /* added at the centre, -1 to 1; negative washes off */
} wreck_mark;

/* Takes effect at once. */
WRECK_API wreck_result wreck_vehicle_paint(wreck_vehicle* vehicle, const wreck_mark* mark,
                                           size_t size);

/* Bullet holes are far finer than the field, so each part lists its latest. Draw them with
 * wreck_hole_cover in the shader includes, or as decals of your own. Repair closes them. */
#define WRECK_MAX_HOLES 16

typedef struct wreck_hole {
    wreck_vec3 center; /* on the undamaged part */
    float radius;      /* u */
    wreck_vec3 axis;   /* unit, through the sheet either way */
    float depth;       /* u along the axis, each way, within which the sheet lies */
} wreck_hole;

/* Oldest first. With null `holes` it gives only the count. */
WRECK_API wreck_result wreck_vehicle_read_holes(const wreck_vehicle* vehicle, uint32_t part,
                                                wreck_hole* holes, size_t capacity, size_t stride,
                                                uint32_t* count);

/* The field is a grid over the undamaged car, with one texel for each node. A rest position p lies
 * at texel coordinates  dot(to_texel[i], (p, 1)) + field_offset[i],  with the part's field_offset
 * from wreck_part_state and whole numbers at texel centres. Interpolate linearly.
 * The crush texture's alpha and its last texels carry the frame and the fold curve to wreck.glsl.
 */
typedef struct wreck_field_info {
    uint32_t extent[3]; /* of both 3D textures; freed parts have their own regions in them */
    float to_texel[3][4];
} wreck_field_info;

WRECK_API wreck_result wreck_asset_get_field(const wreck_asset* asset, wreck_field_info* info,
                                             size_t size);

typedef struct wreck_box {
    uint32_t first[3], count[3];
} wreck_box;

/* Your copy of the two textures, tightly packed with x fastest. It works like a vertex target. */
typedef struct wreck_field_target {
    uint32_t size;
    uint32_t box_capacity;
    uint64_t revision;     /* 0 asks for every texel; each write advances it */
    uint16_t* crush;       /* RGBA16 unorm: the weight of each crash shape; may be null */
    size_t crush_capacity; /* bytes */
    uint8_t* paint;        /* RGBA8 unorm: scratch, dirt, soot, 0; may be null */
    size_t paint_capacity; /* bytes */
    /* Receives the texels written; may be null. When it is too short, its last box grows to cover
     * the rest and `boxes_merged` is set. */
    wreck_box* boxes;
    uint32_t box_count;      /* out */
    uint32_t boxes_merged;   /* out */
    uint32_t texels_written; /* out */
} wreck_field_target;

WRECK_API wreck_result wreck_field_target_defaults(wreck_field_target* target, size_t size);

/* Needs no render section, and does no work for each vertex. */
WRECK_API wreck_result wreck_vehicle_write_field(const wreck_vehicle* vehicle,
                                                 wreck_field_target* target);

#ifdef __cplusplus
}
#endif
#endif
