// The damage field: crush weights and paint on the nodes of the grid, and when each last changed.
#pragma once

#include "runtime/asset/asset.hpp"
#include "runtime/field/journal.hpp"
#include "runtime/field/recent.hpp"
#include "runtime/frame/frame.hpp"

namespace wreck {

using Paint = std::array<uint8_t, 3>;  // scratch, dirt, soot
enum PaintChannel : uint8_t { scratch_channel, dirt_channel, soot_channel };

// When something last changed, and which shapes and paint may be in it.
struct Revisions {
    uint64_t crush : 64 - max_shapes = 0, shapes : max_shapes = 0;
    uint64_t paint : 63 = 0, painted : 1 = 0;
};

// The latest changes to a layer, so that a reader who keeps up need touch only what they reached.
struct History {
    struct Change {
        SmallBox nodes;
        uint64_t revision : 63 = 0;
        uint64_t crush : 1 = 0;  // else only paint changed
    };
    std::array<Change, 4> changes;  // newest first
    uint64_t forgotten = 1;         // the newest change that is not among them
};

// A dense box of nodes: the whole body, or a freed part's own copy of the nodes around it.
struct Layer {
    NodeBox box;
    // Where there is no room for one of these, it reads as zeros and nothing changes it.
    std::span<uint16_t> crush;  // [shape][node], 0 to full_weight
    std::span<Paint> paint;
    uint32_t node_count = static_cast<uint32_t>(box.count());
    bool in_use = false;
    bool away = false;    // its part has left the vehicle, and so the frame
    bool hidden = false;  // its part is covered, so a reader may have passed it over
    Revisions revisions;
    History history;

    uint16_t* weights(size_t shape) const { return &crush[shape * node_count]; }
};

struct Field {
    Grid grid;
    uint32_t shape_count = 0;
    float fold_knee = 0;
    std::span<Layer> layers;  // one for each part; the first is the body's
    // The layer that shapes each part: its own if in use, else its parent's.
    std::span<uint16_t> sources;
    std::span<Revisions> bricks;  // of the body's layer, by cell
    uint64_t revision = 1;        // of the latest change; readers that have nothing hold 0
    uint64_t reshaped = 1;        // the latest that was not just of paint
    uint64_t rebent = 0;          // the latest of the frame
    uint64_t apart = 1;           // the latest that was not of the body's layer
    RecentNodes recent;
    Frame frame;
    Journal journal;
};

// What has happened to the crush. Deepening alone is quicker to follow.
enum class Trend : uint8_t { deeper, any };

// A lean one has room for the body's crush alone.
void lay_out_field(Field& field, const Asset& asset, bool lean, Arena& arena);

inline const Layer& layer_of(const Field& field, size_t part) {
    assert(field.layers[field.sources[part]].in_use);
    return field.layers[field.sources[part]];
}

// The same as its `in_use`, but far fewer cache lines for a loop over the parts.
inline bool has_own_layer(const Field& field, size_t part) { return field.sources[part] == part; }

// Records that nodes of a layer changed. `shapes` has a bit for each shape that gained weight.
void touch_crush(Field& field, size_t layer, const NodeBox& nodes, uint32_t shapes);
void touch_paint(Field& field, size_t layer, const NodeBox& nodes);

// Gives the frame these bends. False if it had them, or never bends.
bool bend_frame(Field& field, const Bends& bends);

// Takes a freed part's layer off the frame, or puts it back on.
void set_away(Field& field, size_t layer, bool away);

void set_hidden(Field& field, size_t part, bool hidden);

inline bool is_bent(const Field& field, const Layer& layer) {
    return field.frame.bent && !layer.away;
}

// Every rest position that the field shapes.
inline Bounds whole_car(const Field& field) { return field.grid.reach(field.grid.box()); }

// Call it after changing which layers are in use.
void assign_sources(const Asset& asset, Field& field);

// A box round the nodes whose crush, or with `paint` whose crush or paint, is newer than
// `revision`.
NodeBox changed_since(const Field& field, const Layer& layer, uint64_t revision, bool paint);

// Gives a part its own copy of the nodes that shape it, or sends it back to its parent's.
void split_layer(const Asset& asset, Field& field, size_t part);
void merge_layer(const Asset& asset, Field& field, size_t part);

// Zeroes every node, merges every layer and straightens the frame.
void clear_field(const Asset& asset, Field& field);

// From 0 to 1, by shape or by channel.
Vec3 weights_at(const Field& field, const Layer& layer, Vec3 rest);
Vec3 paint_at(const Field& field, const Layer& layer, Vec3 rest);

// A place between nodes. It follows the bulk of the crash shapes, without their fine folds.
format::Probe probe_at(const Asset& asset, Vec3 rest);
Vec3 main_offsets_at(const Asset& asset, Vec3 rest);

// The straight lerp, without the early rise of folds: the measure of crush that damage goes by.
Vec3 crush_at(const Field& field, const Layer& layer, const format::Probe& probe);

// How far the lerp moves the probe, as it would a vertex there.
Vec3 displacement(const Field& field, const Layer& layer, const format::Probe& probe);

// Where the lerp and the frame have put it.
inline Vec3 position_of(const Field& field, const Layer& layer, const format::Probe& probe) {
    const Vec3 dented = probe.rest + displacement(field, layer, probe);
    return is_bent(field, layer) ? bend_point(field.frame, probe.rest, dented) : dented;
}

// How the frame has turned the metal that began at `rest`.
inline Quat frame_turn(const Field& field, const Layer& layer, Vec3 rest) {
    return is_bent(field, layer) ? bend_pose(field.frame, rest, rest).rotation : Quat{};
}

// The metres of damage at a probe of something whose middle is `center`: its crush, and how far the
// frame has moved it against that middle. What the frame carries whole feels nothing.
float strain_at(const Field& field, const Layer& layer, const format::Probe& probe, Vec3 center);

// The rest position of the metal that is now at `deformed`.
Vec3 find_rest_position(const Asset& asset, const Field& field, const Layer& layer, Vec3 deformed);

}  // namespace wreck
