// Gives a vehicle the damage that a carry holds.
#include "runtime/parts/health.hpp"
#include "runtime/parts/latches.hpp"
#include "runtime/parts/pose.hpp"
#include "runtime/state/carry.hpp"
#include "runtime/state/nodes.hpp"

namespace wreck::state {
namespace {

// Where neither cook's shape moves more than this, a weight stays as it is.
constexpr float negligible_offset_m = 0.02F;

// Folds that rise early stand out from the bulk, so the skin looks this much less crushed for the
// same weights. Measured on derby-worn cars, where it runs from 1 to 1.2 by face.
constexpr float fold_lag = 1.06F;

// An artist's single shape has folds of its own, of which nothing is known.
float skin_gain(const Legend& old, const Field& now) {
    if (old.shape_count == 1 || now.shape_count == 1) return 1;
    return (now.fold_knee > 0 ? fold_lag : 1) / (old.folded ? fold_lag : 1);
}

// Three channels of a layer at one place, from `first` on.
Vec3 channels_at(const Layer& layer, const Cell& cell, size_t first, size_t count) {
    return interpolate(layer.box, cell, [&](size_t node) {
        Vec3 values;
        for (size_t i = 0; i < count; ++i) {
            values[i] =
                first == first_paint_channel ? layer.paint[node][i] : layer.weights(i)[node];
        }
        return values;
    });
}

// Both cooks' main offsets at one place, in the new one's metres. Both are read through the
// snapshot's lattice, so that its coarseness cancels.
struct Offsets {
    Vec3 old, now;
};

Offsets offsets_at(const wreck_carry& carry, const OffsetLattice& lattice, Vec3 old_place) {
    const NodeBox& box = carry.offsets.box;
    const Cell cell = lattice.grid.locate(old_place, box);
    const Vec3 steps = channels_at(carry.offsets, cell, 0, 3) - Vec3{1, 1, 1} * OffsetLattice::zero;
    const Vec3 now = interpolate(box, cell, [&](size_t node) {
        const auto along = [&](size_t step, size_t axis) {
            return static_cast<int32_t>(node / step % box.extent(axis));
        };
        const Vec3 place = lattice.grid.position(along(1, 0), along(box.extent(0), 1),
                                                 along(box.extent(0) * box.extent(1), 2));
        return main_offsets_at(*carry.asset, carry.mapping.to_new(place));
    });
    Offsets offsets{steps * (lattice.step / carry.mapping.scale), now};
    // What is no more than the snapshot's rounding is no change.
    for (size_t axis = 0; axis < 3; ++axis) {
        if (std::abs(offsets.old[axis] - now[axis]) <= 0.51F * lattice.step / carry.mapping.scale)
            offsets.old[axis] = now[axis];
    }
    return offsets;
}

// The metal had moved by d = w o along each axis. The weight w' that moves it so by the new offset
// o' is the least-squares one, drawn towards w by a small e (Tikhonov regularisation):
//     w' = (d o' + e^2 w) / (o'^2 + e^2)
// A single shape cannot move along d, so there d and o' are their lengths along d. It is held back
// as it turns from 60 to 90 degrees away.
Vec3 carried_weights(const wreck_carry& carry, Vec3 weights, const Offsets& offsets) {
    if (carry.legend.shape_count == 1) weights = {weights.x, weights.x, weights.x};
    const float slack = square(negligible_offset_m * carry.asset->car.scale);
    const Vec3 moved = multiply(weights, offsets.old);
    if (carry.asset->car.shape_count == 1) {
        const float most = std::max({weights.x, weights.y, weights.z});
        const float along = std::max(0.0F, dot(normalize(moved), offsets.now));
        const float reach = std::max(along, length(offsets.now) / 2);
        return {(length(moved) * along + slack * most) / (square(reach) + slack), 0, 0};
    }
    for (size_t k = 0; k < 3; ++k) {
        weights[k] =
            (moved[k] * offsets.now[k] + slack * weights[k]) / (square(offsets.now[k]) + slack);
    }
    return weights;
}

// `own` is a freed part's old layer, if it had one. Beyond it, as without it, the body's serves.
void resample(const wreck_carry& carry, const Layer* own, Field& field, size_t index) {
    const Grid& old_grid = carry.legend.grid;
    const OffsetLattice lattice(old_grid);
    const float gain = skin_gain(carry.legend, field);
    Layer& layer = field.layers[index];
    for_each_node(layer.box, [&](int32_t x, int32_t y, int32_t z) {
        const Vec3 place = carry.mapping.to_old(field.grid.position(x, y, z));
        const Layer& source =
            own != nullptr && old_grid.reach(own->box).contains(place) ? *own : carry.body;
        const Cell cell = old_grid.locate(place, source.box);
        Vec3 weights = channels_at(source, cell, 0, carry.legend.shape_count);
        if (weights != Vec3{})
            weights = carried_weights(carry, weights, offsets_at(carry, lattice, place)) * gain;
        const Vec3 paint = channels_at(source, cell, first_paint_channel, 3);
        const size_t node = layer.box.index(x, y, z);
        for (size_t i = 0; i < 3; ++i) {
            if (!layer.paint.empty())
                layer.paint[node][i] = static_cast<uint8_t>(std::floor(paint[i] + 0.5F));
            if (i >= field.shape_count || layer.crush.empty()) continue;
            layer.weights(i)[node] = static_cast<uint16_t>(
                std::floor(std::clamp(weights[i], 0.0F, float{full_weight}) + 0.5F));
            if (layer.weights(i)[node] != 0) layer.revisions.shapes |= 1U << i;
        }
    });
    touch_crush(field, index, layer.box, layer.revisions.shapes);
    if (!layer.paint.empty()) touch_paint(field, index, layer.box);
}

const ListedPart* predecessor_of(const wreck_carry& carry, size_t part) {
    return carry.predecessors[part] == WRECK_NONE ? nullptr
                                                  : &carry.listed[carry.predecessors[part]];
}

// A part refuses a state that this cook does not allow it, and then stays as it is.
void carry_states(const wreck_carry& carry, Vehicle& v) {
    // Children first, while they are still on the vehicle.
    for (auto part = static_cast<uint32_t>(v.parts.size() - 1); part > 0; --part) {
        const ListedPart* old = predecessor_of(carry, part);
        if (old == nullptr) continue;
        if (force_condition(v.body, v.parts, part, old->condition)) {
            const Bounds& bounds = v.body.asset->parts[part].bounds;
            v.parts[part].crack_center = bounds.nearest(
                carry.mapping.to_new(place_of(carry.legend.grid, old->crack_center)));
        }
        force_attachment(v.body, v.parts, part, old->attachment);
    }
    // A lamp that left on its bumper is gone even if this cook fixes it to the body.
    for (uint32_t part = 1; part < v.parts.size(); ++part) {
        const ListedPart* old = predecessor_of(carry, part);
        if (old != nullptr && old->away) force_attachment(v.body, v.parts, part, WRECK_DETACHED);
    }
}

// A door that was hit while it was open has dents of its own, though it is attached.
void carry_layers(const wreck_carry& carry, Body& body) {
    for (size_t part = 1; part < body.field.layers.size(); ++part) {
        const uint32_t listed = carry.predecessors[part];
        if (listed == WRECK_NONE || carry.layers[listed].box.empty()) continue;
        if (carry.listed[listed].attachment == WRECK_ATTACHED &&
            body.asset->parts[part].kind != WRECK_PART_BODY)
            split_layer(*body.asset, body.field, part);
        if (body.field.layers[part].in_use)
            resample(carry, &carry.layers[listed], body.field, part);
    }
}

}  // namespace

void apply_carry(const wreck_carry& carry, Vehicle& v) {
    clear_damage(v);
    if (carry.legend.damaged) {
        resample(carry, nullptr, v.body.field, 0);
        bend_frame(v.body.field, carry.legend.bends);
        carry_states(carry, v);
        carry_layers(carry, v.body);
        measure_parts(v.body, v.parts, Bounds::everywhere(), Trend::any);
        for (uint32_t part = 1; part < v.parts.size(); ++part) {
            const ListedPart* old = predecessor_of(carry, part);
            set_damage(
                v.body, v.parts, part,
                old != nullptr ? old->damage / carry.mapping.scale : damage_of(v.parts[part]));
        }
        grade_wheels(v.body, v.parts);
        v.powertrain = carry.legend.powertrain;
        refresh_hulls(v.body, v.hulls, Bounds::everywhere(), Trend::any);
    }
    settle_in(v);
}

}  // namespace wreck::state
