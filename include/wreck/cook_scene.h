/* Cooking a scene that your engine has already loaded: its nodes, names, meshes and materials go
 * in, and the axes, size, parts, panels and insides are found as for a file. cook.h's conventions
 * and wreck_cooked apply, and source.h leads from the asset back to your scene.
 *
 * wreck::cook has this. So does wreck::cook_core, which reads no model files and needs no other
 * library, for an editor's plug-in or a web page.
 *
 *     wreck_cook_scene scene;
 *     wreck_cook_scene_defaults(&scene, sizeof scene);
 *     scene.nodes = nodes, scene.node_count = node_count, scene.node_stride = sizeof nodes[0];
 *     ... and likewise the meshes and materials; then:
 *     wreck_cook_from_scene(&scene, NULL, &cooked);
 */
#ifndef WRECK_COOK_SCENE_H
#define WRECK_COOK_SCENE_H

#include "cook.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Zero it, then set what you have. Names such as "door_left", "body_LOD1" and "hood_crash" mean
 * what they do in a file. */
typedef struct wreck_cook_node {
    const char* name;   /* may be null */
    const char* extras; /* JSON, as a glTF node's extras; may be null */
    uint32_t parent;    /* a lower index, or WRECK_NONE */
    uint32_t padding;
    float matrix[16]; /* to its parent, in column order; all zero for no change */
} wreck_cook_node;

enum {
    WRECK_COOK_MATERIAL_BLENDS = 1, /* its alpha makes it see-through */
    WRECK_COOK_MATERIAL_CUTS_OUT = 2,
    WRECK_COOK_MATERIAL_IS_DOUBLE_SIDED = 4,
    /* Its meshes that lack tangents get MikkTSpace's, along uv0. The map's green points against V,
     * as in glTF and Godot, or along V, as in Unity. */
    WRECK_COOK_MATERIAL_HAS_NORMAL_MAP = 8,
    WRECK_COOK_MATERIAL_GREEN_IS_ALONG_V = 16
};

/* How a material looks, in glTF's terms: paint, glass, lamps and tyres are told apart by it. */
typedef struct wreck_cook_look {
    const char* name; /* may be null */
    /* The base colour's texture on uv0, as sRGB RGBA8, with the row at V = 0 first; may be null. It
     * is only guessed from, so 512 pixels a side are plenty. Materials may share one. */
    const uint8_t* pixels;
    uint32_t width, height; /* 1 to 16,384 */
    uint32_t surface;       /* WRECK_SURFACE_*; UNKNOWN to have it guessed */
    uint32_t flags;         /* WRECK_COOK_MATERIAL_* */
    float color[4];         /* linear RGBA */
    float metallic, roughness, clearcoat, transmission; /* 0 to 1 */
    float emissive[3];                                  /* linear */
    uint32_t padding;
} wreck_cook_look;

typedef struct wreck_cook_scene {
    uint32_t size;
    uint32_t winding; /* WRECK_WINDING_*, from outside, before any node's mirroring; default CCW */
    /* Your engine's; default glTF's. It gives the handedness, the unit, and which way is likely to
     * be up and forward. The car need not face that way. */
    wreck_space space;
    uint32_t forward, up; /* the car's WRECK_AXIS_* in the scene; default WRECK_NONE, to guess */
    float length;         /* metres nose to tail, 0.01 to 100; default 0, to guess */
    /* Set each stride to sizeof its struct. Without nodes or materials there is one of each. */
    uint32_t node_count, node_stride;
    uint32_t mesh_count, mesh_stride;
    uint32_t material_count, material_stride;
    uint32_t padding;
    const wreck_cook_node* nodes;
    /* Here a mesh's `part` is its node, and its vertices are in that node's own space: list it
     * again for each instance. Null indices take the vertices in order. Without normals, edges
     * over 35 degrees are sharp. UVs, colours and normals that are not numbers are repaired. */
    const wreck_cook_mesh* meshes;
    const wreck_cook_look* materials;
    const char* extras; /* JSON, as a glTF scene's extras; may be null */
} wreck_cook_scene;

WRECK_API wreck_result wreck_cook_scene_defaults(wreck_cook_scene* scene, size_t size);

/* `settings` and `cooked` are as for wreck_cook_gltf. A config's axes, and those that warnings
 * name, are the scene's after it has been turned from `space` to glTF's. */
WRECK_API wreck_result wreck_cook_from_scene(const wreck_cook_scene* scene,
                                             const wreck_cook_settings* settings,
                                             wreck_cooked** cooked);

#ifdef __cplusplus
}
#endif
#endif
