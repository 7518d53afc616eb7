#include "runtime/state/edits.hpp"

#include "runtime/field/repair.hpp"
#include "runtime/impact/dent.hpp"
#include "runtime/state/nodes.hpp"

namespace wreck::state {
namespace {

constexpr int width_bits = 5;
constexpr float thinnest_m = 1e-9F;

// By Edit::Kind.
constexpr std::array<size_t, 4> argument_sizes{sizeof(Dent), sizeof(Brush), sizeof(Repair),
                                               sizeof(uint32_t)};

std::span<const uint32_t> arguments_of(const Edit& edit) {
    return std::span(edit.words)
        .subspan(Edit::layer_words, argument_sizes[edit.kind] / sizeof(uint32_t));
}

bool is_coarse(const Edit& edit) {
    return std::ranges::none_of(arguments_of(edit),
                                [](uint32_t word) { return (word & Edit::fine_mask) != 0; });
}

bool is_within(float value, float low, float high) { return value >= low && value <= high; }

bool is_sane(const Footprint& f) {
    return is_within(f.center, sane::length) && is_within(f.direction, sane::unit) &&
           is_within(f.across, sane::unit) && is_within(f.along, sane::unit) &&
           is_within(f.half_across, 0, sane::length) && is_within(f.half_along, 0, sane::length) &&
           is_within(f.rim_radius, 0, sane::length);
}

bool is_sane(const Dent& dent) {
    return is_sane(dent.footprint) && dent.depth > 0 && dent.depth <= sane::length &&
           is_within(dent.scuff, -1, 1);
}

bool is_sane(const Brush& brush) {
    const auto& [footprint, trail, add, least] = brush.stroke;
    return is_sane(footprint) && is_within(trail, sane::length) && is_within(add, sane::length) &&
           is_within(least, 0, 1) && is_within(brush.margin, thinnest_m, sane::length) &&
           is_within(brush.depth, thinnest_m, sane::length) && brush.dither >= 0 &&
           brush.dither < 1;
}

bool is_sane(const Repair& repair) {
    return repair.phase < Repair::whole && repair.amount <= Repair::whole &&
           is_within(repair.center, sane::length) && is_within(repair.radius, 0, sane::length) &&
           is_within(repair.edge, thinnest_m, sane::length) &&
           repair.radius + repair.edge > repair.radius;
}

// Returns the nodes whose crush may have changed.
NodeBox repeat_on(Body& body, const Edit& edit, size_t layer) {
    Field& field = body.field;
    const NodeBox& box = field.layers[layer].box;
    switch (edit.kind) {
        case Edit::dent:
            return apply_dent(*body.asset, *body.kernels, field, layer, edit.arguments<Dent>());
        case Edit::brush: paint_layer(body, layer, edit.arguments<Brush>()); return {};
        case Edit::repair:
            return repair_layer(field, layer, edit.arguments<Repair>()) ? box : NodeBox{};
        case Edit::split: break;
    }
    const auto source = edit.arguments<uint32_t>();
    if (source >= layer) return {};
    const NodeBox shared = intersect(box, field.layers[source].box);
    for (size_t channel = 0; channel < channel_count && !shared.empty(); ++channel) {
        if (has_channel(field, channel))
            copy_channel(field, layer, field.layers[source], channel, shared);
    }
    return shared;
}

}  // namespace

void transfer(Bits& io, Difference& difference) {
    const auto fixed = [&io](uint32_t value, int bits) {
        uint64_t word = value;
        io.raw(word, bits);
        return static_cast<uint32_t>(word);
    };
    Edit& edit = difference.edit;
    edit.kind = static_cast<Edit::Kind>(fixed(edit.kind, 2));
    difference.back = fixed(difference.back, std::bit_width(farthest_back));
    bool coarse = is_coarse(edit);
    io.flag(coarse);
    for (size_t i = 0; i < Edit::layer_words + arguments_of(edit).size(); ++i) {
        const int shift = coarse && i >= Edit::layer_words ? Edit::fine_bits : 0;
        const uint32_t word = edit.words[i] >> shift;
        bool differs = word != 0;
        io.flag(differs);
        if (!differs) continue;
        const uint32_t highest =
            fixed(static_cast<uint32_t>(std::bit_width(word >> 1)), width_bits);
        edit.words[i] = (fixed(word, static_cast<int>(highest)) | 1U << highest) << shift;
    }
}

Edit exclusive_or(Edit edit, const Edit& other) {
    for (size_t i = 0; i < edit.words.size(); ++i) edit.words[i] ^= other.words[i];
    return edit;
}

size_t cost_of(const Edit& difference) {
    const int shift = is_coarse(difference) ? Edit::fine_bits : 0;
    size_t bits = 0;
    for (const uint32_t word : arguments_of(difference))
        bits += word != 0 ? width_bits + static_cast<size_t>(std::bit_width(word >> shift)) : 0;
    return bits;
}

bool is_sound(const Edit& edit) {
    switch (edit.kind) {
        case Edit::dent: return is_sane(edit.arguments<Dent>());
        case Edit::brush: return is_sane(edit.arguments<Brush>());
        case Edit::repair: return is_sane(edit.arguments<Repair>());
        default: return true;
    }
}

void repeat_edit(Vehicle& v, const Edit& edit) {
    if (!is_sound(edit)) return;
    edit.for_each_layer(v.parts.size(), [&](size_t layer) {
        const NodeBox reshaped = repeat_on(v.body, edit, layer);
        if (!reshaped.empty()) v.parts.progress.unmeasured.merge(v.body.field.grid.reach(reshaped));
    });
}

}  // namespace wreck::state
