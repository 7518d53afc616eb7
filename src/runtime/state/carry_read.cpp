// Reads a snapshot by its legend alone.
#include "runtime/base/result.hpp"
#include "runtime/state/carry.hpp"
#include "runtime/state/field_codec.hpp"

namespace wreck::state {
namespace {

constexpr size_t most_nodes = size_t{1} << 22;  // as in an asset
constexpr float same_size = 0.01F;              // of the car's length

// A block that goes back at the end of its scope.
struct Scratch {
    Scratch(const Asset& asset, size_t size) : block(allocate(asset.block.allocator, size)) {}
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        if (block.data != nullptr) release(block);
    }

    Block block;
};

Layer take_layer(Arena& arena, const NodeBox& box, size_t shapes) {
    return {box, arena.take<uint16_t>(box.count() * shapes), arena.take<Paint>(box.count())};
}

void lay_out(wreck_carry& carry, const Asset& asset, const Legend& legend,
             std::span<const ListedPart> listed, Arena& arena) {
    carry.listed = arena.take<ListedPart>(listed.size());
    carry.successors = arena.take<uint32_t>(listed.size());
    carry.predecessors = arena.take<uint32_t>(asset.parts.size());
    carry.layers = arena.take<Layer>(listed.size());
    if (!legend.damaged) return;
    carry.body = take_layer(arena, legend.grid.box(), legend.shape_count);
    carry.offsets = take_layer(arena, OffsetLattice(legend.grid).grid.box(), max_shapes);
    for (size_t i = 0; i < listed.size(); ++i) {
        const Layer layer = take_layer(arena, listed[i].nodes, legend.shape_count);
        if (!carry.layers.empty()) carry.layers[i] = layer;
    }
}

void read_field(wreck_carry& carry, std::span<const std::byte> bytes) {
    RangeDecoder coder(bytes);
    FieldModel model{.plain = coder.plain(0, 1) != 0};
    const auto read = [&](Layer& layer, const Layer* like) {
        for (size_t channel = 0; channel < channel_count && !layer.box.empty(); ++channel) {
            if (channel >= carry.legend.shape_count && channel < first_paint_channel) continue;
            decode(coder, model, layer, {channel, layer.box, like});
        }
    };
    read(carry.body, nullptr);
    for (Layer& layer : carry.layers) read(layer, &carry.body);
    model = {.plain = model.plain};
    for (size_t axis = 0; axis < 3; ++axis)
        decode(coder, model, carry.offsets, {axis, carry.offsets.box});
}

// A car whose bounds have stayed has not moved, whatever has become of its surface's samples.
Mapping mapping_between(const Stance& old, const Stance& now) {
    const float slack = same_size * length(now.bounds.size());
    if (distance(old.bounds.low, now.bounds.low) + distance(old.bounds.high, now.bounds.high) <
        slack)
        return {};
    return {old.middle, now.middle, std::clamp(old.spread / now.spread, 1e-4F, 1e4F)};
}

wreck_result read_carry(const Asset& asset, std::span<const std::byte> snapshot, uint32_t version,
                        wreck_carry*& created) {
    const std::span<const std::byte> body = body_of_snapshot(snapshot);
    Bits io = Bits::reader(body, version);
    const Legend legend = read_legend(io);
    if (io.failed() || legend.record_bytes > body.size() - io.byte_count())
        return WRECK_ERROR_CORRUPT;

    const Scratch list(asset, sizeof(ListedPart) * (legend.part_count + 1));
    if (list.block.data == nullptr) return WRECK_ERROR_OUT_OF_MEMORY;
    const std::span<ListedPart> listed = Arena{list.block.data}.take<ListedPart>(legend.part_count);
    io = Bits::reader(body, version);
    read_legend(io, listed);
    size_t nodes = legend.grid.box().count();
    for (const ListedPart& part : listed) nodes += part.nodes.count();
    if (nodes > most_nodes) return WRECK_ERROR_CORRUPT;

    wreck_carry sizing;
    Arena measure;
    measure.take<wreck_carry>(1);
    lay_out(sizing, asset, legend, listed, measure);
    const Block block = allocate(asset.block.allocator, measure.used);
    if (block.data == nullptr) return WRECK_ERROR_OUT_OF_MEMORY;
    Arena arena{block.data};
    wreck_carry& carry = arena.take<wreck_carry>(1)[0];
    carry = {block, &asset, legend};
    lay_out(carry, asset, legend, listed, arena);
    std::ranges::copy(listed, carry.listed.begin());
    if (legend.damaged) {
        read_field(carry, body.subspan(io.byte_count() + legend.record_bytes));
        carry.mapping = mapping_between(legend.stance, stance_of(asset));
    }
    match_parts(carry);
    created = &carry;
    return WRECK_OK;
}

// A snapshot that has no legend gets one, by being restored and saved again.
wreck_result read_through(const Asset& old_asset, const Asset& asset,
                          std::span<const std::byte> snapshot, wreck_carry*& carry) {
    wreck_vehicle_settings settings{.size = sizeof settings, .max_contacts = 4096};
    settings.allocator = asset.block.allocator;
    Vehicle* old = nullptr;
    WRECK_TRY(wreck_vehicle_create(&old_asset, &settings, &old));
    const auto read = [&]() -> wreck_result {
        WRECK_TRY(restore_snapshot(*old, snapshot));
        const Scratch saved(asset, write_snapshot(*old, {}));
        if (saved.block.data == nullptr) return WRECK_ERROR_OUT_OF_MEMORY;
        const std::span bytes(saved.block.data, saved.block.size);
        write_snapshot(*old, bytes);
        return read_carry(asset, bytes, state_version, carry);
    };
    const wreck_result result = read();
    wreck_vehicle_destroy(old);
    return result;
}

}  // namespace

wreck_result create_carry(const Asset& asset, std::span<const std::byte> snapshot,
                          const Asset* old_asset, wreck_carry*& carry) {
    wreck_snapshot_info info{};
    WRECK_TRY(open_snapshot(snapshot, info));
    if (info.version > state_version) return WRECK_ERROR_NEWER_VERSION;
    if (info.version >= first_version_with_legend)
        return read_carry(asset, snapshot, info.version, carry);
    if (info.asset_hash == asset.hash) old_asset = &asset;
    return old_asset == nullptr ? WRECK_ERROR_WRONG_ASSET
                                : read_through(*old_asset, asset, snapshot, carry);
}

}  // namespace wreck::state
