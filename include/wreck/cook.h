/* The cooker: your arrays or a model file in, the bytes of a .wreck file out. Link wreck::cook into
 * your tools; a game needs none of this. Unlike the runtime it uses the C++ heap. Any number of
 * threads may cook at once, and the same input gives the same bytes. cook_scene.h cooks an engine's
 * scene. wreck::cook_core has all but the calls that read a model file; it opens no config either,
 * and generates no LODs.
 *
 *     wreck_cook_file file;
 *     wreck_cook_file_defaults(&file, sizeof file);
 *     file.path = "coupe.glb";
 *     wreck_cooked* cooked;
 *     if (wreck_cook_gltf(&file, NULL, &cooked) != WRECK_OK) puts(wreck_cooked_message(cooked));
 *     ... else wreck_cooked_get_bytes has the file; then:
 *     wreck_cooked_destroy(cooked);
 *
 * Every text and path is UTF-8. Nothing you pass is kept after the call. */
#ifndef WRECK_COOK_H
#define WRECK_COOK_H

#include "parts.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WRECK_COOK_MAX_TRIANGLES 5000000 /* in all LODs together */
#define WRECK_COOK_MAX_PARTS 1024
#define WRECK_COOK_MAX_LODS 8

/* The outcome of cooking, good or bad. */
typedef struct wreck_cooked wreck_cooked;

enum {
    /* Each LOD has exactly your meshes' vertices, in order, before any for rims of shards. Long
     * edges are then not split, so a low-poly car folds more softly. Without this flag,
     * wreck_asset_read_source_vertices leads from wreck's vertices to yours. */
    WRECK_COOK_KEEP_VERTICES = 1,
    /* Put a wheel on each hub that has none: the file's one loose wheel, or a plain one. Without
     * this flag each such hub is a point named "hub_front_left" and so on. Not for arrays. */
    WRECK_COOK_ADD_WHEELS = 2,
    /* Whether to cut a welded body into hood, doors and other panels, and whether to generate what
     * is behind them. With neither flag of a pair the config decides; failing that, both are done
     * for a file, and neither for arrays or with KEEP_VERTICES. */
    WRECK_COOK_CUT = 4,
    WRECK_COOK_NO_CUT = 8,
    WRECK_COOK_FILL = 16,
    WRECK_COOK_NO_FILL = 32,
    /* Leave the origin where the source has it, as arrays always do. See wreck_space_of_source. */
    WRECK_COOK_KEEP_ORIGIN = 64,
    /* Also write the guesses down, for wreck_cooked_config. Not for arrays. */
    WRECK_COOK_WRITE_CONFIG = 128
};

/* It decides the parts to look for, the cabin, the engine's place, the mass and the stiffness. */
enum {
    WRECK_CLASS_UNKNOWN = 0,
    WRECK_CLASS_CAR = 1, /* also pickups, SUVs and vans that have a nose */
    WRECK_CLASS_VAN = 2, /* flat-fronted */
    WRECK_CLASS_TRUCK = 3,
    WRECK_CLASS_BUS = 4,
    WRECK_CLASS_OPEN_WHEEL = 5,
    WRECK_CLASS_MOTORBIKE = 6,
    WRECK_CLASS_TRAILER = 7 /* has no engine */
};

typedef struct wreck_cook_settings {
    uint32_t size;
    uint32_t flags;     /* WRECK_COOK_KEEP_VERTICES and the rest */
    uint32_t lod_count; /* generate LODs until there are this many; default 0, for none */
    /* A JSON config, as text or as a file; either may be null. With both, the path only says where
     * the config's images are. Its places are in metres, with +X left, +Y up and +Z forward. */
    const char* config_text;
    const char* config_path;
    /* WRECK_CLASS_*. By default it is the config's, or else is guessed; arrays are then a car. */
    uint32_t vehicle_class;
    uint32_t padding;
} wreck_cook_settings;

