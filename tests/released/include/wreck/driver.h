/* A driver for a wreck_drive. It follows your path, slows for bends, reverses to turn, steers round
 * what its probes find, and frees itself when stuck. It does not search a map: the path should come
 * from your navigation mesh or road network.
 *
 *     wreck_driver_read_probes(driver, probes, WRECK_DRIVER_PROBES, sizeof probes[0]);
 *     ... cast them, then:
 *     wreck_driver_update(driver, &pose, probes, WRECK_DRIVER_PROBES, sizeof probes[0], seconds);
 *     wreck_driver_get_controls(driver, &controls, sizeof controls);
 *
 * The path and the pose share a frame, usually your world's, whose up is the wreck_space's up. In a
 * very large world, pick an origin nearby: coordinates are limited to 100 km. Heights are ignored.
 */
#ifndef WRECK_DRIVER_H
#define WRECK_DRIVER_H

#include "drive.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WRECK_DRIVER_PROBES 12

typedef struct wreck_driver wreck_driver;

typedef struct wreck_driver_settings {
    uint32_t size;
    uint32_t max_waypoints; /* default 256, up to 65,536 */
    /* The body's box in the vehicle's frame; by default a little more than the wheels span. */
    wreck_vec3 bounds_min, bounds_max;
    float cruise_speed;        /* u/s, up to 200 m/s; default 14 m/s */
    float slow_speed;          /* u/s, in reverse and in tight places; default 3 m/s */
    float grip_used;           /* share of the tyres' grip, 0.05 to 1; default 0.45 */
    float look_ahead;          /* u, at rest; default 4 m */
    float look_ahead_seconds;  /* adds this much of the speed, 0 to 10; default 0.5 */
    float waypoint_radius;     /* u; default 3 m */
    float probe_length;        /* u at rest, and a second's travel more; default 18 m */
    float probe_height;        /* u, along the vehicle's up; by default the top of the tyres */
    float clearance;           /* u to keep between the box and an obstacle; default 0.3 m */
    float obstacle_slope;      /* rad; anything gentler is ground. 0 to 1.5; default 0.8 */
    float stuck_seconds;       /* without moving before it backs off, 0.1 to 100; default 1.5 */
    float memory_seconds;      /* of obstacles, 0.1 to 1,000; default 25. Less in traffic */
    uint32_t seed;             /* of the ways it tries to get free */
    wreck_allocator allocator; /* none, the default, for the drive's */
} wreck_driver_settings;

/* Takes the drive because the defaults come from its wheels and are in its space. */
WRECK_API wreck_result wreck_driver_settings_defaults(const wreck_drive* drive,
                                                      wreck_driver_settings* settings, size_t size);

/* The driver reads the drive's speed, grip and steering, and never changes it. `settings` may be
 * null for the defaults. NOT_AVAILABLE if no wheel steers. */
WRECK_API wreck_result wreck_driver_create(const wreck_drive* drive,
                                           const wreck_driver_settings* settings,
                                           wreck_driver** driver);

/* Null is ignored. */
WRECK_API void wreck_driver_destroy(wreck_driver* driver);

typedef struct wreck_waypoint {
    wreck_vec3 position;
    float radius; /* u that the middle of the box must come within; 0 for the setting */
    float speed;  /* u/s, the most on the way to it; 0 for the cruising speed */
} wreck_waypoint;

enum {
    WRECK_PATH_STOP = 0,   /* park at the last waypoint */
    WRECK_PATH_LOOP = 1,   /* go on to the first */
    WRECK_PATH_THROUGH = 2 /* reach the last at speed, as when ramming, and then brake */
};

/* Copies the path, and heads for its first waypoint from wherever the vehicle is. A manoeuvre in
 * progress carries on, so you can set a moving target every tick. With no waypoints, when
 * `waypoints` may be null, it parks. FULL past max_waypoints. */
WRECK_API wreck_result wreck_driver_set_path(wreck_driver* driver, const wreck_waypoint* waypoints,
                                             size_t count, size_t stride, uint32_t ending);

/* A ray in the vehicle's frame. Cast it against whatever the driver should avoid. */
typedef struct wreck_probe {
    wreck_vec3 start;
    wreck_vec3 direction; /* unit */
    float length;         /* u */
    uint32_t hit;         /* set this to 1 if it hit, with the next two */
    float distance;       /* u, up to `length` */
    wreck_vec3 normal;    /* any length but 0 */
} wreck_probe;

/* Writes WRECK_DRIVER_PROBES rays from the corners of the box. They sweep from tick to tick. */
WRECK_API wreck_result wreck_driver_read_probes(const wreck_driver* driver, wreck_probe* probes,
                                                size_t capacity, size_t stride);

/* Decides the controls for the next `seconds` (0.0001 to 1). `pose` leads from the vehicle to the
 * path's frame. It takes up to 64 probes, which may include your own. It remembers what they found,
 * so some ticks may have none, and `probes` may then be null. */
WRECK_API wreck_result wreck_driver_update(wreck_driver* driver, const wreck_transform* pose,
                                           const wreck_probe* probes, size_t count, size_t stride,
                                           float seconds);

WRECK_API wreck_result wreck_driver_get_controls(const wreck_driver* driver,
                                                 wreck_drive_controls* controls, size_t size);

enum {
    WRECK_DRIVER_PARKED = 0, /* it has no path, or has finished it */
    WRECK_DRIVER_FORWARD = 1,
    WRECK_DRIVER_REVERSING = 2
};

typedef struct wreck_driver_status {
    uint32_t activity;          /* WRECK_DRIVER_* */
    uint32_t waypoints_reached; /* since the path was set; it counts on through laps */
    /* Times stuck since it last got going. If this climbs, put the car back yourself. */
    uint32_t times_stuck;
    float target_speed; /* u/s; negative in reverse */
    wreck_vec3 aim;     /* what it steers for, in the path's frame at height 0 */
} wreck_driver_status;

WRECK_API wreck_result wreck_driver_get_status(const wreck_driver* driver,
                                               wreck_driver_status* status, size_t size);

/* As for the drive. The path is not saved: set it first, then restore. WRONG_ASSET if it has
 * another number of waypoints. */
WRECK_API wreck_result wreck_driver_save(const wreck_driver* driver, void* bytes, size_t capacity,
                                         size_t* byte_count);
WRECK_API wreck_result wreck_driver_restore(wreck_driver* driver, const void* bytes,
                                            size_t byte_count);

#ifdef __cplusplus
}
#endif
#endif
