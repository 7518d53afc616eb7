/* Parts that swing, shatter and come off, and the health of what makes the car go. */
#ifndef WRECK_PARTS_H
#define WRECK_PARTS_H

#include "vehicle.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    WRECK_PART_BODY = 0,
    WRECK_PART_DOOR = 1,
    WRECK_PART_HOOD = 2,
    WRECK_PART_TRUNK = 3,
    WRECK_PART_BUMPER = 4,
    WRECK_PART_MIRROR = 5,
    WRECK_PART_SPOILER = 6,
    WRECK_PART_EXHAUST = 7,
    WRECK_PART_PANEL = 8,
    WRECK_PART_GLASS = 9,
    WRECK_PART_LIGHT = 10,
    WRECK_PART_WHEEL = 11,
    WRECK_PART_SPINNER = 12,
    WRECK_PART_USER = 256 /* yours start here, and behave as panels */
};

/* How a part is held by its parent. Only repair goes backwards. */
enum { WRECK_ATTACHED = 0, WRECK_LOOSE = 1, WRECK_DETACHED = 2 };

/* Glass and lights crack and break; a broken wheel has a flat tyre. */
enum { WRECK_INTACT = 0, WRECK_CRACKED = 1, WRECK_BROKEN = 2 };

enum {
    WRECK_JOINT_NONE = 0, /* never loose: it goes straight from attached to detached */
    WRECK_JOINT_HINGE = 1,
    WRECK_JOINT_BALL = 2,
    WRECK_JOINT_TWO_MOUNTS = 3 /* a bumper: a hinge at whichever mount was damaged less */
};

typedef struct wreck_part_info {
    const char* name; /* unique within the asset */
    uint32_t kind;    /* WRECK_PART_* */
    uint32_t parent;  /* a lower index; WRECK_NONE for the body */
    uint32_t joint;   /* WRECK_JOINT_* */
    uint32_t hull;    /* for wreck_vehicle_get_hull; the body's first */
    uint32_t wheel;   /* its index among the road wheels, or WRECK_NONE */
    uint32_t rigid;   /* 1 if it keeps its shape and rides on the dents through its pose */
    float mass;       /* kg, without its children */
    wreck_vec3 center, bounds_min, bounds_max; /* at rest */
} wreck_part_info;

WRECK_API wreck_result wreck_asset_get_part(const wreck_asset* asset, uint32_t part,
                                            wreck_part_info* info, size_t size);

/* The part or attachment point with exactly this name, or WRECK_NONE. */
WRECK_API uint32_t wreck_asset_find_part(const wreck_asset* asset, const char* name);
WRECK_API uint32_t wreck_asset_find_point(const wreck_asset* asset, const char* name);

/* How the chassis moves, along the vehicle's own axes, at its centre of mass. It swings the loose
 * parts, and holds until you set it again. The default is at rest and upright. */
typedef struct wreck_motion {
    uint32_t size;
    wreck_vec3 velocity;         /* u/s */
    wreck_vec3 angular_velocity; /* rad/s; a point at r moves at velocity + cross(this, r) */
    wreck_vec3 acceleration;     /* u/s^2, without gravity */
    wreck_vec3 gravity;          /* u/s^2 */
    wreck_vec3 wind;             /* u/s */
} wreck_motion;

/* Takes the asset because the default gravity is in its space. */
WRECK_API wreck_result wreck_motion_defaults(const wreck_asset* asset, wreck_motion* motion,
                                             size_t size);
WRECK_API wreck_result wreck_vehicle_set_motion(wreck_vehicle* vehicle, const wreck_motion* motion);

enum {
    WRECK_PART_IS_HIDDEN = 1,  /* still covered by other parts: you may skip drawing it */
    WRECK_PART_IS_AWAY = 2,    /* it, or a part it hangs on, is detached */
    WRECK_PART_IS_MOVING = 4,  /* swinging or spinning; clear while it sleeps */
    WRECK_PART_OWNS_DENTS = 8, /* freed, so hits on the body no longer dent it */
    WRECK_PART_IS_OPEN = 16,   /* you have unlatched it */
    WRECK_PART_IS_JAMMED = 32  /* too bent for its latch: it can neither open nor latch */
};

