// What the host reports, and the blows that a tick's reports add up to.
#pragma once

#include <wreck/vehicle.h>

#include <span>

#include "runtime/events/events.hpp"
#include "runtime/field/footprint.hpp"

namespace wreck {

struct Striker {
    uint32_t shape = WRECK_STRIKER_POINTS;
    float radius = 0;
    Vec3 axis;
    Pose pose;
    Vec3 half_extents;
};

// Checked, and in wreck's space. It has no padding, so its bytes give contacts a canonical order.
struct Contact {
    uint64_t other = 0;
    Vec3 point, normal, velocity;
    float impulse = 0, closing_speed_after = 0, other_mass = 0, other_softness = 0;
    float energy = 0;  // of an explosion or a bullet; an explosion's radius is its striker's
    uint32_t surface = 0, other_surface = 0;
    Striker striker;
    uint16_t part = 0;
    Cause cause = Cause::impulse;
    uint8_t flags = 0;  // WRECK_CONTACT_RIDE_DOWN and MAY_DROP, and `overruled`
};
static_assert(sizeof(Contact) == offsetof(Contact, flags) + sizeof(Contact::flags));

// The solver's answer to this contact is to be undone (pole.hpp). Set and used within one update.
constexpr uint8_t overruled = 128;

inline bool is_collision(Cause cause) {
    return cause == Cause::impulse || cause == Cause::approach;
}

void transfer(Bits& io, Contact& contact, const Asset& asset);

// The contacts of one tick that push one way from one body.
struct Blow {
    uint64_t other = 0;
    uint32_t part = 0;
    Cause cause = Cause::impulse;
    uint32_t surface = 0, other_surface = 0;
    Footprint footprint;
    Vec3 point;            // the contacts' mean
    float energy = 0;      // J: this vehicle's share of the work along the normal
    float speed = 0;       // m/s of closing
    float impulse = 0;     // kg m/s
    Vec3 slide;            // m/s of the other body along the surface
    bool closing = false;  // still closing after this tick, so more is to come

    uint32_t flags = 0;  // of its contacts
    float other_mass = 0;
    float share = 1;        // of the crush, that this vehicle takes
    float most_energy = 0;  // J: its share of all that the two bodies had
    float speed_after = 0;  // m/s of closing, at the point that is nearest to rest
    Vec3 velocity;          // m/s of the other body, however slow
    Vec3 pivot;             // where one push would do what the solver did
    float pivot_mass = 0;   // kg that the pair weighs to that push
};

// What turns velocities into energy: the vehicle, or a part that has its own collider.
struct Chassis {
    float mass = 0;
    Vec3 center_of_mass, size;
    float scale = 1;
    float resting_speed = 0;  // m/s; slower than this is support, not a hit
};

constexpr size_t max_blows_per_pair = 4;

void sort_contacts(std::span<Contact> contacts);

// Takes the contacts of the first pair of bodies off the front of a sorted list, and returns their
// blows, which live in `storage`.
std::span<Blow> gather_blows(std::span<const Contact>& contacts, const Chassis& chassis,
                             std::span<Blow, max_blows_per_pair> storage);

}  // namespace wreck
