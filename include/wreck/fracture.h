/* Props that shatter into pieces cooked ahead of time.
 *
 *     wreck_prop_load(bytes, byte_count, NULL, &prop);
 *     wreck_breakable_create(prop, NULL, &vase);
 *     ... then for every blow:
 *     wreck_breakable_hit(vase, &hit, sizeof hit, &outcome);
 *     if (outcome == WRECK_OUTCOME_SHATTERED)
 *         wreck_breakable_read_pieces(vase, bodies, capacity, sizeof(wreck_body), &count);
 *
 * Everything is in the prop's own frame, that of the model it was cooked from, and so are the
 * pieces: drawn with the prop's transform they fit together. Turn world vectors into that frame for
 * a hit, and turn the pieces' velocities back.
 */
#ifndef WRECK_FRACTURE_H
#define WRECK_FRACTURE_H

#include "asset.h"
#include "parts.h"
#include "vehicle.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A cooked model. It never changes, and every copy in the world shares it. */
typedef struct wreck_prop wreck_prop;

#define WRECK_MAX_PIECES 2048

/* In place of a piece's index: the unbroken prop. */
#define WRECK_WHOLE 0xFFFFFFFEu

enum {
    WRECK_PATTERN_SOLID = 0,     /* chunks that fill the inside */
    WRECK_PATTERN_SHELL = 1,     /* curved sherds of a wall */
    WRECK_PATTERN_PANE = 2,      /* shards that radiate from one point */
    WRECK_PATTERN_TETRAHEDRA = 3 /* one under each triangle of the surface */
};

/* Validates a .wreckprop file and copies what it needs. The settings mean what they do for
 * wreck_asset_load, and may be null for the defaults. */
WRECK_API wreck_result wreck_prop_load(const void* bytes, size_t byte_count,
                                       const wreck_asset_settings* settings, wreck_prop** prop);

/* Destroy the prop's breakables first. Null is ignored. */
WRECK_API void wreck_prop_destroy(wreck_prop* prop);

typedef struct wreck_prop_info {
    uint64_t hash; /* of the pieces' masses alone */
    uint32_t piece_count;
    uint32_t pattern; /* WRECK_PATTERN_* */
    uint32_t surface; /* WRECK_SURFACE_* */
    float strength;   /* J */
    /* One mesh holds the whole and all the pieces. These are 0 without the render section. */
    uint32_t vertex_count;
    uint32_t index_count;
    uint32_t attributes;     /* bit (1 << WRECK_ATTRIBUTE_*) for each that can be read */
    uint32_t material_count; /* the source's, and a last one for the broken faces */
} wreck_prop_info;

WRECK_API wreck_result wreck_prop_get_info(const wreck_prop* prop, wreck_prop_info* info,
                                           size_t size);

typedef struct wreck_piece {
    float mass;   /* kg; the whole's is the sum of the pieces' */
    float volume; /* u^3 */
    wreck_vec3 center_of_mass;
    float inertia[9];    /* kg u^2, about the centre of mass */
    uint32_t draw_count; /* 0 without the render section */
    uint32_t point_count;
    /* The collider is their convex hull. It leaves out bumps that reach into a neighbour. */
    wreck_vec3 points[WRECK_MAX_HULL_POINTS];
} wreck_piece;

/* `piece` may be WRECK_WHOLE, here and for draws. Pieces come roughly largest first. */
WRECK_API wreck_result wreck_prop_get_piece(const wreck_prop* prop, uint32_t piece,
                                            wreck_piece* info, size_t size);

/* The triangles of one piece in one material. */
typedef struct wreck_piece_draw {
    uint32_t material;
    uint32_t first_index, index_count;
} wreck_piece_draw;

WRECK_API wreck_result wreck_prop_get_draw(const wreck_prop* prop, uint32_t piece, uint32_t index,
                                           wreck_piece_draw* draw, size_t size);

/* These four work as the asset's do. On a broken face, UVs are metres across it. */
WRECK_API wreck_result wreck_prop_read_attribute(const wreck_prop* prop, uint32_t attribute,
                                                 const wreck_stream* stream);
WRECK_API wreck_result wreck_prop_read_indices(const wreck_prop* prop, uint32_t winding,
                                               uint32_t* indices, size_t capacity);
WRECK_API wreck_result wreck_prop_get_material(const wreck_prop* prop, uint32_t material,
                                               wreck_material_info* info, size_t size);