WRECK_API wreck_result wreck_cook_settings_defaults(wreck_cook_settings* settings, size_t size);

/* From a model file -------------------------------------------------------------------------- */

typedef struct wreck_cook_file {
    uint32_t size;
    uint32_t forward, up;        /* WRECK_AXIS_* in the file; default WRECK_NONE, to guess */
    float length;                /* metres nose to tail, 0.01 to 100; default 0, to guess */
    const char* path;            /* a .gltf, .glb, .fbx or .obj */
    const char* crash_mesh_path; /* the same car or some of its parts, crashed; may be null */
    /* Cook only the nodes of these names and what is under them, as when the file holds several
     * vehicles. By default there are none, and all of it is cooked. */
    uint32_t node_count;
    const char* const* nodes;
} wreck_cook_file;

WRECK_API wreck_result wreck_cook_file_defaults(wreck_cook_file* file, size_t size);

/* Finds the car's axes, size and parts, and moves it so that it stands on the origin. `settings`
 * may be null. Destroy `*cooked` whatever the result: after a failure it holds the message, and it
 * is null only if memory ran out. */
WRECK_API wreck_result wreck_cook_gltf(const wreck_cook_file* file,
                                       const wreck_cook_settings* settings, wreck_cooked** cooked);

/* From arrays -------------------------------------------------------------------------------- */

/* One attribute in your buffer; null data for none. It needs no alignment. */
typedef struct wreck_cook_stream {
    const void* data; /* the element of vertex 0 */
    size_t capacity;  /* bytes from `data` to the end of the buffer */
    uint32_t stride;  /* bytes between elements; 0 for tightly packed */
    uint32_t format;  /* WRECK_FORMAT_*, with at least the components that the attribute needs */
} wreck_cook_stream;

enum {
    /* This is not drawn: it is an artist's crashed form of its part at its LOD, with any vertex
     * order or topology. Only positions, uv0 and indices are read. */
    WRECK_COOK_MESH_IS_CRASHED = 1
};

/* Triangles of one part, material and LOD, where they sit on the undamaged car with every part
 * shut. Zero it, then set the positions and indices. Lengths are up to 1 km. */
typedef struct wreck_cook_mesh {
    uint32_t part, material;
    uint32_t lod;   /* each LOD is the whole car, and none may be skipped */
    uint32_t flags; /* WRECK_COOK_MESH_* */
    uint32_t vertex_count;
    uint32_t index_count; /* three for each triangle */
    uint32_t index_size;  /* bytes: 2, or 4 (also 0) */
    const void* indices;
    wreck_cook_stream positions; /* u */
    wreck_cook_stream normals;   /* without them, smooth across shared vertices */
    wreck_cook_stream tangents;  /* xyz, and the bitangent's sign */
    wreck_cook_stream uv0, uv1;
    wreck_cook_stream colors; /* linear RGB or RGBA */
    /* An artist's offsets to the crashed vertex, in u. Give none to have them generated, the first
     * alone for a single crash mesh, or all three for crushes of the width, height and length. */
    wreck_cook_stream shapes[3];
} wreck_cook_mesh;

typedef struct wreck_cook_material {
    const char* name; /* may be null */
    uint32_t surface; /* WRECK_SURFACE_* */
} wreck_cook_material;

enum {
    WRECK_COOK_PART_HAS_JOINT = 1, /* otherwise it is worked out from the part's kind and shape */
    WRECK_COOK_PART_IS_RIGID = 2,  /* keeps its shape, as wheels and spinners do by default */
    WRECK_COOK_PART_DEFORMS = 4
};

/* A threshold that is never reached. */
#define WRECK_COOK_NEVER (-1.0f)

