/* The vehicle: one car's damage. Feed it contacts, update it, and read what changed.
 * Every point and direction is in the vehicle's own frame. */
#ifndef WRECK_VEHICLE_H
#define WRECK_VEHICLE_H

#include "asset.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct wreck_vehicle wreck_vehicle;

/* Instruction sets. All give the same bits. */
enum {
    WRECK_SIMD_BEST = 0,
    WRECK_SIMD_PORTABLE = 1,
    WRECK_SIMD_SSE4 = 2,
    WRECK_SIMD_AVX2 = 3,
    WRECK_SIMD_NEON = 4,
    WRECK_SIMD_AVX512 = 5 /* from Ice Lake and Zen 4 on; not built for Windows */
};

/* Damage that a vehicle can be spared, with its cost: for traffic, say, that need only dent. Your
 * own calls that paint, loosen or break still work, unless it is spared MEMORY. */
enum {
    WRECK_SPARE_PAINT = 1, /* hits, scrapes, mud and fire leave no marks */
    WRECK_SPARE_PARTS = 2, /* parts dent with the body, and never bend, loosen, crack or come off */
    WRECK_SPARE_FRAME = 4, /* the body stays straight, so no blow rewrites all of its vertices */
    /* PAINT and PARTS, and the room for them too: a car takes little over half the memory.
     * Painting it, and opening or freeing a part, is NOT_AVAILABLE. So is giving it a snapshot, a
     * copy, a carry or a packet with such a part. Paint and bullet holes in those are left out. */
    WRECK_SPARE_MEMORY = 8
};

typedef struct wreck_vehicle_settings {
    uint32_t size;
    /* 1 matches crash tests of real cars; an arcade game wants about 2, which makes every hit count
     * as twice as fast; 0 is indestructible. Up to 100. */
    float exaggeration;
    float mass;            /* kg in your physics, 0.001 to 1e7; 0, the default, for the asset's */
    uint32_t seed;         /* of the emitters' seeds */
    uint32_t max_contacts; /* between two updates; default 128, up to 4,096 */
    uint32_t max_events;   /* in one update; default 192, up to 65,536 */
    uint32_t max_emitters; /* in one update; default 32, up to 1,024; 0 turns them off */
    uint32_t spared;       /* WRECK_SPARE_*; default 0 */
    uint32_t simd;         /* WRECK_SIMD_*; one this processor lacks is NOT_AVAILABLE */
    wreck_allocator allocator; /* none, the default, for the asset's */
} wreck_vehicle_settings;

WRECK_API wreck_result wreck_vehicle_settings_defaults(wreck_vehicle_settings* settings,
                                                       size_t size);

/* Makes an undamaged vehicle in one allocation. `settings` may be null for the defaults. */
WRECK_API wreck_result wreck_vehicle_create(const wreck_asset* asset,
                                            const wreck_vehicle_settings* settings,
                                            wreck_vehicle** vehicle);

/* Null is ignored. */
WRECK_API void wreck_vehicle_destroy(wreck_vehicle* vehicle);

WRECK_API wreck_result wreck_vehicle_set_exaggeration(wreck_vehicle* vehicle, float exaggeration);

/* For cargo or fuel: kg in your physics with every part on, as in the settings. Like them, it is
 * not saved or sent. wreck_vehicle_get_body takes away the parts that have gone. */
WRECK_API wreck_result wreck_vehicle_set_mass(wreck_vehicle* vehicle, float mass);

/* Hits --------------------------------------------------------------------------------------- */

enum {
    WRECK_STRIKER_POINTS = 0, /* unknown: the patch that the contact points span */
    WRECK_STRIKER_PLANE = 1,
    WRECK_STRIKER_CYLINDER = 2,
    WRECK_STRIKER_SPHERE = 3,
    WRECK_STRIKER_BOX = 4
};

/* The shape of what struck. A round nose touches a wall at one point, just as it touches a pole, so
 * only this can tell a flat nose from a wedge. */