WRECK_API wreck_result wreck_prop_get_preview(const wreck_prop* prop, const void** bytes,
                                              size_t* byte_count);

/* Breaking ----------------------------------------------------------------------------------- */

/* One copy of a prop in the world. */
typedef struct wreck_breakable wreck_breakable;

typedef struct wreck_breakable_settings {
    uint32_t size;
    uint32_t seed;        /* varies how the pieces fly */
    float strength_scale; /* multiplies the prop's strength; 0 to 1e6, default 1 */
    /* The share of a blow's energy beyond the strength that throws the pieces apart; 0 to 1,
     * default 0.2. */
    float spread;
    /* u/s, root mean square by mass, up to 1,000 m/s; 0, the default, for 6 m/s. */
    float max_spread_speed;
    wreck_allocator allocator; /* none, the default, for the prop's */
    /* The share of a weaker blow's energy that comes off the strength for good; 0 to 1, default 0.
     * Only energy beyond `wear_threshold` times the first strength counts; 0 to 1, default 0. */
    float wear, wear_threshold;
} wreck_breakable_settings;

WRECK_API wreck_result wreck_breakable_settings_defaults(wreck_breakable_settings* settings,
                                                         size_t size);

/* `settings` may be null for the defaults. */
WRECK_API wreck_result wreck_breakable_create(const wreck_prop* prop,
                                              const wreck_breakable_settings* settings,
                                              wreck_breakable** breakable);

/* Null is ignored. */
WRECK_API void wreck_breakable_destroy(wreck_breakable* breakable);

enum {
    WRECK_HIT_ALWAYS_BREAKS = 1,  /* whatever its energy: for a car part that has just broken */
    WRECK_HIT_ALREADY_APPLIED = 2 /* the velocities were read after the solver gave the impulse */
};

/* A blow. Its energy is the work done in stopping the approach: |impulse| * closing_speed / 2. */
typedef struct wreck_hit {
    wreck_vec3 point;
    wreck_vec3 impulse;          /* kg u/s, on the prop */
    float closing_speed;         /* u/s along the impulse, before the blow; 0 for a resting load */
    wreck_vec3 velocity;         /* u/s, of the prop's centre of mass, before the blow */
    wreck_vec3 angular_velocity; /* rad/s, before the blow */
    uint32_t flags;              /* WRECK_HIT_* */
} wreck_hit;

enum {
    WRECK_OUTCOME_TAPPED = 0,    /* no stronger than the prop, which is as it was */
    WRECK_OUTCOME_SHATTERED = 1, /* remove the prop's body, and add one for each piece */
    WRECK_OUTCOME_WORN = 2       /* whole but weaker; only with `wear` in its settings */
};

/* WRONG_STATE once it has shattered. Speeds may reach 10 km/s, and so may impulse / mass. */
WRECK_API wreck_result wreck_breakable_hit(wreck_breakable* breakable, const wreck_hit* hit,
                                           size_t size, uint32_t* outcome);

/* Writes each piece as it was at the moment of the break, and sets `count`: 0 while the prop is
 * whole. With null `bodies` it only counts. Together the pieces have the momentum and angular
 * momentum of the prop plus the impulse. The same hit gives the same bits on every platform. */
WRECK_API wreck_result wreck_breakable_read_pieces(const wreck_breakable* breakable,
                                                   wreck_body* bodies, size_t capacity,
                                                   size_t stride, uint32_t* count);

/* The share of its strength that blows have taken, from 0 to 1. */
WRECK_API wreck_result wreck_breakable_get_wear(const wreck_breakable* breakable, float* wear);

/* Makes it whole again, and as strong as new. */
WRECK_API wreck_result wreck_breakable_repair(wreck_breakable* breakable);

/* Saves its wear, and whether and how it has shattered, for a save game or a peer; where the pieces
 * have got to since is your physics engine's to save. With null `bytes` it only sets `byte_count`,
 * which is the same for every breakable. */
WRECK_API wreck_result wreck_breakable_save(const wreck_breakable* breakable, void* bytes,
                                            size_t capacity, size_t* byte_count);

/* All or nothing. The pieces then read as they did when saved, whatever this one's settings.
 * WRONG_ASSET unless the prop's hash is the same. */
WRECK_API wreck_result wreck_breakable_restore(wreck_breakable* breakable, const void* bytes,
                                               size_t byte_count);

#ifdef __cplusplus
}
#endif
#endif