typedef struct wreck_part_state {
    /* From its written vertices to the vehicle, with its parents' swing included. A door or bumper
     * can be sprung out of line while still attached. While it is away: to the frame of `carrier`'s
     * vertices, which is your rigid body's. */
    wreck_transform pose;
    uint32_t carrier;        /* 0 while on the vehicle, else the detached part that it left with */
    uint32_t attachment;     /* WRECK_ATTACHED, LOOSE or DETACHED */
    uint32_t condition;      /* WRECK_INTACT, CRACKED or BROKEN */
    uint32_t flags;          /* WRECK_PART_IS_* and WRECK_PART_OWNS_DENTS */
    float damage;            /* 0 to 1, where it comes off or breaks */
    float angle;             /* rad, of its swing or spin */
    wreck_vec3 crack_center; /* on the undamaged part, once it is cracked */
    float crack_radius;      /* u */
    int32_t field_offset[3]; /* texels to add when a shader looks it up: see paint.h */
} wreck_part_state;

WRECK_API wreck_result wreck_vehicle_get_part(const wreck_vehicle* vehicle, uint32_t part,
                                              wreck_part_state* state, size_t size);

/* Brings your array of every part's state up to date. Zero it at first, and keep it between calls:
 * `changed` receives the indices of the entries that were different, ascending. Both hold
 * `capacity` entries, at least part_count. `changed` and `changed_count` may be null. */
WRECK_API wreck_result wreck_vehicle_read_parts(const wreck_vehicle* vehicle,
                                                wreck_part_state* states, size_t capacity,
                                                size_t stride, uint32_t* changed,
                                                uint32_t* changed_count);

/* A part's joint where the dents have put it, with the part shut. */
typedef struct wreck_joint {
    uint32_t type; /* WRECK_JOINT_NONE, HINGE or BALL */
    wreck_vec3 anchor;
    wreck_vec3 axis;            /* unit; a hinge's positive angle opens the part */
    float min_angle, max_angle; /* rad; a ball swings up to max_angle any way */
    float restitution;          /* of a bounce at a limit */
    float damping;              /* 1/s */
} wreck_joint;

WRECK_API wreck_result wreck_vehicle_get_joint(const wreck_vehicle* vehicle, uint32_t part,
                                               wreck_joint* joint, size_t size);

/* With `hosted` 1, wreck leaves this part's swing to your physics and reports it shut. */
WRECK_API wreck_result wreck_vehicle_host_joint(wreck_vehicle* vehicle, uint32_t part,
                                                uint32_t hosted);

/* A part with the children still on it, as a rigid body. For a detached part it is as at the moment
 * it left; for part 0 it is the vehicle as it is now. The collider is the part's hull, and the mesh
 * is its draws, which the vehicle's hits no longer change. */
typedef struct wreck_body {
    wreck_transform pose;        /* from its written vertices to the vehicle */
    wreck_vec3 velocity;         /* u/s, of its centre of mass, the chassis's own included */
    wreck_vec3 angular_velocity; /* rad/s */
    wreck_vec3 center_of_mass;   /* in the frame of its vertices */
    float mass;                  /* kg */
    float inertia[9];            /* kg u^2, about the centre of mass, in that frame */
} wreck_body;

WRECK_API wreck_result wreck_vehicle_get_body(const wreck_vehicle* vehicle, uint32_t part,
                                              wreck_body* body, size_t size);

/* Force a part on to LOOSE or DETACHED, or to CRACKED or BROKEN. These act at once, and the next
 * update reports their events. WRONG_STATE if it is already past that, or cannot be that. */
WRECK_API wreck_result wreck_vehicle_set_attachment(wreck_vehicle* vehicle, uint32_t part,
                                                    uint32_t attachment);
WRECK_API wreck_result wreck_vehicle_set_condition(wreck_vehicle* vehicle, uint32_t part,
                                                   uint32_t condition);

/* Doors, hoods, trunks and other hinged parts, moved without damage. An open one is still ATTACHED,
 * and can be hit, shot and torn off. Each call is WRONG_STATE for a part that has no hinge, is
 * away, or is jammed shut. `speed` is rad/s, up to 30; 0 moves it at once. */

/* Opens it if need be, turns it to `angle` (-pi to pi, kept within its stops), and holds it there.
 */
WRECK_API wreck_result wreck_vehicle_hold_part(wreck_vehicle* vehicle, uint32_t part, float angle,
                                               float speed);

/* Opens it if need be, and lets it swing. It does not latch by itself. */
WRECK_API wreck_result wreck_vehicle_release_part(wreck_vehicle* vehicle, uint32_t part);

/* Shuts it, and latches it once it is home. Also WRONG_STATE while it is loose or jammed. */
WRECK_API wreck_result wreck_vehicle_latch_part(wreck_vehicle* vehicle, uint32_t part, float speed);

/* Refits a part and its children, whole. They take the shape and paint of the body where they sit.
 * WRONG_STATE while its parent is away. */