typedef struct wreck_striker {
    uint32_t shape;          /* WRECK_STRIKER_* */
    float radius;            /* u; cylinder and sphere */
    wreck_vec3 axis;         /* cylinder; any length but 0 */
    wreck_transform pose;    /* box */
    wreck_vec3 half_extents; /* u; box */
} wreck_striker;

/* This vehicle as it strikes others, in its own frame: a box up to its waist, which follows the
 * dents. By its few points of contact alone it would be a spike. */
WRECK_API wreck_result wreck_vehicle_get_striker(const wreck_vehicle* vehicle,
                                                 wreck_striker* striker, size_t size);

enum {
    /* The solver has not run yet, so there is no impulse: the energy comes from `velocity` and the
     * two masses, once for each other body however many points or ticks report it. */
    WRECK_CONTACT_BEFORE_SOLVER = 1,
    /* The other body is a part that came off this vehicle: the contact is ignored. */
    WRECK_CONTACT_OWN_DEBRIS = 2,
    /* Let a hard hit take the time that the metal needs to fold: see wreck_push. Set `other_mass`,
     * and `closing_speed_after` if you can, even with BEFORE_SOLVER. Leave it off for things that
     * break, and for a body whose contacts your solver does not stop. */
    WRECK_CONTACT_RIDE_DOWN = 4,
    /* When the queue is full, drop the weakest of the contacts that have this flag, and do not
     * fail with FULL. The same ones are kept whatever order they come in. */
    WRECK_CONTACT_MAY_DROP = 8
};

/* One contact point. Zero it, then set the point, normal, velocity and impulse. Work along the
 * normal dents once the metal yields; work along the surface scrapes.
 * Limits: lengths 1 km, speeds 2 km/s, masses 1e12 kg, impulses 1e9 kg m/s. */
typedef struct wreck_contact {
    uint64_t other;      /* your id for the other body; its points add up to one impact */
    wreck_vec3 point;    /* u; where the two overlap, best on the other body's surface */
    wreck_vec3 normal;   /* the way the vehicle is pushed, so into it; any length but 0 */
    wreck_vec3 velocity; /* u/s, of the other body relative to the vehicle, before the solver */
    float impulse;       /* kg u/s along the normal, during this tick */
    float closing_speed_after; /* u/s along the normal after the solver; negative in a rebound */
    float other_mass;          /* kg; 0 for immovable. With an impulse, 0 is also unknown. */
    /* How much the other body gives for each unit that this one does, up to 1,000: 0 for rigid,
     * 1 for a similar car, which then takes half of the energy. */
    float other_softness;
    uint32_t surface;       /* WRECK_SURFACE_* of the vehicle here; UNKNOWN for paint */
    uint32_t other_surface; /* WRECK_SURFACE_* */
    /* 0 for the vehicle as a whole. Name a loose or detached part if it has its own collider; the
     * vectors are then in the frame of that part's vertices, and it is hit with its own mass. */
    uint32_t part;
    uint32_t flags; /* WRECK_CONTACT_* */
    wreck_striker striker;
} wreck_contact;

/* Queues contacts for the next update, all or none. Their order does not matter. */
WRECK_API wreck_result wreck_vehicle_add_contacts(wreck_vehicle* vehicle,
                                                  const wreck_contact* contacts, size_t count,
                                                  size_t stride);

/* A collider of yours that is a triangle mesh, or only its triangles near the vehicle. */
typedef struct wreck_triangles {
    uint32_t size;
    uint32_t point_count, triangle_count;
    const wreck_vec3* points; /* u, in the mesh's own frame */
    const uint32_t* indices;  /* three to a triangle, wound either way; null for 0, 1, 2, 3... */
    wreck_transform pose;     /* from that frame to the vehicle's, with no scale */
} wreck_triangles;

/* Works out what these contacts with a mesh have struck: a wall, a post, a kerb. It sets the
 * `striker` of each that is a hit, moves its point onto the mesh, and mends a normal that came from
 * an edge within a flat face. Call it before you add them. Resting and sliding contacts cost
 * nothing; a hit reads every triangle a few times. */
