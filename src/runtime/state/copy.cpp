// The state in memory: its hash, and its copy.
#include "runtime/deform/hulls.hpp"
#include "runtime/events/events.hpp"
#include "runtime/parts/latches.hpp"
#include "runtime/state/nodes.hpp"
#include "runtime/state/state.hpp"

namespace wreck::state {
namespace {

// Between two ticks little changes, so whole slabs are compared and only those that differ copied.
void copy_layer(Field& field, size_t index, const Layer& source) {
    Layer& layer = field.layers[index];
    const size_t slab_nodes = layer.box.extent(0) * layer.box.extent(1);
    const uint32_t shapes = layer.revisions.shapes | source.revisions.shapes;
    NodeBox slab = layer.box;
    for (size_t first = 0; first < layer.node_count; first += slab_nodes, ++slab.low[2]) {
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
        if (layer.paint.empty()) continue;
        if (!source.paint.empty() && !differs(layer.paint.data(), source.paint.data())) continue;
        for (size_t channel = first_paint_channel; channel < channel_count; ++channel) {
            copy_channel(field, index, source, channel, slab);
        }
    }
    layer.revisions.shapes = source.revisions.shapes;
}

}  // namespace

uint64_t hash_damage(const Vehicle& v) {
    Bits records = Bits::hasher();
    Powertrain powertrain = v.powertrain;
    transfer(records, powertrain);
    for (size_t part = 0; part < v.parts.size(); ++part) {
        PartRecord record = record_of(v.body, v.parts, part);
        transfer(records, record, v.body.asset->parts[part], Scope::damage);
    }
    uint64_t hash = records.hash();
    for (const Layer& layer : v.body.field.layers) {
        if (!layer.in_use) continue;
        hash = hash_bytes(std::as_bytes(layer.crush), hash);
        hash = hash_bytes(layer.paint.data(), layer.node_count * sizeof(Paint), hash);
    }
    return hash;
}

void settle_in(Vehicle& v) {
    assign_sources(*v.body.asset, v.body.field);
    update_cover(v.body, v.parts);
    v.body.events = {v.body.events.slots, v.body.events.limit};
    v.emitters = {v.emitters.slots};
    v.pushes.count = 0;
    v.impacts.is_blank = false;
    refresh_clearances(v, false);
}

void clear_damage(Vehicle& v) {
    repair(v, 1, {}, 0);
    v.powertrain = {};
    for (PartState& part : v.parts.states)
        part = {.hidden = part.hidden, .swing = {.hosted = part.swing.hosted}};
    update_cover(v.body, v.parts);
    v.contacts.count = 0;
}

void copy_state(Vehicle& to, const Vehicle& from) {
    for (size_t part = 0; part < to.parts.size(); ++part) {
        to.parts[part] = from.parts[part];
        set_holes(to.body, to.parts, part, holes_of(from.body, from.parts, part));
        const Layer& source = from.body.field.layers[part];
        to.body.field.layers[part].in_use = source.in_use;
        if (source.in_use) copy_layer(to.body.field, part, source);
    }
    bend_frame(to.body.field, from.body.field.frame.bends);
    for (size_t i = 0; i < to.hulls.size(); ++i) set_steps(to.hulls[i], from.hulls[i].steps);
    std::ranges::copy(from.contacts.slots.first(from.contacts.count), to.contacts.slots.begin());
    std::ranges::copy(from.body.wheel_contacts, to.body.wheel_contacts.begin());
    to.contacts.count = from.contacts.count;
    to.body.motion = from.body.motion;
    to.body.engine = from.body.engine;
    to.powertrain = from.powertrain;
    for_each_progress([](auto& ours, const auto& theirs) { ours = theirs; }, to, from);
    to.body.ticks = from.body.ticks;
    settle_in(to);
    for (const Event& event : waiting_events(from.body.events)) add_event(to.body.events, event);
    to.body.events.dropping += from.body.events.dropping;
}

}  // namespace wreck::state
