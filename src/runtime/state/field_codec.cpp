#include "runtime/state/field_codec.hpp"

namespace wreck::state {
namespace {

// A row of a box with a zero at each end, so that every node has its neighbours.
struct Row {
    std::array<uint16_t, max_grid_nodes + 2> padded;

    uint16_t& operator[](ptrdiff_t x) { return padded[static_cast<size_t>(x + 1)]; }
    std::span<uint16_t> nodes(const NodeBox& box) { return {&padded[1], box.extent(0)}; }

    void clear(const NodeBox& box) { std::fill_n(padded.begin(), box.extent(0) + 2, uint16_t{0}); }

    // Zeros if there is no layer, or the row lies before the box.
    void load(const Layer* layer, size_t channel, const NodeBox& box, int32_t y, int32_t z) {
        clear(box);
        if (layer == nullptr || y < box.low[1] || z < box.low[2]) return;
        read_row(*layer, channel, {box.low[0], y, z}, nodes(box));
    }
};

// A row and those before it in y, in z, and in both.
struct Window {
    Row here, below, behind, both;

    void load(const Layer* layer, size_t channel, const NodeBox& box, Index3 start) {
        here.load(layer, channel, box, start[1], start[2]);
        below.load(layer, channel, box, start[1] - 1, start[2]);
        behind.load(layer, channel, box, start[1], start[2] - 1);
        both.load(layer, channel, box, start[1] - 1, start[2] - 1);
    }
};

int width_of(int value) { return static_cast<int>(std::bit_width(static_cast<uint32_t>(value))); }

// Two levels for each doubling of the error that the neighbours lead us to expect.
size_t level_of(int roughness) {
    const int width = width_of(roughness);
    const int level = width < 2 ? width : 2 * width - 2 + (roughness >> (width - 2) & 1);
    return std::min(static_cast<size_t>(level), ChannelModel::levels - 1);
}

// The error's width in bits, as steps up or down from the likeliest; then its lower bits and sign.
template <typename Coder>
int code_error(Coder& coder, ChannelModel& model, size_t level, int error) {
    constexpr int widest = ChannelModel::widths - 1;
    const int actual = width_of(std::abs(error));
    auto& steps = model.step[level];
    int width = std::max(1, static_cast<int>(level) / 2 - 2);
    if (coder.bit(model.wide[level], actual >= width)) {
        while (width < widest && coder.bit(steps[static_cast<size_t>(width)], actual > width)) {
            ++width;
        }
    } else {
        --width;
        while (width > 0 && coder.bit(steps[static_cast<size_t>(width)], actual < width)) --width;
    }
    if (width == 0) return 0;
    const uint32_t rest =
        coder.plain(static_cast<uint32_t>(std::abs(error)) << 1 | (error < 0 ? 1 : 0), width);
    const auto size = static_cast<int>(1U << (width - 1) | rest >> 1);
    return (rest & 1) != 0 ? -size : size;
}

// `errors` holds the size of each error in the row below, and is left holding this row's.
template <typename Coder>
void code_row(Coder& coder, ChannelModel& model, Window& w, Window& like, Row& errors,
              ptrdiff_t count, int most) {
    for (ptrdiff_t x = 0; x < count; ++x) {
        // What each face of the cell that is already known has of a twist.
        const int twist_x = w.here[x - 1] - w.below[x - 1] - w.behind[x - 1] + w.both[x - 1];
        const int twist_y = w.below[x] - w.below[x - 1] - w.both[x] + w.both[x - 1];
        const int twist_z = w.behind[x] - w.behind[x - 1] - w.both[x] + w.both[x - 1];
        const int guess = std::clamp(w.below[x] + w.behind[x] - w.both[x] + twist_x, 0, most);
        const size_t alike =
            (w.here[x - 1] == like.here[x - 1] ? 1U : 0) | (w.below[x] == like.below[x] ? 2U : 0) |
            (w.behind[x] == like.behind[x] ? 4U : 0) | (guess == like.here[x] ? 8U : 0);
        if (coder.bit(model.same[alike], w.here[x] == like.here[x])) {
            w.here[x] = like.here[x];
        } else {
            const int roughness = 3 * errors[x - 1] + 2 * errors[x] + errors[x + 1] +
                                  (std::abs(twist_x) + std::abs(twist_y) + std::abs(twist_z)) / 2;
            const int error = code_error(coder, model, level_of(roughness), w.here[x] - guess);
            w.here[x] = static_cast<uint16_t>((guess + error) & most);
        }
        errors[x] = static_cast<uint16_t>(std::abs(w.here[x] - guess));
    }
}

// The nodes that differ from `like`.
NodeBox find_news(const Layer& layer, const Region& region) {
    NodeBox news;
    Row own;
    Row like;
    for_each_row(region.box, [&](Index3 start) {
        own.load(&layer, region.channel, region.box, start[1], start[2]);
        like.load(region.like, region.channel, region.box, start[1], start[2]);
        if (std::ranges::equal(own.nodes(region.box), like.nodes(region.box))) return;
        for (Index3 at = start; at[0] <= region.box.high[0]; ++at[0]) {
            if (own[at[0] - start[0]] != like[at[0] - start[0]]) news.add({at, at});
        }
    });
    return news;
}

template <typename Coder>
NodeBox code_box(Coder& coder, ChannelModel& model, const NodeBox& within, NodeBox box) {
    if (coder.bit(model.empty, box.empty())) return {};
    for (size_t axis = 0; axis < 3; ++axis) {
        const auto code_end = [&](int32_t end, int32_t least) {
            const int32_t span = within.high[axis] - least;
            const uint32_t offset = coder.plain(static_cast<uint32_t>(end - least), width_of(span));
            return least + std::min(static_cast<int32_t>(offset), span);
        };
        box.low[axis] = code_end(box.low[axis], within.low[axis]);
        box.high[axis] = code_end(box.high[axis], box.low[axis]);
    }
    return box;
}

// Calls `store` with each row of the region once it is known.
template <typename Coder, typename Store>
void code_region(Coder& coder, FieldModel& models, const Layer& layer, const Region& region,
                 Store store) {
    const size_t channel = region.channel;
    ChannelModel& model = models.of(channel);
    NodeBox box = region.box;
    if (!models.plain) {
        box = code_box(coder, model, box, Coder::encodes ? find_news(layer, region) : box);
    }
    Window own;
    Window like;
    Row errors;
    Row whole;
    for_each_row(region.box, [&](Index3 start) {
        const auto [x, y, z] = start;
        const bool coded = y >= box.low[1] && y <= box.high[1] && z >= box.low[2] &&  //
                           z <= box.high[2];
        if (coded && models.plain) {
            own.here.load(&layer, channel, box, y, z);
            for (uint16_t& value : own.here.nodes(box)) {
                value = static_cast<uint16_t>(coder.plain(value, bits_in(channel)));
            }
        } else if (coded) {
            own.load(&layer, channel, box, start);
            like.load(region.like, channel, box, start);
            if (y == box.low[1]) errors.clear(box);
            code_row(coder, model, own, like, errors, static_cast<ptrdiff_t>(box.extent(0)),
                     (1 << bits_in(channel)) - 1);
        }
        if (Coder::encodes) return;
        whole.load(region.like, channel, region.box, y, z);
        if (coded) std::ranges::copy(own.here.nodes(box), &whole[box.low[0] - x]);
        store(start, whole.nodes(region.box));
    });
}

}  // namespace

void encode(RangeEncoder& coder, FieldModel& model, const Layer& layer, const Region& region) {
    code_region(coder, model, layer, region,
                [](Index3 /*start*/, std::span<const uint16_t> /*row*/) {});
}

void decode(RangeDecoder& coder, FieldModel& model, Field& field, size_t layer,
            const Region& region) {
    code_region(coder, model, field.layers[layer], region,
                [&](Index3 start, std::span<const uint16_t> row) {
                    write_row(field, layer, region.channel, start, row);
                });
}

void decode(RangeDecoder& coder, FieldModel& model, Layer& layer, const Region& region) {
    code_region(coder, model, layer, region, [&](Index3 start, std::span<const uint16_t> row) {
        store_row(layer, region.channel, start, row);
    });
}

}  // namespace wreck::state
