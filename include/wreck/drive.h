/* A vehicle model for rough ground: suspension, motor, tyres and steering. It is optional, and
 * works with or without a wreck_vehicle. You own the chassis body and answer the wheel casts.
 *
 *     wreck_drive_create(&settings, wheels, 4, sizeof wheels[0], &drive);
 *     ... then before every physics step:
 *     wreck_drive_set_controls(drive, &controls, sizeof controls);
 *     wreck_drive_step(drive, &chassis, &ground, seconds);
 *     wreck_drive_get_status(drive, &status, sizeof status);
 *     ... and apply status.force and status.torque to the chassis during that step.
 *
 * Every point and direction is in the vehicle's own frame. The designer's torques are in N m
 * whatever your unit is; forces and torques for your physics are in your unit.
 */
#ifndef WRECK_DRIVE_H
#define WRECK_DRIVE_H

#include "effects.h"
#include "parts.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WRECK_DRIVE_MAX_WHEELS 16
#define WRECK_DRIVE_MAX_GEARS 16
#define WRECK_DRIVE_MAX_CURVE_POINTS 16
#define WRECK_DRIVE_MAX_SURFACES 64

typedef struct wreck_drive wreck_drive;

/* Setting up --------------------------------------------------------------------------------- */

typedef struct wreck_drive_settings {
    uint32_t size;
    wreck_space space;
    /* The load that the springs are rated for: with it, every hub rests at its `center`. */
    float mass;                /* kg, 0.01 to 1e6; default 1,500 */
    wreck_vec3 center_of_mass; /* it must lie between the wheels */

    /* The motor's torque at full pedal, joined by straight lines. The first RPM is idle and the
     * last is the limiter. The default peaks at 280 N m. */
    uint32_t curve_count;                             /* at least 2 */
    float curve_rpm[WRECK_DRIVE_MAX_CURVE_POINTS];    /* rising, 1 to 100,000 */
    float curve_torque[WRECK_DRIVE_MAX_CURVE_POINTS]; /* N m, 0 to 1e6 */
    float engine_braking; /* N m at the limiter with the pedal up; default 50 */
    float nitro_boost;    /* share of torque added by full nitro, 0 to 10; default 0.6 */

    uint32_t gear_count;                      /* forward gears, at least 1; default 5 */
    float gear_ratios[WRECK_DRIVE_MAX_GEARS]; /* falling; these and the next two, 0.01 to 1,000 */
    float reverse_ratio, final_ratio;
    uint32_t automatic;                 /* 1, the default, or 0 for manual */
    float shift_down_rpm, shift_up_rpm; /* default 2,400 and 5,200 */
    float shift_seconds;                /* without torque, 0 to 10; default 0.2 */

    float steering_lock; /* rad, of the inner wheel, 0 to 1.4; default 0.62 */
    float steering_rate; /* rad/s, 0.01 to 1,000; default 2.5 */
    /* The most g of cornering that full steering asks for. Default 1.2; 0 for no limit. */
    float steering_limit;

    uint32_t anti_lock;   /* 1, the default, keeps braked wheels turning so that they still steer */
    float handbrake_grip; /* share of grip that a sliding, handbraked tyre keeps; default 0.6 */
    float drag_area;      /* u^2, frontal area times drag coefficient; default 0.9 m^2 */

    /* Ground steeper than this, from the vehicle's up, is a wall and is left to your chassis
     * collider. Radians, 0.1 to 1.5; default 1.22. */
    float max_slope;
    /* A wheel pushes along its suspension, so bumps do not kill momentum, but may lean this far
     * towards the ground's normal. Keep it above the body's own pitch and roll, or a car that sits
     * nose down will roll away on the level. Radians, 0 to 1.5; default 0.15. */
    float push_lean;
    /* Rights a car that has a whole side off the ground. 1/s^2, 0 (the default) to 100; try 40. */
    float anti_flip;
    /* How fast the controls turn an airborne car. rad/s^2, 0 (the default) to 100; try 2. */
    float air_control;
    wreck_allocator allocator;
} wreck_drive_settings;

