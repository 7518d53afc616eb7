/* What happened in the last update: events for sound, haptics and game rules, and particle emitters
 * for you to draw. */
#ifndef WRECK_EFFECTS_H
#define WRECK_EFFECTS_H

#include "vehicle.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    WRECK_EVENT_IMPACT = 0,   /* value: joules taken in this update */
    WRECK_EVENT_SCRAPE = 1,   /* value: watts */
    WRECK_EVENT_LOOSENED = 2, /* a latch or mount gave way */
    WRECK_EVENT_DETACHED = 3, /* wreck_vehicle_get_body describes the rigid body to make */
    WRECK_EVENT_CRACKED = 4,
    WRECK_EVENT_BROKEN = 5,   /* glass shattered, a light went out or a tyre burst */
    WRECK_EVENT_SLAMMED = 6,  /* a loose part hit its stop; value: joules */
    WRECK_EVENT_REVEALED = 7, /* a hidden part must now be drawn */
    WRECK_EVENT_REPAIRED = 8, /* the part is back: remove its rigid body */
    WRECK_EVENT_HEALTH = 9,   /* a component fell to `value`: 0.75, 0.5, 0.25 or 0 */
    WRECK_EVENT_OVERHEATED = 10,
    WRECK_EVENT_IGNITED = 11,
    WRECK_EVENT_EXTINGUISHED = 12,
    WRECK_EVENT_HULL_CHANGED = 13, /* `index` is the hull */
    WRECK_EVENT_OPENED = 14,       /* you unlatched a door or lid */
    WRECK_EVENT_LATCHED = 15
};

/* Skip types you do not know: later releases add some. */
typedef struct wreck_event {
    uint64_t other; /* IMPACT and SCRAPE: the contact's */
    uint32_t type;  /* WRECK_EVENT_* */
    uint32_t part;
    uint32_t index; /* HEALTH: WRECK_COMPONENT_*. IMPACT and SCRAPE: the other's WRECK_SURFACE_* */
    float value;
    wreck_vec3 point;
    wreck_vec3 direction; /* unit, of the blow or the slide; otherwise zero */
} wreck_event;

/* Copies the last update's events, in the order they happened, and sets `count` to how many there
 * are. With null `events` it only counts. Past max_events, the latest IMPACT, SCRAPE or SLAMMED
 * goes first, then the newest event; `dropped`, which may be null, says how many went. Events
 * from your own calls come first, and any that do not fit wait for the updates that follow. */
WRECK_API wreck_result wreck_vehicle_read_events(const wreck_vehicle* vehicle, wreck_event* events,
                                                 size_t capacity, size_t stride, uint32_t* count,
                                                 uint32_t* dropped);

enum {
    WRECK_EMITTER_SPARKS = 0,
    WRECK_EMITTER_METAL = 1,
    WRECK_EMITTER_GLASS = 2,
    WRECK_EMITTER_DUST = 3,
    WRECK_EMITTER_MUD = 4,
    WRECK_EMITTER_WATER = 5,
    WRECK_EMITTER_SMOKE = 6,
    WRECK_EMITTER_STEAM = 7,
    WRECK_EMITTER_FIRE = 8, /* as a burst: streaks of fire from a hard hit */
    WRECK_EMITTER_EXHAUST = 9,
    WRECK_EMITTER_NITRO = 10,
    WRECK_EMITTER_USER = 256 /* wreck never emits these, so you can mix yours in */
};

typedef struct wreck_emitter {
    /* 0 for a burst of `count` particles. Otherwise it emits `rate` a second, and keeps this id in
     * every update that lists it. */
    uint32_t id;
    uint32_t kind; /* WRECK_EMITTER_* */
    uint32_t seed;
    uint32_t count;
    float rate;
    wreck_vec3 position;
    float radius;                  /* u; particles start within it */
    wreck_vec3 direction;          /* unit */
    float cone;                    /* rad, half angle */
    float speed;                   /* u/s */
    float particle_size;           /* u across */
    float lifetime;                /* s */
    float color[4];                /* linear RGBA */
    wreck_vec3 inherited_velocity; /* u/s, to add to each particle's */
} wreck_emitter;

/* As for events, but ordered most visible first. Past max_emitters the least visible go. */
WRECK_API wreck_result wreck_vehicle_read_emitters(const wreck_vehicle* vehicle,
                                                   wreck_emitter* emitters, size_t capacity,
                                                   size_t stride, uint32_t* count,
                                                   uint32_t* dropped);

/* The engine turns the spinners, feeds the exhaust, and heats up once the radiator is holed. It
 * starts off, and holds what you set. */
typedef struct wreck_engine {
    float rpm;      /* 0 is off; up to 100,000 */
    float throttle; /* 0 to 1 */
    float nitro;    /* 0 to 1 */
} wreck_engine;

WRECK_API wreck_result wreck_vehicle_set_engine(wreck_vehicle* vehicle, const wreck_engine* engine,
                                                size_t size);

/* What a road wheel is doing. It throws mud, water, dust or sparks, and holds what you set. */
typedef struct wreck_wheel_contact {
    uint32_t grounded; /* 0 in the air */
    uint32_t surface;  /* WRECK_SURFACE_* under it */
    float speed;       /* u/s over the ground; negative in reverse */
    float slip_speed;  /* u/s at which the tread slides */
    float spin_angle;  /* rad, forwards; a bent wheel wobbles with it */
} wreck_wheel_contact;

WRECK_API wreck_result wreck_vehicle_set_wheel_contact(wreck_vehicle* vehicle, uint32_t wheel,
                                                       const wreck_wheel_contact* contact,
                                                       size_t size);

/* Sets the engine fire, 0 to 1. Put out with 0, it stays out until the engine is hurt again. */
WRECK_API wreck_result wreck_vehicle_set_fire(wreck_vehicle* vehicle, float fire);

#ifdef __cplusplus
}
#endif
#endif
