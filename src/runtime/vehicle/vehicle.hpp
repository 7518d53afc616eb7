// One vehicle's whole state. The modules are free functions over it, and update() gives their
// order.
#pragma once

#include <wreck/effects.h>

#include "runtime/base/functions.hpp"
#include "runtime/field/field.hpp"
#include "runtime/impact/press.hpp"
#include "runtime/kernels/kernels.hpp"

namespace wreck {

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
    float depth = 0;   // m stamped so far
};

// A slide in progress, so that its ticks join into one streak.
struct Scrape {
    uint64_t other = 0;
    uint32_t part = 0;
    float idle = Bounds::huge;
    Vec3 center, direction;
};

struct Swing {
    float angle = 0, rate = 0;  // a hinge or a spinner
    Vec3 hang, spin;            // a ball: the unit way to its centre of mass, and rad/s
    bool asleep = true;
    bool hosted = false;
};

struct Departure {
    Pose pose;
    Vec3 velocity, spin;
};

struct PartState {
    uint32_t attachment = WRECK_ATTACHED;
    uint32_t condition = WRECK_INTACT;
    uint32_t mount = 0;  // the anchor it hangs by
    float crush = 0;     // m at its worst probe
    float forgiven = 0;  // m of that which was there when it was refitted
    float wear = 0;      // m from direct hits and slams
    Vec3 crack_center;

    uint32_t carrier = 0;  // as in wreck_part_state
    bool hidden = false;
    uint32_t grade = 0;  // a wheel's health thresholds already reported

    Swing swing;
    Departure departure;
};

// A joint as it is now, in the frame of the part's vertices.
struct Joint {
    uint32_t type = WRECK_JOINT_NONE;  // never TWO_MOUNTS
    Vec3 anchor, axis;
    Vec3 shift;  // how far the parent's side of the anchor has moved from the part's
    float min_angle = 0, max_angle = 0;
};

struct MassProperties {
    float mass = 0;
    Vec3 center;                  // in the frame of the part's vertices
    std::array<Vec3, 3> inertia;  // rows, about that centre

    Vec3 momentum(Vec3 spin) const {
        return {dot(inertia[0], spin), dot(inertia[1], spin), dot(inertia[2], spin)};
    }
};

struct Placed {
    Vec3 position, direction;
};

// As parts/fits.hpp describes them.
struct Fit {
    Vec3 ride, center;
    Joint joint;
    MassProperties mass;
};

struct Fits {
    uint64_t revision = 0;  // the field's `reshaped` that they are for
    std::span<Fit> parts;   // by PartLayout::fit
    std::span<Placed> points;
    std::array<float, format::zone_count> zones{};
};

struct Powertrain {
    std::array<float, format::component_count> crush{};  // as a share of what ruins each
    std::array<uint32_t, format::component_count> grades{};
    float engine_wear = 0;  // from heat and fire, in the same terms
    float heat = 0, fire = 0;
    float doused_at = 0;  // engine damage when the fire was last put out
};

struct Motion {
    Vec3 velocity, spin, acceleration;
    Vec3 gravity{0, -gravity_m_s2, 0};
    Vec3 wind;
    bool operator==(const Motion&) const = default;
};

struct HullState {
    uint64_t revision = 1;
    std::span<Vec3> points;  // as last reported
};

struct Event {
    uint32_t type = 0, part = 0;
    Vec3 point, direction;
    float value = 0;
    uint32_t index = 0;
    uint64_t other = 0;
    // For the emitters.
    uint32_t surface = 0;
    Cause cause = Cause::impulse;
    float speed = 0;
};

struct Events {
    std::span<Event> slots;
    size_t count = 0;
    size_t published = 0;  // the last update's; any after them wait for the next
    uint32_t dropped = 0, dropping = 0;
};

// The latest hits and scrapes, for the senders: they run less often than the updates.
struct Echoes {
    static constexpr size_t capacity = 64;
    struct Echo {
        Event event;
        double time = 0;
    };
    std::array<Echo, capacity> ring;  // the nth is at n % capacity
    uint32_t count = 0;
    double clock = 0;  // s
};

struct Emitters {
    std::span<wreck_emitter> slots;  // in wreck's space, most visible first
    size_t count = 0;
    uint32_t dropped = 0;
};

}  // namespace wreck

struct wreck_recorder;

// src/state saves and copies all from "What the host has told it" to the events: list new fields
// in its snapshot.cpp and copy.cpp.
struct wreck_vehicle {
    wreck::Block block;
    const wreck::Asset* asset = nullptr;
    const wreck::Kernels* kernels = nullptr;
    float exaggeration = 1;
    float mass = 0;  // kg, with every part on
    uint32_t seed = 0;
    uint32_t spared = 0;  // WRECK_SPARE_*
    wreck::Fits fits;

    // What the host has told it.
    std::span<wreck::Contact> contacts;
    size_t contact_count = 0;
    wreck::Motion motion;
    wreck_engine engine{};
    std::span<wreck_wheel_contact> wheel_contacts;  // in metres

    // The damage.
    wreck::Field field;
    std::span<wreck::PartState> parts;
    wreck::Powertrain powertrain;

    // What carries from tick to tick.
    std::array<wreck::Impact, 6> impacts;
    std::array<wreck::Scrape, 4> scrapes;
    wreck::Motion last_motion;
    wreck::Vec3 last_blow;
    wreck::Bounds unmeasured;      // rest positions crushed since parts and hulls last looked
    bool parts_unsettled = false;  // damage has changed since the thresholds were checked
    bool swinging = false;         // some joint is awake
    float weather_clock = 0;       // s since mud and soot were last painted
    uint32_t strokes = 0;          // of paint, to dither them
    uint32_t ticks = 0;

    // What the host reads.
    std::span<wreck::HullState> hulls;
    wreck::Events events;
    wreck::Emitters emitters;

    // Its links to the world, which no restore or copy changes.
    wreck::Echoes echoes;
    wreck_recorder* recorder = nullptr;
    bool replica = false;  // its damage comes from a receiver alone
};

namespace wreck {

using Vehicle = wreck_vehicle;

// True if it is spared all of these.
inline bool is_spared(const Vehicle& v, uint32_t kinds) { return (v.spared & kinds) == kinds; }

// What has happened to the crush. Deepening alone is quicker to follow.
enum class Trend : uint8_t { deeper, any };

// Null if the allocator fails.
Vehicle* create_vehicle(const Asset& asset, const wreck_vehicle_settings& settings,
                        const Kernels& kernels);

void update(Vehicle& vehicle, float seconds);

// Brings parts, health and hulls into line with the field, within `unmeasured`.
void measure_damage(Vehicle& vehicle);

// Repairs by `amount` around a rest position; a radius of 0 means everywhere.
void repair(Vehicle& vehicle, float amount, Vec3 center, float radius);

}  // namespace wreck