/* Wheels that face each other across the car share an anti-roll bar. Steered wheels aim at one
 * centre, abreast of the unsteered ones. Lengths are at most 100 m. */
typedef struct wreck_drive_wheel {
    uint32_t size;
    wreck_vec3 center;   /* the hub, with the car standing on it */
    float radius, width; /* u, at least 1 mm; default 0.35 m and 0.24 m */
    float bump_travel;   /* u up from `center` to the mount; default 0.16 m */
    float droop_travel;  /* u down from `center`; default 0.14 m */
    float frequency;     /* Hz, of its share of the mass on its spring, 0.1 to 20; default 1.4 */
    float damping;       /* share of critical, 0 to 10; default 0.45 */
    float anti_roll;     /* the bar's stiffness over the spring's, 0 to 10; default 0.4 */
    float max_force;     /* at the mount, in standing loads, 1 to 1,000; default 10 */
    float mass;          /* kg, 0.001 to 1e5, for its spin only; default 25 */
    float friction;      /* times the surface's, 0 to 10; default 1 */
    /* Side force over load, for each unit of lateral over forward speed. 0.1 to 1,000; default 12.
     * A car is stable when the rear's is the higher. */
    float cornering_stiffness;
    float brake_torque;     /* N m, 0 to 1e7; default 2,500 */
    float handbrake_torque; /* N m, 0 to 1e7; default 0 */
    uint32_t driven;        /* default 1 */
    uint32_t steered;       /* default 0 */
} wreck_drive_wheel;

/* The defaults are in the unit of `space`, which may be null for glTF's. */
WRECK_API wreck_result wreck_drive_settings_defaults(const wreck_space* space,
                                                     wreck_drive_settings* settings, size_t size);
WRECK_API wreck_result wreck_drive_wheel_defaults(const wreck_space* space,
                                                  wreck_drive_wheel* wheel, size_t size);

/* Makes a standing vehicle in one allocation. It takes 2 to WRECK_DRIVE_MAX_WHEELS wheels. */
WRECK_API wreck_result wreck_drive_create(const wreck_drive_settings* settings,
                                          const wreck_drive_wheel* wheels, size_t count,
                                          size_t stride, wreck_drive** drive);

/* Destroy its drivers first. Null is ignored. */
WRECK_API void wreck_drive_destroy(wreck_drive* drive);

typedef struct wreck_drive_surface {
    float friction;           /* 0 to 10: tarmac 1, dirt 0.7, water 0.55, mud 0.45, ice 0.12 */
    float rolling_resistance; /* share of the load, 0 to 1 */
    float drag;               /* 1/s, 0 to 10: how fast wading through it takes speed away */
} wreck_drive_surface;

/* Changes a WRECK_SURFACE_* or adds one of yours; FULL past WRECK_DRIVE_MAX_SURFACES of yours. One
 * that was never set behaves as WRECK_SURFACE_UNKNOWN. */
WRECK_API wreck_result wreck_drive_set_surface(wreck_drive* drive, uint32_t surface,
                                               const wreck_drive_surface* properties, size_t size);
WRECK_API wreck_result wreck_drive_get_surface(const wreck_drive* drive, uint32_t surface,
                                               wreck_drive_surface* properties, size_t size);

enum {
    WRECK_DIFFERENTIAL_EVEN = 0, /* equal torque, and a wheel that spins takes none from the rest */
    WRECK_DIFFERENTIAL_OPEN = 1, /* equal torque, so no more than the side with less grip bears */
    WRECK_DIFFERENTIAL_LIMITED_SLIP = 2, /* open, with a clutch between the two sides */
    WRECK_DIFFERENTIAL_LOCKED = 3        /* both sides turn as one */
};

/* How the motor reaches the wheels. All zeros is the default. */
typedef struct wreck_driveline {
    uint32_t driven; /* bit i drives wheel i; 0 for the wheels' own `driven` */
    /* WRECK_DIFFERENTIAL_*, across each driven axle ahead of the centre of mass, across each behind
     * it, and between those two groups. Beyond a centre that is not EVEN, EVEN acts as OPEN. */
    uint32_t front, rear, center;
    float
        clutch_torque; /* N m, 0 to 1e7, that LIMITED_SLIP can pass to each slower wheel; try 400 */
} wreck_driveline;

