// Lossless compression of the field. It is smooth, so each node is predicted from the seven before
// it on the corners of its cell, and only the error is coded. Integers alone, so that the format
// owes nothing to rounding.
#pragma once

#include "runtime/state/nodes.hpp"
#include "runtime/state/range_coder.hpp"

namespace wreck::state {

// What the coder has learnt about one kind of channel.
struct ChannelModel {
    static constexpr size_t levels = 20;
    static constexpr size_t widths = 13;

    Chance empty;
    std::array<Chance, 16> same;
    std::array<Chance, levels> wide;
    std::array<std::array<Chance, widths>, levels> step;
};

struct FieldModel {
    ChannelModel crush, paint;
    bool plain = false;  // no compression, for the rare field that it would swell

    ChannelModel& of(size_t channel) { return channel < first_paint_channel ? crush : paint; }
};

// One channel of a box of a layer. Nodes that equal those of `like`, or are zero if it is null,
// cost almost nothing.
struct Region {
    size_t channel = 0;
    NodeBox box;
    const Layer* like = nullptr;
};

void encode(RangeEncoder& coder, FieldModel& model, const Layer& layer, const Region& region);

// These cannot fail. One writes straight into a vehicle's field, and the other into a layer apart.
void decode(RangeDecoder& coder, FieldModel& model, Field& field, size_t layer,
            const Region& region);
void decode(RangeDecoder& coder, FieldModel& model, Layer& layer, const Region& region);

}  // namespace wreck::state