WRECK_API wreck_result wreck_vehicle_repair_part(wreck_vehicle* vehicle, uint32_t part);

typedef struct wreck_point {
    const char* name;
    uint32_t part;
    wreck_vec3 position;  /* follows the dents and its part's pose */
    wreck_vec3 direction; /* unit */
} wreck_point;

WRECK_API wreck_result wreck_vehicle_get_point(const wreck_vehicle* vehicle, uint32_t index,
                                               wreck_point* point, size_t size);

/* Wheels and health -------------------------------------------------------------------------- */

/* Road wheels are ordered front to back, left before right. The part's pose already holds the
 * offset, camber, toe and wobble; wreck_vehicle_pose_wheel adds your steering and suspension. */
typedef struct wreck_wheel_state {
    uint32_t part;
    uint32_t attachment, condition;
    float health;         /* 1 to 0 */
    wreck_vec3 center;    /* at rest */
    wreck_vec3 offset;    /* how far the crush and the frame have moved the hub */
    float width;          /* u */
    float radius;         /* u, of the whole tyre */
    float rolling_radius; /* u: less on a flat, and the brake disc's once the wheel is gone */
    float camber;         /* rad; positive leans the top outwards */
    float toe;            /* rad; positive points it inwards. A bent frame steers the rear too */
    float wobble;         /* rad between the rim's axis and the hub's */
} wreck_wheel_state;

WRECK_API wreck_result wreck_vehicle_get_wheel(const wreck_vehicle* vehicle, uint32_t wheel,
                                               wreck_wheel_state* state, size_t size);

/* Brings your array of all wheels up to date: see wreck_vehicle_read_parts. */
WRECK_API wreck_result wreck_vehicle_read_wheels(const wreck_vehicle* vehicle,
                                                 wreck_wheel_state* states, size_t capacity,
                                                 size_t stride, uint32_t* changed,
                                                 uint32_t* changed_count);

/* What your physics does to a wheel. */
typedef struct wreck_wheel_motion {
    float steering;   /* rad, positive to the right */
    float spin;       /* rad, forwards */
    float suspension; /* u that the hub is above its place in the model */
} wreck_wheel_motion;

/* The pose to draw a wheel with, in place of its part's: steered, spun and sprung, and bent as it
 * is. While the wheel is away it is the part's pose. A child such as a hub cap goes with
 * this * inverse(the wheel part's pose) * its own pose. */
WRECK_API wreck_result wreck_vehicle_pose_wheel(const wreck_vehicle* vehicle, uint32_t wheel,
                                                const wreck_wheel_motion* motion, size_t size,
                                                wreck_transform* pose);

enum {
    WRECK_COMPONENT_ENGINE = 0,
    WRECK_COMPONENT_RADIATOR = 1,
    WRECK_COMPONENT_GEARBOX = 2,
    WRECK_COMPONENT_STEERING = 3,
    WRECK_COMPONENT_WHEEL = 4 /* in events, which name its part */
};

enum {
    WRECK_ZONE_FRONT = 0,
    WRECK_ZONE_REAR = 1,
    WRECK_ZONE_LEFT = 2,
    WRECK_ZONE_RIGHT = 3,
    WRECK_ZONE_ROOF = 4,
    WRECK_ZONE_FLOOR = 5
};

typedef struct wreck_health {
    float engine, radiator, gearbox, steering; /* 1 to 0 */
    float heat;         /* 0 normal to 1 overheated, which wears the engine down */
    float fire;         /* 0 out to 1 engulfed */
    float zones[6];     /* damage by WRECK_ZONE_*, 0 to 1 */
    float total_damage; /* 0 to 1 */
} wreck_health;

WRECK_API wreck_result wreck_vehicle_get_health(const wreck_vehicle* vehicle, wreck_health* health,
                                                size_t size);

/* Sets the engine, radiator, gearbox or steering, from 0 to 1, and leaves the dents. Later damage
 * counts from there. It neither starts a fire nor puts one out. NOT_AVAILABLE without an engine. */
WRECK_API wreck_result wreck_vehicle_set_health(wreck_vehicle* vehicle, uint32_t component,
                                                float health);

/* Bursts a road wheel's tyre with BROKEN, or fits a new one with INTACT. A bent wheel stays bent,
 * as far as a tyre bears. WRONG_STATE while the wheel is away. */
WRECK_API wreck_result wreck_vehicle_set_tyre(wreck_vehicle* vehicle, uint32_t wheel,
                                              uint32_t condition);

#ifdef __cplusplus
}
#endif
#endif
