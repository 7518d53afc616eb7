#include "runtime/field/field.hpp"

#include <utility>

#include "runtime/kernels/kernels.hpp"

namespace wreck {
namespace {

void remember(History& history, History::Change change) {
    auto& changes = history.changes;
    // A dent marks the paint of the very nodes that it moves.
    if (changes[0].nodes == change.nodes && changes[0].revision + 1 == change.revision) {
        change.crush |= changes[0].crush;
    } else {
        history.forgotten = std::max<uint64_t>(history.forgotten, changes.back().revision);
        std::shift_right(changes.begin(), changes.end(), 1);
    }
    changes[0] = change;
}

// A node belongs to the cells on both sides of it.
template <typename Visit>
void for_each_brick_of(Field& field, const NodeBox& nodes, Visit visit) {
    NodeBox touched;
    for (size_t i = 0; i < 3; ++i) {
        touched.low[i] = std::max(nodes.low[i] - 1, 0) / brick_cells;
        touched.high[i] = nodes.high[i] / brick_cells;
    }
    const NodeBox all = field.grid.bricks();
    for_each_node(intersect(touched, all), [&](int32_t x, int32_t y, int32_t z) {
        visit(field.bricks[all.index(x, y, z)]);
    });
}

// Readers must write the part again, whole.
void renew(Field& field, Layer& layer) {
    layer.revisions.crush = layer.revisions.paint = layer.history.forgotten = field.apart =
        field.revision;
}

}  // namespace

void assign_sources(const Asset& asset, Field& field) {
    field.reshaped = ++field.revision;
    for (size_t part = 1; part < field.layers.size(); ++part) {
        Layer& layer = field.layers[part];
        const uint16_t source =
            layer.in_use ? static_cast<uint16_t>(part) : field.sources[asset.parts[part].parent];
        if (std::exchange(field.sources[part], source) != source) renew(field, layer);
    }
}

void lay_out_field(Field& field, const Asset& asset, bool lean, Arena& arena) {
    field.grid = asset.car.grid;
    field.shape_count = asset.car.shape_count;
    field.fold_knee = fold_knee(asset);
    field.frame.record = asset.frame ? &*asset.frame : nullptr;
    field.frame.grid = field.grid;
    field.sources = arena.take<uint16_t>(asset.parts.size());
    field.layers = arena.take<Layer>(asset.parts.size());
    field.bricks = arena.take<Revisions>(field.grid.bricks().count());
    field.recent.rows_in_slab = field.grid.box().extent(1) + 1;
    field.recent.rows =
        arena.take<uint32_t>(field.recent.rows_in_slab * (field.grid.box().extent(2) + 1));
    field.journal.ring = arena.take<Edit>(Journal::capacity);
    for (size_t i = 0; i < asset.parts.size(); ++i) {
        Layer layer{i == 0 ? field.grid.box() : asset.parts[i].nodes};
        if (i == 0 || (!lean && asset.layouts[i].keeps_crush))
            layer.crush = arena.take<uint16_t>(size_t{layer.node_count} * field.shape_count);
        if (!lean) layer.paint = arena.take<Paint>(layer.node_count);
        layer.in_use = i == 0;
        if (!field.layers.empty()) field.layers[i] = layer;
    }
    arena.take<Paint>(kernel_overrun);
}

void touch_crush(Field& field, size_t layer, const NodeBox& nodes, uint32_t shapes) {
    if (nodes.empty()) return;
    const auto touch = [shapes, revision = ++field.revision](Revisions& revisions) {
        revisions.crush = revision;
        revisions.shapes |= shapes;
    };
    field.reshaped = field.revision;
    touch(field.layers[layer].revisions);
    remember(field.layers[layer].history, {SmallBox(nodes), field.revision, 1});
    if (layer == 0) return for_each_brick_of(field, nodes, touch);
    field.apart = field.revision;
}

void touch_paint(Field& field, size_t layer, const NodeBox& nodes) {
    if (nodes.empty()) return;
    const auto touch = [revision = ++field.revision](Revisions& revisions) {
        revisions.paint = revision;
        revisions.painted = 1;
    };
    touch(field.layers[layer].revisions);
    remember(field.layers[layer].history, {SmallBox(nodes), field.revision, 0});
    if (layer == 0) return for_each_brick_of(field, nodes, touch);
    field.apart = field.revision;
}

bool bend_frame(Field& field, const Bends& bends) {
    if (!set_bends(field.frame, bends)) return false;
    field.rebent = field.reshaped = field.apart = ++field.revision;
    return true;
}

void set_away(Field& field, size_t index, bool away) {
    Layer& layer = field.layers[index];
    if (field.frame.record == nullptr || layer.away == away) return;
    layer.away = away;
    touch_crush(field, index, layer.box, 0);
}

void set_hidden(Field& field, size_t part, bool hidden) {
    Layer& layer = field.layers[part];
    if (!std::exchange(layer.hidden, hidden) || hidden) return;
    ++field.revision;
    renew(field, layer);
}

NodeBox changed_since(const Field& field, const Layer& layer, uint64_t revision, bool paint) {
    if (revision < layer.history.forgotten) return field.grid.box();
    NodeBox changed;
    for (const History::Change& change : layer.history.changes) {
        if (change.revision > revision && (change.crush != 0 || paint))
            changed.add(change.nodes.box());
    }
    return changed;
}

void split_layer(const Asset& asset, Field& field, size_t part) {
    Layer& layer = field.layers[part];
    if (layer.in_use) return;
    const Layer& source = layer_of(field, part);
    const NodeBox& box = layer.box;
    assert(intersect(box, source.box).count() == box.count() && !layer.paint.empty());
    const size_t shapes = layer.crush.empty() ? 0 : field.shape_count;
    NodeBox rows = box;
    rows.high[0] = rows.low[0];
    for_each_node(rows, [&](int32_t x, int32_t y, int32_t z) {
        const size_t from = source.box.index(x, y, z);
        const size_t to = box.index(x, y, z);
        for (size_t shape = 0; shape < shapes; ++shape) {
            std::copy_n(source.weights(shape) + from, box.extent(0), layer.weights(shape) + to);
        }
        std::copy_n(&source.paint[from], box.extent(0), &layer.paint[to]);
    });
    if (shapes > 0) layer.revisions.shapes = source.revisions.shapes;
    Edit edit = Edit::of(Edit::split, uint32_t{field.sources[part]});
    note_edit(field.journal, edit, part);
    layer.in_use = true;
    assign_sources(asset, field);
}

void merge_layer(const Asset& asset, Field& field, size_t part) {
    if (part == 0 || !field.layers[part].in_use) return;
    field.layers[part].in_use = false;
    assign_sources(asset, field);
}

void clear_field(const Asset& asset, Field& field) {
    for (Layer& layer : field.layers.subspan(1)) layer.in_use = false;
    assign_sources(asset, field);
    bend_frame(field, {});
    Layer& body = field.layers[0];
    ++field.journal.gaps;
    for (size_t shape = 0; shape < field.shape_count; ++shape) {
        if ((body.revisions.shapes >> shape & 1) != 0)
            std::fill_n(body.weights(shape), body.node_count, uint16_t{0});
    }
    if (body.revisions.painted) std::memset(body.paint.data(), 0, body.paint.size_bytes());
    // What was never touched is still as its readers have it.
    const auto reset = [revision = ++field.revision](Revisions& revisions) {
        revisions = {.crush = revisions.shapes != 0 ? revision : revisions.crush,
                     .paint = revisions.painted ? revision : revisions.paint};
    };
    reset(body.revisions);
    body.history.forgotten = field.reshaped = field.revision;
    std::ranges::for_each(field.bricks, reset);
}

}  // namespace wreck
