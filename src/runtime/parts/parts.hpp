// The state of a vehicle's parts, and how it is saved.
#pragma once

#include "runtime/body/body.hpp"
#include "runtime/parts/holes.hpp"

namespace wreck {

constexpr uint32_t worst_grade = 4;  // quarters of health lost

struct Swing {
    float angle = 0, rate = 0;  // a hinge or a spinner
    Vec3 hang, spin;            // a ball: the unit way to its centre of mass, and rad/s
    bool asleep = true;
    bool hosted = false;
};

// What the game is doing with a door or a lid.
enum class Hand : uint32_t { latched, free, held, closing };

struct Handling {
    static constexpr float widest = pi, fastest = 30;

    Hand hand = Hand::latched;
    float angle = 0, speed = 0;  // rad to turn it to, and rad/s; 0 for at once

    bool operator==(const Handling&) const = default;
    bool is_open() const { return hand != Hand::latched; }
    bool is_guided() const { return hand == Hand::held || hand == Hand::closing; }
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
    float baseline = 0;  // m of that which was there when it was refitted
    float wear = 0;      // m from direct hits and slams
    Vec3 crack_center;

    uint32_t carrier = 0;  // as in wreck_part_state
    bool hidden = false;
    uint32_t grade = 0;  // a wheel's health thresholds already reported

    Handling handling;
    Swing swing;
    Departure departure;

    bool is_open() const { return handling.is_open(); }
    bool swings() const {
        return attachment == WRECK_LOOSE || (attachment == WRECK_ATTACHED && is_open());
    }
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

// How damage has moved a part as a whole: a rigid one, or one that is sprung.
struct Carry {
    Vec3 offset;
    Quat turn;  // about the middle of its bounds
};

// How a wheel is out of line.
struct Hub {
    float damage = 0;                       // the wheel's share of it, from which the rest follows
    float camber = 0, toe = 0, wobble = 0;  // rad, as in wreck_wheel_state
    Quat turn;                              // the camber and the toe

    bool is_true() const { return camber == 0 && toe == 0; }
};

// Of a swinging part. See parts/cache.hpp.
struct Placement {
    Vec3 center;
    Joint joint;
    MassProperties mass;
};

struct PlacementCache {
    uint64_t revision = 0;  // the field's `reshaped` that it is for
    bool any_swing = false;
    std::span<Carry> carries;     // by PartLayout::carry_slot
    std::span<Placement> swings;  // by PartLayout::swing_slot
    std::span<Hub> hubs;          // by wheel; each holds only while its damage is the same
    std::span<Placed> points;
    std::array<float, format::zone_count> zones{};
    std::array<Vec3, format::component_count> components;
};

// What the parts carry from one tick to the next.
struct PartsProgress {
    Motion last_motion;
    Vec3 last_blow;
    Bounds unmeasured;       // rest positions crushed since parts and hulls last looked
    bool unsettled = false;  // damage has changed since the thresholds were checked
    bool swinging = false;   // some joint is awake
    bool closed = false;     // some part that was closing has come home
    uint64_t repaired = 0;   // the sum of all repairs' amounts, as Repair::phase
};

struct Parts {
    std::span<PartState> states;
    std::span<Holes> holes;  // by PartLayout::holes_slot
    PartsProgress progress;
    PlacementCache cache;

    size_t size() const { return states.size(); }
    PartState& operator[](size_t part) { return states[part]; }
    const PartState& operator[](size_t part) const { return states[part]; }
};

void lay_out_parts(Parts& parts, const Asset& asset, bool lean, Arena& arena);

// A part that has no room for holes has none, whatever it is given.
const Holes& holes_of(const Body& body, const Parts& parts, size_t part);
void set_holes(const Body& body, Parts& parts, size_t part, const Holes& holes);

// A part's state, and whether its layer is in use.
struct PartRecord {
    PartState state;
    bool owns_dents = false;
    Bends bends;  // the frame's, in the body's record
    Holes holes{};
};

inline PartRecord record_of(const Body& body, const Parts& parts, size_t part) {
    return {parts[part], body.field.layers[part].in_use,
            part == 0 ? body.field.frame.bends : Bends{}, holes_of(body, parts, part)};
}

// False if it is of an open or a freed part, and the vehicle has no room for such.
inline bool has_room_for(const Body& body, size_t part, const PartRecord& record) {
    return !is_lean(body) || part == 0 ||
           !(record.owns_dents || record.state.attachment != WRECK_ATTACHED ||
             record.state.is_open());
}

// What is hashed, what is sent, and what is saved. Each includes the one before.
enum class Scope : uint8_t { damage, packet, snapshot };

void transfer(Bits& io, PartRecord& record, const format::Part& part, Scope scope);
void transfer(Bits& io, PartsProgress& progress, const Body& body);

}  // namespace wreck