WRECK_API wreck_result wreck_vehicle_fit_strikers(const wreck_vehicle* vehicle,
                                                  const wreck_triangles* mesh,
                                                  wreck_contact* contacts, size_t count,
                                                  size_t stride);

/* It dents the nearest face, breaks glass, throws panels and hurts the components. */
typedef struct wreck_explosion {
    wreck_vec3 center;
    float radius; /* u; the blast fades to nothing here */
    float energy; /* J in all directions, up to 1e12; a hand grenade has about 800,000 */
} wreck_explosion;

/* It goes on from `point` through panels, glass, tyres and components until it is spent. */
typedef struct wreck_bullet {
    wreck_vec3 point;
    wreck_vec3 direction; /* of flight; any length but 0 */
    float energy;         /* J, up to 1e12; a pistol has about 500, a rifle 2,000 */
} wreck_bullet;

/* Each takes the room of one contact until the next update. */
WRECK_API wreck_result wreck_vehicle_add_explosion(wreck_vehicle* vehicle,
                                                   const wreck_explosion* explosion, size_t size);
WRECK_API wreck_result wreck_vehicle_add_bullet(wreck_vehicle* vehicle, const wreck_bullet* bullet,
                                                size_t size);

/* Applies what was queued and lets `seconds` (0 to 10) pass. */
WRECK_API wreck_result wreck_vehicle_update(wreck_vehicle* vehicle, float seconds);

/* Ride-down. A solver stops a rigid car dead, and the nose would then shrink away from the wall.
 * After a hard contact with RIDE_DOWN, wreck draws the hulls back, gives the two bodies their speed
 * again, and takes it away over the next updates as the metal folds. They end as your solver left
 * them, but touching. So, once for each physics step:
 *   1. add the contacts, in the frame that the vehicle has after the step; set its motion; update;
 *   2. rebuild the hulls that changed, and apply every push, before the next step.
 * A pole that got inside the hulls within one step is dealt with too, so you need no substeps and
 * no continuous collision. Two vehicles each give their own pushes: apply both lists, after both
 * have been told their contacts. */
typedef struct wreck_push {
    uint64_t other;     /* from the contact; if it is gone or immovable, push only the vehicle */
    wreck_vec3 point;   /* u */
    wreck_vec3 impulse; /* kg u/s, to the vehicle at `point`; its opposite to the other body */
    wreck_vec3 spin;    /* rad/s to add to the vehicle's angular velocity; nearly always zero */
    wreck_vec3 shift;   /* u to move the vehicle, out of what it overran; nearly always zero */
} wreck_push;

#define WRECK_MAX_PUSHES 16

/* The pushes of the last update. With null `pushes` it gives only the count. */
WRECK_API wreck_result wreck_vehicle_read_pushes(const wreck_vehicle* vehicle, wreck_push* pushes,
                                                 size_t capacity, size_t stride, uint32_t* count);

/* Vertices ----------------------------------------------------------------------------------- */

typedef struct wreck_range {
    uint32_t first, count;
} wreck_range;

/* Spreads a large write over several frames. Each call goes on from where the last one stopped, and
 * what changes meanwhile is caught on the next round. Zero all but `limit` to start again. */
typedef struct wreck_budget {
    /* The most vertices, or texels, in one call; 0 for no limit. One block of 8 vertices, or one
     * tile of texels, is written however small it is. */
    uint32_t limit;
    uint32_t behind;    /* out: 1 if there is more to write */
    uint64_t resume[2]; /* wreck's own */
} wreck_budget;

/* One vertex buffer of yours. Keep a target for each buffer (each LOD, each slot of a ring): it
 * remembers how old the buffer is, and a write touches only what has changed since. */
