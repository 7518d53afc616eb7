#include "runtime/vehicle/vehicle.hpp"

#include "runtime/base/profile.hpp"
#include "runtime/deform/hulls.hpp"
#include "runtime/effects/emitters.hpp"
#include "runtime/effects/events.hpp"
#include "runtime/impact/impact.hpp"
#include "runtime/paint/weather.hpp"
#include "runtime/parts/fits.hpp"
#include "runtime/parts/health.hpp"
#include "runtime/parts/joints.hpp"
#include "runtime/parts/latches.hpp"

namespace wreck {
namespace {

void lay_out(Vehicle& v, const Asset& asset, const wreck_vehicle_settings& settings, Arena& arena) {
    lay_out_field(v.field, asset, arena);
    v.contacts = arena.take<Contact>(settings.max_contacts);
    v.wheel_contacts = arena.take<wreck_wheel_contact>(asset.wheels.size());
    v.parts = arena.take<PartState>(asset.parts.size());
    v.fits.parts = arena.take<Fit>(asset.fit_count);
    v.fits.points = arena.take<Placed>(asset.points.size());
    v.events.slots = arena.take<Event>(settings.max_events);
    v.emitters.slots = arena.take<wreck_emitter>(settings.max_emitters);
    v.hulls = arena.take<HullState>(asset.hulls.size());
    for (size_t i = 0; i < asset.hulls.size(); ++i) {
        const auto probes = format::slice(asset.probes, asset.hulls[i].probes);
        const std::span<Vec3> points = arena.take<Vec3>(probes.size());
        if (v.hulls.empty()) continue;
        std::ranges::transform(probes, points.begin(), &format::Probe::rest);
        v.hulls[i].points = points;
    }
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
    v.asset = &asset;
    v.kernels = &kernels;
    v.exaggeration = settings.exaggeration;
    v.mass = settings.mass > 0 ? settings.mass : asset.car.mass;
    v.seed = settings.seed;
    v.spared = settings.spared;
    update_cover(v);
    return &v;
}

void measure_damage(Vehicle& v) {
    if (v.unmeasured.empty()) return;
    WRECK_PROFILE_SCOPE("wreck measure damage");
    measure_parts(v, v.unmeasured, Trend::deeper);
    measure_components(v, v.unmeasured);
    refresh_hulls(v, v.unmeasured, Trend::deeper);
    v.unmeasured = {};
}

void update(Vehicle& v, float seconds) {
    WRECK_PROFILE_SCOPE("wreck update");
    retire_events(v.events);
    ++v.ticks;
    const uint64_t reshaped = v.field.reshaped;
    if (v.replica) {
        v.contact_count = 0;
    } else {
        apply_contacts(v, seconds);
        measure_damage(v);
    }
    // Not during a crash, whose next tick would outdate them.
    if (v.field.reshaped == reshaped && !are_fits_current(v)) renew_fits(v);
    swing_joints(v, seconds);
    if (!v.replica) {
        settle_parts(v, is_crashing(v));
        run_powertrain(v, seconds);
        weather_paint(v, seconds);
    }
    publish_events(v.events);
    echo_events(v, seconds);
    describe_emitters(v);
}

}  // namespace wreck
