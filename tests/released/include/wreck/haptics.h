/* Event-based haptics: short forces that depend on time, added to the force of a contact.
 *
 *     f_total = f0 + f_event      f_event = A(f0) e^(-k t) cos(b pi t) + r(c t)
 *
 * f0 is the contact force, and r is a rectangular pulse that lasts while c t < 1. An event pushes
 * along the force that started it. Forces are newtons at the device, in whatever axes you use.
 *
 * Threads   No call locks, waits or allocates, and all may run at once, except that _touch belongs
 *           to one thread at a time and so does _sample. The two may be the same thread.
 */
#ifndef WRECK_HAPTICS_H
#define WRECK_HAPTICS_H

#include "effects.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct wreck_haptics wreck_haptics;

enum {
    WRECK_HAPTIC_TAP = 0,
    WRECK_HAPTIC_SHATTER = 1,
    WRECK_HAPTIC_CRASH = 2,
    WRECK_HAPTIC_SCRAPE = 3,
    WRECK_HAPTIC_LATCH = 4,
    WRECK_HAPTIC_TEAR_OFF = 5,
    WRECK_HAPTIC_USER = 16, /* from here up are yours; each starts as a copy of TAP */
    WRECK_HAPTIC_KINDS = 32
};

#define WRECK_HAPTIC_VOICES 32 /* events felt at once; a stronger one replaces the weakest */
#define WRECK_HAPTIC_QUEUE 64  /* events that can wait for the next sample */

/* The coefficients of one kind of event. */
typedef struct wreck_haptic_wave {
    float gain;      /* A(f0) = min(gain |f0|, amplitude); 0 to 1,000 */
    float amplitude; /* N, 0 to 10,000 */
    float k;         /* 1/s, 0.1 to 10,000 */
    float b;         /* 1/s, twice the frequency; 0 to 10,000 */
    float c;         /* 1/s, 0.1 to 10,000 */
    float pulse;     /* N, the height of r; 0 to 10,000 */
} wreck_haptic_wave;

typedef struct wreck_haptics_settings {
    uint32_t size;
    float max_force;     /* N, the device's limit and a motor's full level; default 8 */
    float tolerance;     /* in the unit of the tool's position; default 0.005 */
    float motor_release; /* s for a motor's level to fall to 1/e, up to 10; default 0.06 */
    /* A vehicle event's f0 is max_force * sqrt(its value / the figure here). */
    float crash_joules; /* default 40,000 */
    float scrape_watts; /* default 200,000 */
    float slam_joules;  /* default 200 */
    wreck_haptic_wave waves[WRECK_HAPTIC_KINDS];
    wreck_allocator allocator;
} wreck_haptics_settings;

WRECK_API wreck_result wreck_haptics_settings_defaults(wreck_haptics_settings* settings,
                                                       size_t size);

/* One mixer for each device. `settings` may be null for the defaults. */
WRECK_API wreck_result wreck_haptics_create(const wreck_haptics_settings* settings,
                                            wreck_haptics** haptics);

/* Stop the other threads first. Null is ignored. */
WRECK_API void wreck_haptics_destroy(wreck_haptics* haptics);

/* Where the tool is, and what it feels. */
typedef struct wreck_touch {
    wreck_vec3 position;
    wreck_vec3 force; /* f0, on the tool, up to 1e9 each way; zero while it touches nothing */
    uint32_t kind;    /* WRECK_HAPTIC_*: the event that this contact should start */
} wreck_touch;

/* Call it every tick, touching or not; f0 holds until the next call. A contact starts its event
 * once. That kind fires again only after the tool has left the contact and been more than
 * `tolerance` from where it last touched, so a resting, sliding or chattering tool cannot
 * oscillate. `fired`, which may be null, becomes 1 or 0. FULL if the queue is. */
WRECK_API wreck_result wreck_haptics_touch(wreck_haptics* haptics, const wreck_touch* touch,
                                           size_t size, uint32_t* fired);

/* Starts an event as if `force` had struck, wherever the tool is. `force` must not be zero, and is
 * not itself added to the output. FULL if the queue is. */
WRECK_API wreck_result wreck_haptics_play(wreck_haptics* haptics, uint32_t kind, wreck_vec3 force);

/* Plays what wreck_vehicle_read_events gave, in the vehicle's axes, and ignores the types that
 * cannot be felt. IMPACT is a CRASH, SCRAPE a SCRAPE, LOOSENED and SLAMMED a LATCH, DETACHED a
 * TEAR_OFF, CRACKED a TAP and BROKEN a SHATTER. The ticks of one crash add their energies into one
 * event, so it feels alike at any tick rate. `played`, which may be null, says how many were
 * queued: when the queue is full the rest are dropped, which is not an error. */
WRECK_API wreck_result wreck_haptics_add_events(wreck_haptics* haptics, const wreck_event* events,
                                                size_t count, size_t stride, uint32_t* played);

typedef struct wreck_haptic_sample {
    wreck_vec3 force; /* N, f_total, shortened to max_force */
    float low, high;  /* 0 to 1, for a gamepad's heavy and light motors: events only, not f0 */
    uint32_t voices;  /* events still sounding */
} wreck_haptic_sample;

/* Lets `seconds` pass (0 to 3,600), starts the waiting events at t = 0, and mixes. Call it at 1 kHz
 * or more for a force-feedback device; once a frame is enough for a gamepad. */
WRECK_API wreck_result wreck_haptics_sample(wreck_haptics* haptics, float seconds,
                                            wreck_haptic_sample* sample, size_t size);

#ifdef __cplusplus
}
#endif
#endif
