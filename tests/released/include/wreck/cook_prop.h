/* The fracture cooker: any triangle mesh, open or closed, in; the bytes of a .wreckprop file out.
 * It is part of wreck::cook, and cook.h's conventions and wreck_cooked apply.
 *
 *     wreck_cook_prop_settings settings;
 *     wreck_cook_prop_settings_defaults(&settings, sizeof settings);
 *     settings.piece_count = 60;
 *     wreck_cook_prop_gltf("vase.glb", 1.0f, &settings, &cooked);
 */
#ifndef WRECK_COOK_PROP_H
#define WRECK_COOK_PROP_H

#include "cook.h"
#include "fracture.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WRECK_COOK_MAX_PROP_TRIANGLES 500000

/* In a float setting: work it out from the prop's shape and surface. */
#define WRECK_COOK_GUESS (-1.0f)

enum {
    WRECK_COOK_PROP_HAS_FOCUS = 1,
    /* TETRAHEDRA: subdivide by Loop's rule, which rounds the whole prop as well. Otherwise
     * triangles are halved at their midpoints, and flat faces stay flat. */
    WRECK_COOK_PROP_SMOOTH = 2
};

typedef struct wreck_cook_prop_settings {
    uint32_t size;
    uint32_t flags; /* WRECK_COOK_PROP_* */
    /* WRECK_PATTERN_*. SOLID covers any holes, and SHELL hollows out what is closed. The default,
     * WRECK_NONE, takes flat glass as a pane, closed parts as solid and open ones as shells. */
    uint32_t pattern;
    uint32_t piece_count; /* 2 to WRECK_MAX_PIECES, default 40; never more, and seldom fewer */
    uint32_t seed;        /* default 1 */
    /* WRECK_SURFACE_*, from which the next four are guessed; wood splinters along its length. The
     * default, WRECK_NONE, is that of the material with most area. */
    uint32_t surface;
    float mass;       /* kg; these four default to WRECK_COOK_GUESS */
    float strength;   /* J */
    float thickness;  /* u, of the wall that a shell or an open surface is given */
    float roughness;  /* of the broken faces, 0 to 1; 0 makes them flat, with far fewer triangles */
    float min_area;   /* u^2; TETRAHEDRA: smaller triangles make no piece. Default 0 */
    wreck_vec3 focus; /* with HAS_FOCUS: where a blow is expected, and the pieces are smallest */
} wreck_cook_prop_settings;

WRECK_API wreck_result wreck_cook_prop_settings_defaults(wreck_cook_prop_settings* settings,
                                                         size_t size);

/* Cooks the file's whole scene where it stands. `scale` is metres in one of its units, and the
 * settings' lengths are metres. `settings` may be null. */
WRECK_API wreck_result wreck_cook_prop_gltf(const char* path, float scale,
                                            const wreck_cook_prop_settings* settings,
                                            wreck_cooked** cooked);

/* Cooks the model's meshes of LOD 0, in its space, and keeps its indices of materials. Its mass
 * stands in for one that the settings leave to guess. To break one part of a car, give that part's
 * meshes alone: the pieces are then in the frame of the part's vertices. */
WRECK_API wreck_result wreck_cook_prop_arrays(const wreck_cook_model* model,
                                              const wreck_cook_prop_settings* settings,
                                              wreck_cooked** cooked);

#ifdef __cplusplus
}
#endif
#endif
