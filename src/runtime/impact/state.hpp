// The state of the crashes and slides in progress, and how it is saved.
#pragma once

#include "runtime/impact/contact.hpp"
#include "runtime/impact/press.hpp"
#include "runtime/impact/queue.hpp"
#include "runtime/paint/brush.hpp"
#include "runtime/parts/powertrain.hpp"

namespace wreck {

// A run of ticks in which the closing speed keeps falling.
struct Onset {
    float first_speed = 0, last_speed = 0;  // m/s
    float age = 0;                          // s
    float held = 0;                         // J of work that the metal has not felt yet
    bool is_hit = false;                    // it was hard enough, so the rest of it counts
};

// A crash in progress, so that its ticks add up to one dent.
struct Impact {
    uint64_t other = 0;
    uint32_t part = 0;
    float idle = Bounds::huge;  // s since it last did work; huge for a free slot
    float age = 0;              // s
    bool closing = false;
    Footprint reported;  // as the host first gave it
    Vec3 touch;          // the rest position of that contact
    Footprint seated;
    Resistance resistance;
    float energy = 0;  // J so far
    float depth = 0;   // m pressed in so far
    Onset onset;
    float bending = 0;  // J of the energy that the frame has taken
};

// True while more contacts could join it.
bool is_live(const Impact& impact);

// A slide in progress, so that its ticks join into one streak.
struct Scrape {
    uint64_t other = 0;
    uint32_t part = 0;
    float idle = Bounds::huge;
    Vec3 center, direction;
};

// A pole that is kept in its wedge: see pole.hpp.
struct Grip {
    Vec3 pole, seat;    // its centre now, and at the bottom of the finished dent
    float seconds = 0;  // left, once the metal has stopped

    bool is_on() const { return seconds > 0; }
};

// A crash that the solver ended in one step, played out at a steady deceleration. Speeds and
// lengths are this vehicle's share of the pair's.
struct Ride {
    Impact impact;
    Vec3 pivot, direction;       // of its pushes. The direction stays fixed in the world.
    Vec3 tip;                    // where the struck metal will end
    float mass = 0;              // kg
    float braking = 0;           // m/s^2
    float lent = 0;              // m/s of closing that the bodies have now
    float travel = 0, left = 0;  // m, in all and still to go
    float first_depth = 0, last_depth = 0;  // m
    float last_energy = 0;                  // J
    float linger = 0;  // m that the vehicle must move afterwards before its hulls fill out again
    Grip grip;

    bool is_moving() const { return left > 0; }
    bool is_in_use() const { return left > 0 || linger > 0; }
};

constexpr size_t max_rides = 4;

struct ImpactProgress {
    std::array<Impact, 6> impacts;
    std::array<Scrape, 4> scrapes;
    std::array<Ride, max_rides> rides;
    bool is_blank = false;  // no slot has a clock running, so a tick need look at none
};

void transfer(Bits& io, ImpactProgress& progress, const Body& body);

inline Vec3 velocity_at(const format::Car& car, const Motion& motion, Vec3 point) {
    return motion.velocity + cross(motion.spin, point - car.center_of_mass);
}

// As wreck_push.
struct Push {
    uint64_t other = 0;
    Vec3 point, impulse, spin, shift;
};

struct Pushes {
    std::array<Push, WRECK_MAX_PUSHES> slots;
    size_t count = 0;

    std::span<const Push> all() const { return std::span(slots).first(count); }
    void add(const Push& push) {
        if (count < slots.size()) slots[count++] = push;
    }
};

// What a blow can change.
struct Struck {
    Body& body;
    Parts& parts;
    Powertrain& powertrain;
    Painter& painter;
    ImpactProgress& progress;
    Pushes& pushes;
};

}  // namespace wreck