typedef struct wreck_vertex_target {
    uint32_t size;
    uint32_t lod;
    uint64_t revision; /* 0 asks for every vertex; each write advances it */
    /* A stream with null data is skipped. Paint is scratch, dirt and soot, from 0 to 1. */
    wreck_stream positions, normals, tangents, paint;
    /* Receives the vertices written, ascending; may be null. When it is too short, its last range
     * grows to cover the rest and `ranges_merged` is set. */
    wreck_range* ranges;
    uint32_t range_capacity;
    uint32_t range_count;      /* out */
    uint32_t ranges_merged;    /* out */
    uint32_t vertices_written; /* out; 0 means there is nothing to upload */
    wreck_budget budget;
    /* To share one buffer among your jobs, give each a copy of the target with its own `job`, from
     * 0 to job_count - 1, and its own ranges. They write different vertices. 0 jobs means 1. */
    uint32_t job, job_count;
    /* For a mesh or surface for each draw, filled from this one buffer; may be null. Entry i
     * receives the span of draw i that was written, counted from its first vertex. */
    wreck_range* draw_ranges;
    uint32_t draw_range_capacity; /* at least the LOD's draw_count */
    /* 1 if you do not draw parts that are WRECK_PART_IS_HIDDEN: after revision 0, each is left
     * alone until it is revealed. To change this to 0, set `revision` to 0 too. */
    uint32_t skip_hidden;
} wreck_vertex_target;

WRECK_API wreck_result wreck_vertex_target_defaults(wreck_vertex_target* target, size_t size);

/* Brings the buffer up to date. Parts are written shut: their poses are in parts.h. */
WRECK_API wreck_result wreck_vehicle_write_vertices(const wreck_vehicle* vehicle,
                                                    wreck_vertex_target* target);

/* Where the metal that began at `rest` on `part` is now, with the part shut. If the asset was
 * loaded with its render section, a point on the part's LOD 0 stays on it through every fold. */
WRECK_API wreck_result wreck_vehicle_deform_point(const wreck_vehicle* vehicle, uint32_t part,
                                                  const wreck_vec3* rest, wreck_vec3* deformed);

/* The same without the folds, for what is fixed to the structure: a seat, a camera, a sensor. It is
 * quicker, and gives the same bits whichever sections were loaded. */
WRECK_API wreck_result wreck_vehicle_deform_mount(const wreck_vehicle* vehicle, uint32_t part,
                                                  const wreck_vec3* rest, wreck_vec3* deformed);

/* Collision hulls ---------------------------------------------------------------------------- */

#define WRECK_MAX_HULL_POINTS 64

typedef struct wreck_hull {
    /* Rises only once a point has moved by a third of a cell, so that small hits do not make you
     * rebuild the collider. Compare it with the value you built from. A part's does not rise
     * while the part is attached, though its points are always up to date. */
    uint64_t revision;
    uint32_t part; /* 0 for the hulls that together make the chassis; other parts have one each */
    uint32_t point_count;
    wreck_vec3 points[WRECK_MAX_HULL_POINTS]; /* the collider is their convex hull */
} wreck_hull;

WRECK_API wreck_result wreck_vehicle_get_hull(const wreck_vehicle* vehicle, uint32_t index,
                                              wreck_hull* hull, size_t size);

/* Brings your array of all hulls up to date: see wreck_vehicle_read_parts. A hull is written only
 * if its revision is not the one in your array. */
WRECK_API wreck_result wreck_vehicle_read_hulls(const wreck_vehicle* vehicle, wreck_hull* hulls,
                                                size_t capacity, size_t stride, uint32_t* changed,
                                                uint32_t* changed_count);

/* Repair ------------------------------------------------------------------------------------- */

typedef struct wreck_repair {
    uint32_t size;
    /* 0 to 1; default 1, which mends the worst damage there can be. Give dt / T each tick and the
     * vehicle is whole within T seconds. Parts return once the damage around them is gone. A step
     * of 0.1 or less does nothing while a crash is in progress. */
    float amount;
    wreck_vec3 center; /* on the undamaged car */
    float radius;      /* u, with a soft edge beyond it; 0, the default, for the whole vehicle */
} wreck_repair;

WRECK_API wreck_result wreck_repair_defaults(wreck_repair* repair, size_t size);

/* Takes effect at once. `repair` may be null to make the vehicle as new, to the bit. */
WRECK_API wreck_result wreck_vehicle_repair(wreck_vehicle* vehicle, const wreck_repair* repair);

#ifdef __cplusplus
}
#endif
#endif
