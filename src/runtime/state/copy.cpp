// The state in memory: its hash, and its copy.
#include "runtime/deform/hulls.hpp"
#include "runtime/effects/events.hpp"
#include "runtime/parts/latches.hpp"
#include "runtime/state/nodes.hpp"
#include "runtime/state/records.hpp"
#include "runtime/state/state.hpp"

namespace wreck::state {
namespace {

// Between two ticks little changes, so whole slabs are compared and only those that differ copied.
void copy_layer(Field& field, size_t index, const Layer& source) {
    Layer& layer = field.layers[index];
    const size_t slab_nodes = layer.box.extent(0) * layer.box.extent(1);
    const uint32_t shapes = layer.stamp.shapes | source.stamp.shapes;
    NodeBox slab = layer.box;
    for (size_t first = 0; first < layer.paint.size(); first += slab_nodes, ++slab.low[2]) {
        slab.high[2] = slab.low[2];
        const auto differs = [&](const auto* a, const auto* b) {
            return std::memcmp(a + first, b + first, slab_nodes * sizeof *a) != 0;
        };
        for (size_t shape = 0; shape < field.shape_count; ++shape) {
            if ((shapes >> shape & 1) != 0 &&
                differs(layer.weights(shape), source.weights(shape))) {
                copy_channel(field, index, source, shape, slab);
            }
        }
        if (!differs(layer.paint.data(), source.paint.data())) continue;
        for (size_t channel = first_paint_channel; channel < channel_count; ++channel) {
            copy_channel(field, index, source, channel, slab);
        }
    }
    layer.stamp.shapes = source.stamp.shapes;
}

}  // namespace

uint64_t hash_damage(const Vehicle& v) {
    Bits records = Bits::hasher();
    Powertrain powertrain = v.powertrain;
    transfer(records, powertrain);
    for (size_t part = 0; part < v.parts.size(); ++part) {
        PartRecord record = record_of(v, part);
        transfer(records, record, v.asset->parts[part], Scope::damage);
    }
    uint64_t hash = records.hash();
    for (const Layer& layer : v.field.layers) {
        if (!layer.in_use) continue;
        hash = hash_bytes(std::as_bytes(layer.paint), hash_bytes(std::as_bytes(layer.crush), hash));
    }
    return hash;
}

void settle_in(Vehicle& v) {
    assign_sources(*v.asset, v.field);
    update_cover(v);
    v.events = {v.events.slots};
    v.emitters = {v.emitters.slots};
}

void copy_state(Vehicle& to, const Vehicle& from) {
    for (size_t part = 0; part < to.parts.size(); ++part) {
        to.parts[part] = from.parts[part];
        const Layer& source = from.field.layers[part];
        to.field.layers[part].in_use = source.in_use;
        if (source.in_use) copy_layer(to.field, part, source);
    }
    for (size_t i = 0; i < to.hulls.size(); ++i) set_points(to.hulls[i], from.hulls[i].points);
    std::ranges::copy(from.contacts.first(from.contact_count), to.contacts.begin());
    std::ranges::copy(from.wheel_contacts, to.wheel_contacts.begin());
    to.contact_count = from.contact_count;
    to.motion = from.motion;
    to.engine = from.engine;
    to.powertrain = from.powertrain;
    to.impacts = from.impacts;
    to.scrapes = from.scrapes;
    to.last_motion = from.last_motion;
    to.last_blow = from.last_blow;
    to.unmeasured = from.unmeasured;
    to.parts_unsettled = from.parts_unsettled;
    to.swinging = from.swinging;
    to.weather_clock = from.weather_clock;
    to.strokes = from.strokes;
    to.ticks = from.ticks;
    settle_in(to);
    for (const Event& event : waiting_events(from.events)) add_event(to.events, event);
    to.events.dropping += from.events.dropping;
}

}  // namespace wreck::state
