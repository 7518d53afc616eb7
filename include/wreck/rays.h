/* Finding places on the dented vehicle. Events and physics give points where the metal is now;
 * wreck_vehicle_paint and wreck_vehicle_repair take the rest position, where it began.
 *
 *     wreck_ray ray = {muzzle, aim};
 *     wreck_ray_hit hit;
 *     wreck_vehicle_cast_ray(car, &ray, sizeof ray, &hit, sizeof hit);
 *     if (hit.part != WRECK_NONE) mark.center = hit.rest;
 */
#ifndef WRECK_RAYS_H
#define WRECK_RAYS_H

#include "parts.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Zero it, then set the origin and direction. */
typedef struct wreck_ray {
    wreck_vec3 origin;
    wreck_vec3 direction; /* any length but 0 */
    float length;         /* u; 0 for no limit */
    uint32_t lod;         /* whose triangles to test; a coarser one is quicker */
    /* 0 for the vehicle. Or a detached part, with what hangs on it; the vectors here and in the hit
     * are then in the frame of that part's vertices. */
    uint32_t carrier;
} wreck_ray;

typedef struct wreck_ray_hit {
    uint32_t part;        /* WRECK_NONE for a miss, and the rest is then zero */
    uint32_t material;    /* WRECK_NONE without the render section, as is `first_index` */
    uint32_t first_index; /* of the triangle, among the LOD's indices */
    float distance;       /* u */
    wreck_vec3 point;
    wreck_vec3 normal; /* unit, on the side that the ray came from */
    wreck_vec3 rest;   /* the same metal on the undamaged car */
} wreck_ray_hit;

/* The first triangle that the ray meets, from either side, as it is drawn now: dented, swung, and
 * without hidden parts or shattered panes. You need not have written any vertices. An asset without
 * its render section answers from the coarser surfaces that bullets meet, to within about a cell.
 */
WRECK_API wreck_result wreck_vehicle_cast_ray(const wreck_vehicle* vehicle, const wreck_ray* ray,
                                              size_t ray_size, wreck_ray_hit* hit, size_t hit_size);

/* The rest position of the metal of `part` that is now at `point`. It undoes the part's pose and
 * then wreck_vehicle_deform_mount, so it takes an event's part and point as they are. */
WRECK_API wreck_result wreck_vehicle_find_rest_point(const wreck_vehicle* vehicle, uint32_t part,
                                                     const wreck_vec3* point, wreck_vec3* rest);

#ifdef __cplusplus
}
#endif
#endif
