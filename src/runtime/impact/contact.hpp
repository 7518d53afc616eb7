// What the host reports, and the blows that a tick's reports add up to.
#pragma once

#include <wreck/vehicle.h>

#include <span>

#include "runtime/base/vec.hpp"

namespace wreck {

enum class Cause : uint32_t { impulse, approach, explosion, bullet };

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
    uint32_t part = 0;
    Cause cause = Cause::impulse;
    Vec3 point, normal, velocity;
    float impulse = 0, closing_speed_after = 0, other_mass = 0, other_softness = 0;
    float energy = 0;  // of an explosion or a bullet; an explosion's radius is its striker's
    uint32_t surface = 0, other_surface = 0;
    Striker striker;
    uint32_t unused = 0;
};
static_assert(sizeof(Contact) == offsetof(Contact, unused) + sizeof(Contact::unused));

constexpr float unbounded_m = 1e4F;

// The striker's leading face: a flat rectangle with a rounded rim, moving along `direction`.
struct Footprint {
    Vec3 center;
    Vec3 direction, across, along;  // `across` is the more horizontal
    float half_across = 0, half_along = 0;
    float rim_radius = 0;

    bool is_plane() const { return std::min(half_across, half_along) >= unbounded_m; }

    // The square of how far an offset from the centre lies outside the rectangle, sideways.
    float overhang_squared(Vec3 offset) const {
        return square(std::max(0.0F, std::abs(dot(offset, across)) - half_across)) +
               square(std::max(0.0F, std::abs(dot(offset, along)) - half_along));
    }

    // The box round the rectangle, grown by `sideways` and reaching from `ahead` to `behind` it.
    Bounds extent(float sideways, float ahead, float behind) const {
        const Vec3 middle = center + direction * ((behind - ahead) / 2);
        const Vec3 half = abs(across) * (half_across + sideways) +
                          abs(along) * (half_along + sideways) +
                          abs(direction) * ((behind + ahead) / 2);
        return {middle - half, middle + half};
    }
};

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
};

// What turns velocities into energy.
struct Chassis {
    float mass = 0;
    Vec3 center_of_mass, size;
    float scale = 1;
};

constexpr size_t max_blows_per_pair = 4;

void sort_contacts(std::span<Contact> contacts);

// Takes the contacts of the first pair of bodies off the front of a sorted list, and returns their
// blows, which live in `storage`.
std::span<Blow> gather_blows(std::span<const Contact>& contacts, const Chassis& chassis,
                             float seconds, std::span<Blow, max_blows_per_pair> storage);

}  // namespace wreck
