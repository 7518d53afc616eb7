// The field one channel and one row at a time. A write stamps only what it changes, so the host's
// buffers are not written again for a restore or a packet that brings nothing new.
#pragma once

#include "runtime/field/field.hpp"

namespace wreck::state {

// Channels 0 to 2 are the crash shapes' weights, and 3 to 5 the paint.
constexpr size_t first_paint_channel = max_shapes;
constexpr size_t channel_count = first_paint_channel + std::tuple_size_v<Paint>;

constexpr int bits_in(size_t channel) { return channel < first_paint_channel ? 12 : 8; }
static_assert(full_weight == (1 << bits_in(0)) - 1);

inline bool has_channel(const Field& field, size_t channel) {
    return channel < field.shape_count || channel >= first_paint_channel;
}

inline bool has_room(const Layer& layer, size_t channel) {
    return channel < first_paint_channel ? !layer.crush.empty() : !layer.paint.empty();
}

// Nodes along x, from `start`.
void read_row(const Layer& layer, size_t channel, Index3 start, std::span<uint16_t> values);
void write_row(Field& field, size_t layer, size_t channel, Index3 start,
               std::span<const uint16_t> values);

// For a layer that no reader follows. Returns the nodes that changed.
NodeBox store_row(Layer& layer, size_t channel, Index3 start, std::span<const uint16_t> values);

template <typename Visit>
void for_each_row(NodeBox box, Visit visit) {
    box.high[0] = std::min(box.high[0], box.low[0]);
    for_each_node(box, [&](int32_t x, int32_t y, int32_t z) { visit(Index3{x, y, z}); });
}

void copy_channel(Field& field, size_t layer, const Layer& source, size_t channel,
                  const NodeBox& box);

}  // namespace wreck::state
