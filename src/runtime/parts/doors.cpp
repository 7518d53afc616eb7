#include "runtime/parts/doors.hpp"

#include "runtime/parts/cache.hpp"
#include "runtime/parts/joints.hpp"
#include "runtime/parts/latches.hpp"
#include "runtime/parts/pose.hpp"

namespace wreck {
namespace {

bool is_copy_of(const Field& field, const Layer& own, const Layer& parent) {
    bool same = true;
    for_each_node(own.box, [&](int32_t x, int32_t y, int32_t z) {
        const size_t here = own.box.index(x, y, z);
        const size_t there = parent.box.index(x, y, z);
        same &= own.paint[here] == parent.paint[there];
        for (size_t shape = 0; shape < field.shape_count; ++shape)
            same &= own.weights(shape)[here] == parent.weights(shape)[there];
    });
    return same;
}

// A part that shuts keeps its own dents only if they differ from those around it.
void change_handling(Body& body, Parts& parts, uint32_t part, const Handling& handling) {
    PartState& state = parts[part];
    const Handling before = state.handling;
    state.handling = handling;
    if (state.is_open() != before.is_open()) {
        Field& field = body.field;
        const Layer& parent = layer_of(field, body.asset->parts[part].parent);
        if (state.is_open()) {
            split_layer(*body.asset, field, part);
        } else if (field.layers[part].in_use && is_copy_of(field, field.layers[part], parent)) {
            merge_layer(*body.asset, field, part);
        }
        update_cover(body, parts);
    }
    follow_handling(body, parts, part, before);
    announce_handling(body, parts, part, before.is_open());
}

}  // namespace

bool handle_part(Body& body, Parts& parts, uint32_t part, Handling handling) {
    const format::Part& record = body.asset->parts[part];
    const PartState& state = parts[part];
    if (!has_latch(record) || state.carrier != 0) return false;
    const bool loose = state.attachment == WRECK_LOOSE;
    if (handling.hand == Hand::closing) {
        if (!state.swings()) return true;
        if (loose || is_jammed(body, parts, part)) return false;
        if (handling.speed == 0 || state.swing.hosted) handling = {};
    } else if (!state.is_open() && is_jammed(body, parts, part)) {
        return false;
    }
    if (handling != state.handling) change_handling(body, parts, part, handling);
    return true;
}

void latch_closed_parts(Body& body, Parts& parts) {
    if (!parts.progress.closed) return;
    parts.progress.closed = false;
    for (uint32_t part = 1; part < parts.size(); ++part) {
        const PartState& state = parts[part];
        if (state.handling.hand != Hand::closing || state.swing.angle != 0) continue;
        const bool catches = state.attachment == WRECK_ATTACHED && !is_jammed(body, parts, part);
        change_handling(body, parts, part, catches ? Handling{} : Handling{Hand::free});
    }
}

void follow_handling(Body& body, Parts& parts, uint32_t part, const Handling& before) {
    PartState& state = parts[part];
    if (state.is_open() != before.is_open()) invalidate_cache(parts);
    if (!state.swings()) state.swing = {.hosted = state.swing.hosted};
    parts.progress.closed |= state.handling.hand == Hand::closing;
    if (!state.swings() || state.carrier != 0 || state.swing.hosted) return;
    // A latch's spring pushes the part a little way open.
    if (state.handling.hand == Hand::free && !before.is_open() &&
        state.attachment == WRECK_ATTACHED)
        state.swing.angle = std::max(0.0F, body.asset->parts[part].joint.ajar_angle);
    state.swing.asleep = false;
    parts.progress.swinging = true;
    if (state.handling.is_guided() && state.handling.speed == 0) guide_joint(body, parts, part, 0);
}

void announce_handling(Body& body, const Parts& parts, uint32_t part, bool was_open) {
    if (parts[part].is_open() == was_open || parts[part].attachment != WRECK_ATTACHED) return;
    add_event(body.events, {was_open ? WRECK_EVENT_LATCHED : WRECK_EVENT_OPENED, part,
                            part_pose(body, parts, part) * center_of(body, parts, part)});
}

}  // namespace wreck
