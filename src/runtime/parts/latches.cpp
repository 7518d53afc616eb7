#include "runtime/parts/latches.hpp"

#include "runtime/events/events.hpp"
#include "runtime/parts/cache.hpp"
#include "runtime/parts/health.hpp"
#include "runtime/parts/joints.hpp"
#include "runtime/parts/mass.hpp"
#include "runtime/parts/pose.hpp"
#include "runtime/parts/sag.hpp"

namespace wreck {
namespace {

constexpr float ejection_m_s = 2.2F;
constexpr float tumble_rad_s = 4;
constexpr float mended_m = 0.001F;
constexpr float puncture_ratio = 20;  // a puncture does not bend the wheel as a burst does

void announce(Body& body, Parts& parts, uint32_t type, uint32_t part) {
    add_event(body.events,
              {type, part, part_pose(body, parts, part) * center_of(body, parts, part)});
}

bool can_hang(const format::Part& record) {
    return record.joint.type != WRECK_JOINT_NONE && record.kind != WRECK_PART_WHEEL &&
           record.kind != WRECK_PART_SPINNER;
}

void loosen(Body& body, Parts& parts, uint32_t part, bool sprung) {
    PartState& state = parts[part];
    state.mount = sounder_mount(body, part);
    assert(state.attachment == WRECK_ATTACHED && state.carrier == 0);
    state.attachment = WRECK_LOOSE;
    invalidate_cache(parts);
    split_layer(*body.asset, body.field, part);
    release_joint(body, parts, part, sprung);
    announce(body, parts, WRECK_EVENT_LOOSENED, part);
}

// A part that is torn off is squeezed out sideways and up from between the car and the striker.
void detach(Body& body, Parts& parts, uint32_t part, bool torn) {
    announce(body, parts, WRECK_EVENT_DETACHED, part);
    PartState& state = parts[part];
    state.departure = motion_of(body, parts, part);
    // Off the frame, its vertices lose the bend, and its pose makes up for that.
    const format::Part& record = body.asset->parts[part];
    if (record.rigid == 0 && body.field.frame.bent) {
        const format::Probe middle = probe_at(*body.asset, record.center_of_mass);
        const Vec3 dented =
            middle.rest + displacement(body.field, layer_of(body.field, part), middle);
        state.departure.pose =
            state.departure.pose * bend_pose(body.field.frame, middle.rest, dented);
    }
    if (torn) {
        Random random{uint64_t{part} << 32 | body.ticks};
        const Vec3 jitter{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
        const Vec3 outward =
            normalize(center_of(body, parts, part) - body.asset->car.center_of_mass);
        const Vec3 squeezed =
            outward - parts.progress.last_blow * (0.7F * dot(outward, parts.progress.last_blow));
        const float pace = std::sqrt(body.asset->car.scale);
        state.departure.velocity +=
            normalize(squeezed + Vec3{0, 0.4F, 0} + jitter * 0.2F) * (ejection_m_s * pace);
        state.departure.spin += jitter * (tumble_rad_s / pace);
    }
    state.attachment = WRECK_DETACHED;
    state.handling = {};
    state.swing = {.hosted = state.swing.hosted};
    split_layer(*body.asset, body.field, part);
    update_cover(body, parts);
}

void worsen(Body& body, Parts& parts, uint32_t part, uint32_t condition) {
    parts[part].condition = condition;
    announce(body, parts, condition == WRECK_BROKEN ? WRECK_EVENT_BROKEN : WRECK_EVENT_CRACKED,
             part);
}

// A forced change leaves the damage that would have caused it, so that repair has something to
// undo.
void raise_damage(PartState& state, float threshold, float scale) {
    const float wanted = threshold < format::never ? threshold : 0.1F * scale;
    state.wear += std::max(0.0F, wanted - damage_of(state));
}

void refit_one(Body& body, Parts& parts, uint32_t part) {
    PartState& state = parts[part];
    const bool harmed = state.attachment != WRECK_ATTACHED || state.condition != WRECK_INTACT;
    if (!harmed && state.is_open()) announce(body, parts, WRECK_EVENT_LATCHED, part);
    state = {.hidden = state.hidden, .swing = {.hosted = state.swing.hosted}};
    set_holes(body, parts, part, {});
    merge_layer(*body.asset, body.field, part);
    if (harmed) {
        add_event(body.events,
                  {WRECK_EVENT_REPAIRED, part, body.asset->parts[part].center_of_mass});
    }
}

void update_hidden(Body& body, Parts& parts) {
    const Asset& asset = *body.asset;
    const auto is_shut = [&](uint32_t cover) {
        const float gape = asset.parts[cover].gape;
        return body.field.sources[cover] == 0 && parts[cover].condition != WRECK_BROKEN &&
               (gape == 0 || damage_of(parts[cover]) < gape);
    };
    for (uint32_t part = 1; part < asset.parts.size(); ++part) {
        const auto covers = format::slice(asset.covers, asset.parts[part].covers);
        if (covers.empty()) continue;
        const bool hidden = is_shut(part) && std::ranges::all_of(covers, is_shut);
        if (parts[part].hidden && !hidden) announce(body, parts, WRECK_EVENT_REVEALED, part);
        parts[part].hidden = hidden;
        set_hidden(body.field, part, hidden);
    }
}

// Nothing mended their dents while they were away, so they come back shaped as the body is.
void reshape_children(Body& body, Parts& parts, uint32_t root) {
    for (uint32_t part = root + 1; part < parts.size(); ++part) {
        if (!is_within(*body.asset, part, root)) continue;
        if (parts[part].carrier == 0 && body.field.layers[part].in_use) {
            merge_layer(*body.asset, body.field, part);
            split_layer(*body.asset, body.field, part);
        }
        measure_parts(body, parts, body.asset->parts[part].bounds, Trend::any);
    }
}

}  // namespace

void update_cover(Body& body, Parts& parts) {
    invalidate_cache(parts);
    const Asset& asset = *body.asset;
    for (uint32_t part = 1; part < asset.parts.size(); ++part) {
        PartState& state = parts[part];
        assert(asset.parts[part].parent < part);  // so one pass reaches every descendant
        state.carrier =
            state.attachment == WRECK_DETACHED ? part : parts[asset.parts[part].parent].carrier;
        set_away(body.field, part, state.carrier != 0);
    }
    update_hidden(body, parts);
}

void settle_parts(Body& body, Parts& parts, bool crashing) {
    if (!parts.progress.unsettled) return;
    parts.progress.unsettled = crashing;
    bool changed = false;
    // Conditions first, so that a window breaks even if its door then leaves.
    for (uint32_t part = 1; part < parts.size(); ++part) {
        const format::Part& record = body.asset->parts[part];
        const float damage = damage_of(parts[part]);
        const uint32_t condition = damage >= record.shatter ? WRECK_BROKEN
                                   : damage >= record.crack ? WRECK_CRACKED
                                                            : WRECK_INTACT;
        if (condition <= parts[part].condition) continue;
        worsen(body, parts, part, condition);
        changed = true;
    }
    for (uint32_t part = 1; part < parts.size() && !crashing; ++part) {
        if (parts[part].carrier == 0 && body.asset->parts[part].kind != WRECK_PART_BODY)
            tear_off_if_due(body, parts, part, {});
    }
    if (changed) invalidate_cache(parts);
    update_hidden(body, parts);
    grade_wheels(body, parts);
}

bool tear_off_if_due(Body& body, Parts& parts, uint32_t part, Vec3 velocity) {
    if (is_lean(body)) return false;
    const format::Part& record = body.asset->parts[part];
    PartState& state = parts[part];
    if (damage_of(state) >= record.detach) {
        detach(body, parts, part, true);
        if (velocity != Vec3{}) state.departure.velocity += velocity;
        return true;
    }
    if (damage_of(state) >= record.loosen && state.attachment == WRECK_ATTACHED &&
        can_hang(record)) {
        loosen(body, parts, part, true);
        update_cover(body, parts);
    }
    return false;
}

bool force_attachment(Body& body, Parts& parts, uint32_t part, uint32_t attachment) {
    const format::Part& record = body.asset->parts[part];
    PartState& state = parts[part];
    if (record.kind == WRECK_PART_BODY || state.carrier != 0 || attachment <= state.attachment ||
        (attachment == WRECK_LOOSE && !can_hang(record))) {
        return false;
    }
    if (attachment == WRECK_LOOSE) {
        loosen(body, parts, part, false);
        update_cover(body, parts);
    } else {
        detach(body, parts, part, false);
    }
    // No further than cracks it: forcing a lamp off does not break it.
    const float threshold = attachment == WRECK_LOOSE ? record.loosen : record.detach;
    raise_damage(state, std::min(threshold, 0.99F * std::min(record.crack, record.shatter)),
                 body.asset->car.scale);
    parts.progress.unsettled = true;
    return true;
}

bool force_condition(Body& body, Parts& parts, uint32_t part, uint32_t condition) {
    const format::Part& record = body.asset->parts[part];
    PartState& state = parts[part];
    const float threshold = condition == WRECK_BROKEN ? record.shatter : record.crack;
    if (condition <= state.condition || threshold >= format::never) return false;
    if (state.condition == WRECK_INTACT) state.crack_center = record.center_of_mass;
    raise_damage(state, record.kind == WRECK_PART_WHEEL ? threshold / puncture_ratio : threshold,
                 body.asset->car.scale);
    worsen(body, parts, part, condition);
    update_cover(body, parts);
    parts.progress.unsettled = true;
    return true;
}

void set_damage(const Body& body, Parts& parts, uint32_t part, float damage) {
    const format::Part& record = body.asset->parts[part];
    PartState& state = parts[part];
    const auto stop_before = [&damage](float threshold) {
        damage = std::min(damage, 0.99F * threshold);
    };
    if (state.condition < WRECK_CRACKED) stop_before(record.crack);
    if (state.condition < WRECK_BROKEN) stop_before(record.shatter);
    if (state.carrier == 0) stop_before(record.detach);
    if (state.carrier == 0 && state.attachment == WRECK_ATTACHED && can_hang(record))
        stop_before(record.loosen);
    state.baseline = std::max(0.0F, state.crush - damage);
    state.wear = std::max(0.0F, damage - state.crush);
}

bool set_tyre(Body& body, Parts& parts, uint32_t part, uint32_t condition) {
    PartState& state = parts[part];
    if (state.carrier != 0) return false;
    if (condition == state.condition) return true;
    if (condition == WRECK_BROKEN) return force_condition(body, parts, part, condition);
    const format::Part& record = body.asset->parts[part];
    if (state.wear <= 1.01F * record.shatter / puncture_ratio) state.wear = 0;
    state.condition = WRECK_INTACT;
    state.crack_center = {};
    set_damage(body, parts, part, damage_of(state));
    add_event(body.events, {WRECK_EVENT_REPAIRED, part, record.center_of_mass});
    grade_wheels(body, parts);
    update_cover(body, parts);
    return true;
}

Bounds refit_part(Body& body, Parts& parts, uint32_t root) {
    const Asset& asset = *body.asset;
    if (root == 0 || parts[asset.parts[root].parent].carrier != 0) return {};
    Bounds refitted;
    for (uint32_t part = root; part < parts.size(); ++part) {
        if (!is_within(asset, part, root)) continue;
        refit_one(body, parts, part);
        refitted.merge(asset.parts[part].bounds);
    }
    update_cover(body, parts);
    measure_parts(body, parts, refitted, Trend::any);
    for (uint32_t part = root; part < parts.size(); ++part) {
        if (is_within(asset, part, root)) parts[part].baseline = parts[part].crush;
    }
    return refitted;
}

void host_joint(Body& body, Parts& parts, uint32_t part, bool hosted) {
    parts[part].swing.hosted = hosted;
    if (parts[part].swings()) release_joint(body, parts, part, false);
    parts.progress.closed |= parts[part].handling.hand == Hand::closing;
}

void mend_part(Body& body, Parts& parts, uint32_t part, float amount) {
    const format::Part& record = body.asset->parts[part];
    PartState& state = parts[part];
    // Wear past the last threshold changes nothing, and must not make the repair late.
    const float limit = record.detach < format::never ? record.detach : body.asset->car.scale;
    state.wear = std::max(0.0F, std::min(state.wear, limit) - 1.01F * amount * limit);
    if (state.wear > 0 || state.crush > mended_m * body.asset->car.scale) return;
    if (parts[record.parent].carrier != 0) return;
    const bool harmed = state.attachment != WRECK_ATTACHED || state.condition != WRECK_INTACT;
    if (!harmed && (count_of(holes_of(body, parts, part)) > 0 || (state.is_open() && amount < 1))) {
        state.baseline = 0;
        state.crack_center = {};
        return;
    }
    const bool was_away = state.carrier != 0;
    const bool moves = harmed || state.is_open() || body.field.layers[part].in_use;
    refit_one(body, parts, part);
    if (moves) update_cover(body, parts);
    if (was_away) reshape_children(body, parts, part);
}

}  // namespace wreck
