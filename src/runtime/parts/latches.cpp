#include "runtime/parts/latches.hpp"

#include "runtime/deform/hulls.hpp"
#include "runtime/effects/events.hpp"
#include "runtime/parts/body.hpp"
#include "runtime/parts/fits.hpp"
#include "runtime/parts/health.hpp"
#include "runtime/parts/joints.hpp"
#include "runtime/parts/pose.hpp"

namespace wreck {
namespace {

constexpr float ejection_m_s = 2.2F;
constexpr float tumble_rad_s = 4;
constexpr float mended_m = 0.001F;

void announce(Vehicle& v, uint32_t type, uint32_t part) {
    add_event(v.events, {type, part, part_pose(v, part) * center_of(v, part)});
}

bool can_hang(const format::Part& record) {
    return record.joint.type != WRECK_JOINT_NONE && record.kind != WRECK_PART_WHEEL &&
           record.kind != WRECK_PART_SPINNER;
}

void loosen(Vehicle& v, uint32_t part, bool sprung) {
    const format::Joint& joint = v.asset->parts[part].joint;
    PartState& state = v.parts[part];
    if (joint.type == WRECK_JOINT_TWO_MOUNTS) {
        const auto crush = [&](size_t end) {
            return length(displacement(v.field, layer_of(v.field, part),
                                       v.asset->probes[joint.anchors[end]]));
        };
        state.mount = crush(1) < crush(0) ? 1 : 0;
    }
    state.attachment = WRECK_LOOSE;
    forget_fits(v);
    split_layer(*v.asset, v.field, part);
    release_joint(v, part, sprung);
    announce(v, WRECK_EVENT_LOOSENED, part);
}

// A part that is torn off is squeezed out sideways and up from between the car and the striker.
void detach(Vehicle& v, uint32_t part, bool torn) {
    announce(v, WRECK_EVENT_DETACHED, part);
    PartState& state = v.parts[part];
    state.departure = motion_of(v, part);
    if (torn) {
        Random random{uint64_t{part} << 32 | v.ticks};
        const Vec3 jitter{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
        const Vec3 outward = normalize(center_of(v, part) - v.asset->car.center_of_mass);
        const Vec3 squeezed = outward - v.last_blow * (0.7F * dot(outward, v.last_blow));
        const float pace = std::sqrt(v.asset->car.scale);
        state.departure.velocity +=
            normalize(squeezed + Vec3{0, 0.4F, 0} + jitter * 0.2F) * (ejection_m_s * pace);
        state.departure.spin += jitter * (tumble_rad_s / pace);
    }
    state.attachment = WRECK_DETACHED;
    state.swing = {.hosted = state.swing.hosted};
    split_layer(*v.asset, v.field, part);
    update_cover(v);
}

void worsen(Vehicle& v, uint32_t part, uint32_t condition) {
    v.parts[part].condition = condition;
    announce(v, condition == WRECK_BROKEN ? WRECK_EVENT_BROKEN : WRECK_EVENT_CRACKED, part);
}

// A forced change leaves the damage that would have caused it, so that repair has something to
// undo.
void raise_damage(PartState& state, float threshold, float scale) {
    const float wanted = threshold < format::never ? threshold : 0.1F * scale;
    state.wear += std::max(0.0F, wanted - damage_of(state));
}

void refit_one(Vehicle& v, uint32_t part) {
    PartState& state = v.parts[part];
    const bool harmed = state.attachment != WRECK_ATTACHED || state.condition != WRECK_INTACT;
    state = {.hidden = state.hidden, .swing = {.hosted = state.swing.hosted}};
    merge_layer(*v.asset, v.field, part);
    if (harmed) {
        add_event(v.events, {WRECK_EVENT_REPAIRED, part, v.asset->parts[part].center_of_mass});
    }
}

}  // namespace

void update_cover(Vehicle& v) {
    forget_fits(v);
    const Asset& asset = *v.asset;
    for (uint32_t part = 1; part < asset.parts.size(); ++part) {
        PartState& state = v.parts[part];
        state.carrier =
            state.attachment == WRECK_DETACHED ? part : v.parts[asset.parts[part].parent].carrier;
    }
    const auto is_shut = [&v](uint32_t cover) {
        return v.field.layers[cover].source == 0 && v.parts[cover].condition != WRECK_BROKEN;
    };
    for (uint32_t part = 1; part < asset.parts.size(); ++part) {
        const auto covers = format::slice(asset.covers, asset.parts[part].covers);
        const bool hidden =
            !covers.empty() && is_shut(part) && std::ranges::all_of(covers, is_shut);
        if (v.parts[part].hidden && !hidden) announce(v, WRECK_EVENT_REVEALED, part);
        v.parts[part].hidden = hidden;
    }
}

void settle_parts(Vehicle& v, bool crashing) {
    if (!v.parts_unsettled) return;
    v.parts_unsettled = crashing;
    bool changed = false;
    // Conditions first, so that a window breaks even if its door then leaves.
    for (uint32_t part = 1; part < v.parts.size(); ++part) {
        const format::Part& record = v.asset->parts[part];
        const float damage = damage_of(v.parts[part]);
        const uint32_t condition = damage >= record.shatter ? WRECK_BROKEN
                                   : damage >= record.crack ? WRECK_CRACKED
                                                            : WRECK_INTACT;
        if (condition <= v.parts[part].condition) continue;
        worsen(v, part, condition);
        changed = true;
    }
    for (uint32_t part = 1; part < v.parts.size() && !crashing; ++part) {
        const format::Part& record = v.asset->parts[part];
        const PartState& state = v.parts[part];
        if (state.carrier != 0 || record.kind == WRECK_PART_BODY) continue;
        if (damage_of(state) >= record.detach) {
            detach(v, part, true);
        } else if (damage_of(state) >= record.loosen && state.attachment == WRECK_ATTACHED &&
                   can_hang(record)) {
            loosen(v, part, true);
            changed = true;
        }
    }
    if (changed) update_cover(v);
    grade_wheels(v);
}

bool force_attachment(Vehicle& v, uint32_t part, uint32_t attachment) {
    const format::Part& record = v.asset->parts[part];
    PartState& state = v.parts[part];
    if (record.kind == WRECK_PART_BODY || state.carrier != 0 || attachment <= state.attachment ||
        (attachment == WRECK_LOOSE && !can_hang(record))) {
        return false;
    }
    if (attachment == WRECK_LOOSE) {
        loosen(v, part, false);
        update_cover(v);
    } else {
        detach(v, part, false);
    }
    // No further than cracks it: forcing a lamp off does not break it.
    const float threshold = attachment == WRECK_LOOSE ? record.loosen : record.detach;
    raise_damage(state, std::min(threshold, 0.99F * std::min(record.crack, record.shatter)),
                 v.asset->car.scale);
    v.parts_unsettled = true;
    return true;
}

bool force_condition(Vehicle& v, uint32_t part, uint32_t condition) {
    const format::Part& record = v.asset->parts[part];
    PartState& state = v.parts[part];
    const float threshold = condition == WRECK_BROKEN ? record.shatter : record.crack;
    if (condition <= state.condition || threshold >= format::never) return false;
    if (state.condition == WRECK_INTACT) state.crack_center = record.center_of_mass;
    // A puncture does not bend the wheel.
    raise_damage(state, record.kind == WRECK_PART_WHEEL ? threshold / 20 : threshold,
                 v.asset->car.scale);
    worsen(v, part, condition);
    update_cover(v);
    v.parts_unsettled = true;
    return true;
}

bool refit_part(Vehicle& v, uint32_t root) {
    const Asset& asset = *v.asset;
    if (root == 0 || v.parts[asset.parts[root].parent].carrier != 0) return false;
    Bounds refitted;
    for (uint32_t part = root; part < v.parts.size(); ++part) {
        if (!is_within(asset, part, root)) continue;
        refit_one(v, part);
        refitted.merge(asset.parts[part].bounds);
    }
    update_cover(v);
    measure_parts(v, refitted, Trend::any);
    for (uint32_t part = root; part < v.parts.size(); ++part) {
        if (is_within(asset, part, root)) v.parts[part].forgiven = v.parts[part].crush;
    }
    refresh_hulls(v, refitted, Trend::any);
    return true;
}

void mend_part(Vehicle& v, uint32_t part, float amount) {
    const format::Part& record = v.asset->parts[part];
    PartState& state = v.parts[part];
    // Wear past the last threshold changes nothing, and must not make the repair late.
    const float limit = record.detach < format::never ? record.detach : v.asset->car.scale;
    state.wear = std::max(0.0F, std::min(state.wear, limit) - 1.01F * amount * limit);
    if (state.wear > 0 || state.crush > mended_m * v.asset->car.scale) return;
    if (v.parts[record.parent].carrier != 0) return;
    const bool harmed = state.attachment != WRECK_ATTACHED || state.condition != WRECK_INTACT;
    refit_one(v, part);
    if (harmed) update_cover(v);
}

}  // namespace wreck
