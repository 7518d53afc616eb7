#include "runtime/vehicle/vehicle.hpp"

#include "runtime/base/profile.hpp"
#include "runtime/deform/hulls.hpp"
#include "runtime/effects/emitters.hpp"
#include "runtime/events/events.hpp"
#include "runtime/impact/impact.hpp"
#include "runtime/paint/weather.hpp"
#include "runtime/parts/cache.hpp"
#include "runtime/parts/doors.hpp"
#include "runtime/parts/joints.hpp"
#include "runtime/parts/latches.hpp"

namespace wreck {
namespace {

// What every tick reads comes first, and so shares a page with the end of the struct.
void lay_out(Vehicle& v, const Asset& asset, const wreck_vehicle_settings& settings, Arena& arena) {
    const bool lean = (settings.spared & WRECK_SPARE_MEMORY) != 0;
    v.body.spared = settings.spared | (lean ? WRECK_SPARE_PAINT | WRECK_SPARE_PARTS : 0);
    v.body.wheel_contacts = arena.take<wreck_wheel_contact>(asset.wheels.size());
    v.emitters.slots = arena.take<wreck_emitter>(settings.max_emitters);
    lay_out_parts(v.parts, asset, lean, arena);
    lay_out_field(v.body.field, asset, lean, arena);
    v.contacts.slots = arena.take<Contact>(settings.max_contacts);
    v.history.ring = arena.take<ContactHistory::Entry>(ContactHistory::capacity);
    lay_out_events(v.body.events, asset, settings.max_events, arena);
    v.hulls = lay_out_hulls(asset, lean, arena);
}

// Brings parts, health and hulls into line with the field, where it has changed.
void measure_damage(Vehicle& v) {
    if (v.parts.progress.unmeasured.empty()) return;
    WRECK_PROFILE_SCOPE("wreck measure damage");
    measure_parts(v.body, v.parts, v.parts.progress.unmeasured, Trend::deeper);
    measure_components(v.body, v.powertrain, v.parts.progress.unmeasured);
    refresh_hulls(v.body, v.hulls, v.parts.progress.unmeasured, Trend::deeper);
    v.parts.progress.unmeasured = {};
}

}  // namespace

Vehicle* create_vehicle(const Asset& asset, const wreck_vehicle_settings& settings,
                        const Kernels& kernels) {
    Vehicle sizing;
    Arena measure;
    measure.take<Vehicle>(1);
    lay_out(sizing, asset, settings, measure);
    const Block block = allocate(
        settings.allocator.allocate != nullptr ? settings.allocator : asset.block.allocator,
        measure.used);
    if (block.data == nullptr) return nullptr;

    Arena arena{block.data};
    Vehicle& v = arena.take<Vehicle>(1)[0];
    lay_out(v, asset, settings, arena);
    v.block = block;
    v.body.asset = &asset;
    v.body.kernels = &kernels;
    v.body.exaggeration = settings.exaggeration;
    v.body.mass = settings.mass > 0 ? settings.mass : asset.car.mass;
    v.body.seed = settings.seed;
    update_cover(v.body, v.parts);
    return &v;
}

void refresh_clearances(Vehicle& v, bool with_events) {
    if (!update_clearances(v.clearances, v.impacts)) return;
    const std::span<const format::Hull> records = v.body.asset->hulls;
    for (uint32_t i = 0; i < records.size() && records[i].part == 0; ++i) {
        ++v.hulls[i].revision;
        const auto is_its_event = [i](const Event& event) {
            return event.type == WRECK_EVENT_HULL_CHANGED && event.index == i;
        };
        if (!with_events || std::ranges::any_of(waiting_events(v.body.events), is_its_event))
            continue;
        add_event(
            v.body.events,
            {.type = WRECK_EVENT_HULL_CHANGED, .point = records[i].bounds.center(), .index = i});
    }
}

void update(Vehicle& v, float seconds) {
    WRECK_PROFILE_SCOPE("wreck update");
    retire_events(v.body.events);
    v.pushes.count = 0;
    ++v.body.ticks;
    v.body.field.recent.is_new_tick = true;
    const uint64_t reshaped = v.body.field.reshaped;
    const bool was_blank = v.impacts.is_blank;
    if (v.body.replica) {
        v.contacts.count = 0;
    } else {
        apply_contacts({v.body, v.parts, v.powertrain, v.painter, v.impacts, v.pushes}, v.contacts,
                       seconds);
        measure_damage(v);
    }
    if (!was_blank || !v.impacts.is_blank) refresh_clearances(v, true);
    // The next tick of a crash outdates them, but a swinging part asks many times before then.
    if ((v.body.field.reshaped == reshaped || v.parts.progress.swinging) &&
        !is_cache_current(v.body, v.parts))
        fill_cache(v.body, v.parts);
    swing_joints(v.body, v.parts, seconds);
    if (!v.body.replica) {
        latch_closed_parts(v.body, v.parts);
        if (v.parts.progress.unsettled) settle_parts(v.body, v.parts, is_crashing(v.impacts));
        run_powertrain(v.body, v.powertrain, seconds);
        weather_paint(v.body, v.parts, v.painter, v.powertrain.fire, seconds);
    }
    publish_events(v.body.events);
    remember_contacts(v.history, v.body.events, seconds);
    describe_emitters({v.body, v.parts, v.powertrain, v.emitters}, v.history);
}

}  // namespace wreck
