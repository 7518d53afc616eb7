#include "runtime/parts/parts.hpp"

namespace wreck {
namespace {

void transfer(Bits& io, Swing& swing) {
    auto& [angle, rate, hang, spin, asleep, hosted] = swing;
    io.real(angle, -sane::length, sane::length);
    io.real(rate, -sane::length, sane::length);
    io.vector(hang, sane::unit);
    io.vector(spin, sane::length);
    io.flag(asleep);
    io.flag(hosted);
}

void transfer(Bits& io, Handling& handling) {
    auto& [hand, angle, speed] = handling;
    io.choice(hand, Hand::closing);
    io.real(angle, -Handling::widest, Handling::widest);
    io.real(speed, 0, Handling::fastest);
}

}  // namespace

void lay_out_parts(Parts& parts, const Asset& asset, bool lean, Arena& arena) {
    parts.cache.points = arena.take<Placed>(asset.points.size());
    parts.cache.hubs = arena.take<Hub>(asset.wheels.size());
    parts.states = arena.take<PartState>(asset.parts.size());
    parts.cache.carries = arena.take<Carry>(asset.carry_slots);
    parts.cache.swings = arena.take<Placement>(asset.swing_slots);
    parts.holes = arena.take<Holes>(lean ? 0 : asset.holes_slots);
}

const Holes& holes_of(const Body& body, const Parts& parts, size_t part) {
    static constexpr Holes none{};
    const uint32_t slot = body.asset->layouts[part].holes_slot;
    return slot < parts.holes.size() ? parts.holes[slot] : none;
}

void set_holes(const Body& body, Parts& parts, size_t part, const Holes& holes) {
    const uint32_t slot = body.asset->layouts[part].holes_slot;
    if (slot < parts.holes.size()) parts.holes[slot] = holes;
}

void transfer(Bits& io, PartRecord& record, const format::Part& part, Scope scope) {
    // The carrier and the hiding follow from the rest.
    [[maybe_unused]] auto& [attachment, condition, mount, crush, baseline, wear, crack_center,
                            carrier, hidden, grade, handling, swing, departure] = record.state;
    const bool fixed = part.kind == WRECK_PART_BODY;
    io.number(attachment, fixed ? WRECK_ATTACHED : WRECK_DETACHED);
    io.number(condition, WRECK_BROKEN);
    io.number(mount, 1);
    io.number(grade, worst_grade);
    if (!fixed) io.flag(record.owns_dents);
    for (float* damage : {&crush, &baseline, &wear}) io.real(*damage, 0, sane::amount);
    io.vector(crack_center, sane::length);
    if (scope >= Scope::packet && attachment == WRECK_DETACHED) {
        auto& [pose, velocity, spin] = departure;
        io.pose(pose);
        io.vector(velocity, sane::amount);
        io.vector(spin, sane::amount);
    }
    if (scope == Scope::snapshot) transfer(io, swing);
    if (part.joint.type == WRECK_JOINT_HINGE && !fixed)
        io.added_in<2>(handling, {}, [](Bits& bits, Handling& own) { transfer(bits, own); });
    io.added_in<2>(record.holes, {}, transfer_holes);
    if (part.parent == WRECK_NONE) io.added_in<2>(record.bends, {}, with());
}

void transfer(Bits& io, PartsProgress& progress, const Body& body) {
    auto& [last_motion, last_blow, unmeasured, unsettled, swinging, closed, repaired] = progress;
    io.unusual(last_motion, body.motion, with());
    io.vector(last_blow, 2);
    io.unusual(unmeasured, {}, [](Bits& bits, Bounds& box) { bits.bounds(box); });
    io.flag(unsettled);
    io.flag(swinging);
    io.added_in<2>(closed, false, [](Bits& bits, bool& own) { bits.flag(own); });
    io.added_in<2>(repaired, {}, [](Bits& bits, uint64_t& own) { bits.wide(own); });
}

}  // namespace wreck