/* At any time, moving or not. It holds until you set it again, and is saved. BAD_INDEX if `driven`
 * names a wheel that there is not. */
WRECK_API wreck_result wreck_drive_set_driveline(wreck_drive* drive,
                                                 const wreck_driveline* driveline, size_t size);
WRECK_API wreck_result wreck_drive_get_driveline(const wreck_drive* drive,
                                                 wreck_driveline* driveline, size_t size);

/* Stepping ----------------------------------------------------------------------------------- */

/* They hold until you set them again, and start at zero. */
typedef struct wreck_drive_controls {
    float throttle, brake, handbrake, nitro; /* 0 to 1 */
    float steering;                          /* -1 left to 1 right; in the air it yaws */
    float air_pitch;                         /* -1 nose down to 1 nose up */
    int32_t gear; /* -1 reverse, 0 neutral, or 1 to gear_count; an automatic picks its own */
} wreck_drive_controls;

WRECK_API wreck_result wreck_drive_set_controls(wreck_drive* drive,
                                                const wreck_drive_controls* controls, size_t size);

/* Your chassis as the step begins. Its velocities are through the world, along its own axes. */
typedef struct wreck_chassis {
    uint32_t size;
    float mass; /* kg, 0.01 to 1e6 */
    wreck_vec3 center_of_mass;
    float inertia[9];            /* kg u^2, about the centre of mass; positive definite */
    wreck_vec3 velocity;         /* u/s, of the centre of mass, up to 2 km/s */
    wreck_vec3 angular_velocity; /* rad/s, up to 1,000; as in wreck_motion */
    wreck_vec3 gravity;          /* u/s^2, up to 1,000 m/s^2; you apply it, and wreck expects it */
} wreck_chassis;

/* The drive's own mass and centre of mass, upright and at rest. You must set the inertia. */
WRECK_API wreck_result wreck_chassis_defaults(const wreck_drive* drive, wreck_chassis* chassis,
                                              size_t size);

/* A cylinder, or a ray, to move from `start` along `direction`. Leave out the vehicle itself. */
typedef struct wreck_wheel_cast {
    uint32_t wheel;
    wreck_vec3 start;
    wreck_vec3 direction;     /* unit */
    float distance;           /* u */
    wreck_vec3 axle;          /* unit, the cylinder's axis */
    float radius, half_width; /* u; 0 for a ray */
} wreck_wheel_cast;

typedef struct wreck_ground_hit {
    uint64_t other;      /* your id for the body */
    wreck_vec3 point;    /* on the ground */
    wreck_vec3 normal;   /* out of the ground; any length but 0 */
    wreck_vec3 velocity; /* u/s, of that point through the world, as on a moving deck */
    uint32_t surface;    /* WRECK_SURFACE_* */
} wreck_ground_hit;

/* Fills in up to `capacity` zeroed hits, `stride` bytes apart and in any order, and returns how
 * many. The first thing touched is enough. Given more, a wheel rests on up to three at once, and
 * still finds the floor while it rubs a wall. */
typedef uint32_t (*wreck_cast_function)(void* context, const wreck_wheel_cast* cast,
                                        wreck_ground_hit* hits, uint32_t capacity, size_t stride);

enum {
    WRECK_CAST_CYLINDERS = 0, /* one cast for each wheel */
    WRECK_CAST_RAYS = 1       /* 7 rays along each tyre, and 5 more to find the edge of a step */
};

typedef struct wreck_ground {
    uint32_t size;
    uint32_t casts;           /* WRECK_CAST_*; default CYLINDERS */
    wreck_cast_function cast; /* you must set it */
    void* context;
} wreck_ground;

WRECK_API wreck_result wreck_ground_defaults(wreck_ground* ground, size_t size);

/* Casts the wheels, on this thread, and works out the forces for a step of `seconds` (0.0001 to
 * 0.1). A hit that is not finite, or is over 1 km away, fails the step. */
