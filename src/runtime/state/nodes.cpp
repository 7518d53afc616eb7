#include "runtime/state/nodes.hpp"

namespace wreck::state {

void read_row(const Layer& layer, size_t channel, Index3 start, std::span<uint16_t> values) {
    if (!has_room(layer, channel)) return void(std::ranges::fill(values, uint16_t{0}));
    const size_t first = layer.box.index(start[0], start[1], start[2]);
    if (channel < first_paint_channel) {
        std::copy_n(layer.weights(channel) + first, values.size(), values.begin());
        return;
    }
    for (size_t i = 0; i < values.size(); ++i) {
        values[i] = layer.paint[first + i][channel - first_paint_channel];
    }
}

NodeBox store_row(Layer& layer, size_t channel, Index3 start, std::span<const uint16_t> values) {
    const size_t first = layer.box.index(start[0], start[1], start[2]);
    const bool crush = channel < first_paint_channel;
    NodeBox changed;
    for (size_t i = 0; i < values.size(); ++i) {
        const auto store = [&]<typename T>(T& node) {
            if (node == values[i]) return;
            node = static_cast<T>(values[i]);
            const Index3 place{start[0] + static_cast<int32_t>(i), start[1], start[2]};
            changed.add({place, place});
        };
        if (crush) {
            store(layer.weights(channel)[first + i]);
        } else {
            store(layer.paint[first + i][channel - first_paint_channel]);
        }
    }
    return changed;
}

void write_row(Field& field, size_t index, size_t channel, Index3 start,
               std::span<const uint16_t> values) {
    Layer& layer = field.layers[index];
    if (!has_room(layer, channel)) return;
    const NodeBox changed = store_row(layer, channel, start, values);
    field.journal.gaps += changed.empty() ? 0 : 1;
    if (channel >= first_paint_channel) return touch_paint(field, index, changed);
    const uint32_t shapes = std::ranges::max(values) != 0 ? 1U << channel : 0;
    layer.revisions.shapes |= shapes;
    touch_crush(field, index, changed, shapes);
}

void copy_channel(Field& field, size_t layer, const Layer& source, size_t channel,
                  const NodeBox& box) {
    std::array<uint16_t, max_grid_nodes> storage;
    for_each_row(box, [&](Index3 start) {
        const auto row = std::span(storage).first(box.extent(0));
        read_row(source, channel, start, row);
        write_row(field, layer, channel, start, row);
    });
}

}  // namespace wreck::state