/* Zero it, then set the name, kind and parent. */
typedef struct wreck_cook_part {
    const char* name; /* unique in any letter case */
    uint32_t kind;    /* WRECK_PART_*; part 0 is the body */
    uint32_t parent;  /* a lower index; ignored for part 0 */
    uint32_t flags;   /* WRECK_COOK_PART_* */
    float mass;       /* kg, without its children; 0 to work it out */
    /* The crush in and around the part at which each happens, in u; 0 for its kind's. */
    float loosen, detach, crack, shatter;
    /* With HAS_JOINT. For TWO_MOUNTS, the axis is that of the turn which drops the part as it
     * hangs from the first anchor. A spinner turns about the anchor and axis. */
    uint32_t joint; /* WRECK_JOINT_* */
    wreck_vec3 anchor, second_anchor;
    wreck_vec3 axis;            /* any length but 0; a positive angle opens the part */
    float min_angle, max_angle; /* rad, -pi to 0 and 0 to pi; a ball's cone is max_angle */
    float restitution;          /* 0 to 1; 0.3 suits a door */
    float damping;              /* 1/s, up to 100; 0.6 suits a door */
    /* It is hidden until one of these parts is loose, detached or broken. */
    uint32_t covered_by_count;
    const uint32_t* covered_by;
} wreck_cook_part;

/* A named place that follows the dents. Exhaust leaves from those whose names start "tailpipe". */
typedef struct wreck_cook_point {
    const char* name; /* unique */
    uint32_t part;
    wreck_vec3 position;
    wreck_vec3 direction; /* any length; 0 for forward */
} wreck_cook_point;

typedef struct wreck_cook_model {
    uint32_t size;
    uint32_t winding;  /* WRECK_WINDING_*, as seen from outside the car; default counterclockwise */
    wreck_space space; /* default glTF's. The origin must lie on the car's centre line */
    float mass;        /* kg; default 0, to work it out */
    /* Set each stride to sizeof its struct.
     * Without parts the car is one body, and without materials it is all paint. */
    uint32_t mesh_count, mesh_stride;
    uint32_t material_count, material_stride;
    uint32_t part_count, part_stride;
    uint32_t point_count, point_stride;
    const wreck_cook_mesh* meshes;
    const wreck_cook_material* materials;
    const wreck_cook_part* parts;
    const wreck_cook_point* points;
} wreck_cook_model;

WRECK_API wreck_result wreck_cook_model_defaults(wreck_cook_model* model, size_t size);

/* Moves nothing, and keeps your indices of parts, materials and points. A config may tune those by
 * name, but not select, ignore or place anything. `settings` and `cooked` are as for
 * wreck_cook_gltf. */
WRECK_API wreck_result wreck_cook_arrays(const wreck_cook_model* model,
                                         const wreck_cook_settings* settings,
                                         wreck_cooked** cooked);

/* The outcome -------------------------------------------------------------------------------- */

/* The .wreck file, which lives as long as `cooked`. WRONG_STATE after a failure. */
WRECK_API wreck_result wreck_cooked_get_bytes(const wreck_cooked* cooked, const void** bytes,
                                              size_t* byte_count);

/* The WRECK_CLASS_* that it was cooked as; UNKNOWN for a prop, a failure or a null `cooked`. */
WRECK_API uint32_t wreck_cooked_class(const wreck_cooked* cooked);

/* With WRECK_COOK_WRITE_CONFIG, every guess as a JSON config that cooks to the same car; otherwise
 * empty. Never null. */
WRECK_API const char* wreck_cooked_config(const wreck_cooked* cooked);

/* What is wrong and where; empty after a success. Never null, even for a null `cooked`. */
WRECK_API const char* wreck_cooked_message(const wreck_cooked* cooked);

/* What was guessed or left out. The text is null past the last. */
WRECK_API uint32_t wreck_cooked_warning_count(const wreck_cooked* cooked);
WRECK_API const char* wreck_cooked_warning(const wreck_cooked* cooked, uint32_t index);

/* Null is ignored. */
WRECK_API void wreck_cooked_destroy(wreck_cooked* cooked);

#ifdef __cplusplus
}
#endif
#endif