WRECK_API wreck_result wreck_drive_step(wreck_drive* drive, const wreck_chassis* chassis,
                                        const wreck_ground* ground, float seconds);

typedef struct wreck_drive_status {
    wreck_vec3 force;   /* kg u/s^2, at the centre of mass: wheels and drag, without gravity */
    wreck_vec3 torque;  /* kg u^2/s^2, about it */
    float speed;        /* u/s forwards, over the ground that the wheels last touched */
    float rpm;          /* 0 once the engine is dead */
    float motor_torque; /* N m */
    int32_t gear;
    float steering_angle; /* rad, of the inner wheel; positive to the right */
    float turning_radius; /* u, of the middle of the steered axle at full lock; 0 if none steers */
    uint32_t wheel_count;
    uint32_t wheels_grounded;
} wreck_drive_status;

WRECK_API wreck_result wreck_drive_get_status(const wreck_drive* drive, wreck_drive_status* status,
                                              size_t size);

typedef struct wreck_drive_wheel_status {
    uint64_t other; /* the body it stands on; push it with minus `force` at `point` */
    /* From a wheel centred on the origin to the vehicle: travel, steering, bends and spin. For a
     * wreck_vehicle's wheel, subtract its `center` and use this in place of the part's pose. */
    wreck_transform pose;
    wreck_transform hub;    /* the same without bends or spin, for a brake calliper */
    float travel;           /* u above its rest */
    float steering_angle;   /* rad, positive to the right, without toe or wobble */
    float spin;             /* rad/s, forwards */
    float spin_angle;       /* rad, -pi to pi */
    float drive_torque;     /* N m, its share of the motor's, after the differentials */
    uint32_t contact_count; /* 0 to 3; in the air, what follows is zero */
    uint32_t surface;
    wreck_vec3 point, normal;
    wreck_vec3 force; /* kg u/s^2, on the vehicle; the status's force includes it */
    float load;       /* kg u/s^2 */
    float speed;      /* u/s over the ground; negative in reverse */
    float slip_speed; /* u/s at which the tread slides; 0 while it grips */
} wreck_drive_wheel_status;

WRECK_API wreck_result wreck_drive_get_wheel(const wreck_drive* drive, uint32_t wheel,
                                             wreck_drive_wheel_status* status, size_t size);

/* Damage ------------------------------------------------------------------------------------- */

/* Call it after each step. The drive takes the vehicle's health and wheel damage, and the vehicle
 * takes the RPM, pedals and wheel contacts that feed its emitters and dirt. They must share a space
 * and the order of their wheels; WRONG_ASSET if the number differs. */
WRECK_API wreck_result wreck_drive_sync(wreck_drive* drive, wreck_vehicle* vehicle);

/* For a damage model of your own. Of the health it reads engine, gearbox and steering. Of a wheel
 * it reads attachment, condition, offset, camber, toe, wobble (each up to 1.5 rad) and
 * rolling_radius over radius. They hold until you set them again. */
WRECK_API wreck_result wreck_drive_set_health(wreck_drive* drive, const wreck_health* health,
                                              size_t size);
WRECK_API wreck_result wreck_drive_set_wheel_damage(wreck_drive* drive, uint32_t wheel,
                                                    const wreck_wheel_state* state, size_t size);

/* Saving ------------------------------------------------------------------------------------- */

/* Writes the controls, damage and everything that moves, but not the settings or surfaces. Sets
 * `byte_count`, which never changes for one drive; with null `bytes` it does only that. */
WRECK_API wreck_result wreck_drive_save(const wreck_drive* drive, void* bytes, size_t capacity,
                                        size_t* byte_count);

/* All or nothing. The same inputs then give the same bits as they did after the save. Forces and
 * contacts read zero until the next step. WRONG_ASSET for another number of wheels or gears. */
WRECK_API wreck_result wreck_drive_restore(wreck_drive* drive, const void* bytes,
                                           size_t byte_count);

#ifdef __cplusplus
}
#endif
#endif
