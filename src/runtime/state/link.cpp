#include "runtime/state/link.hpp"

namespace wreck::state {
namespace {

// After the kind and the version.
struct Address {
    Channel channel;
    uint32_t sequence = 0;
};
static_assert(message_header_size == 2 + sizeof(Address));
static_assert(WRECK_ACKNOWLEDGEMENT_SIZE ==
              message_header_size + window / 8 + message_checksum_size);

uint32_t checksum_of(std::span<const std::byte> bytes) {
    return static_cast<uint32_t>(hash_bytes(bytes));
}

NodeBox bricks_of(NodeBox nodes) {
    if (nodes.empty()) return {};
    for (size_t axis = 0; axis < 3; ++axis) {
        nodes.low[axis] /= brick_cells;
        nodes.high[axis] /= brick_cells;
    }
    return nodes;
}

}  // namespace

size_t seal(std::span<std::byte> out, Message kind, Channel channel, uint32_t sequence,
            size_t body_size) {
    const Address address{channel, sequence};
    out[0] = static_cast<std::byte>(kind);
    out[1] = std::byte{state_version};
    std::memcpy(&out[2], &address, sizeof address);
    const size_t size = message_header_size + body_size;
    const uint32_t checksum = checksum_of(out.first(size));
    std::memcpy(&out[size], &checksum, sizeof checksum);
    return size + sizeof checksum;
}

wreck_result unseal(std::span<const std::byte> bytes, Message kind, Channel channel,
                    Unsealed& message) {
    if (bytes.empty() || bytes[0] != static_cast<std::byte>(kind)) return WRECK_ERROR_WRONG_FORMAT;
    if (bytes.size() < message_header_size + message_checksum_size) return WRECK_ERROR_CORRUPT;
    const auto covered = bytes.first(bytes.size() - message_checksum_size);
    uint32_t checksum = 0;
    Address address;
    std::memcpy(&checksum, &bytes[covered.size()], sizeof checksum);
    std::memcpy(&address, &bytes[2], sizeof address);
    if (checksum != checksum_of(covered) || bytes[1] == std::byte{0}) return WRECK_ERROR_CORRUPT;
    if (bytes[1] > std::byte{state_version}) return WRECK_ERROR_NEWER_VERSION;
    if (address.channel.asset != channel.asset) return WRECK_ERROR_WRONG_ASSET;
    if (address.channel.stream != channel.stream) return WRECK_ERROR_WRONG_STATE;
    message = {address.sequence, std::to_integer<uint32_t>(bytes[1]),
               covered.subspan(message_header_size)};
    return message.sequence == 0 ? WRECK_ERROR_CORRUPT : WRECK_OK;
}

uint32_t stage_of(const PartState& part) {
    return part.attachment | part.condition << 4 | part.grade << 8 |
           (part.is_open() ? 1U << 12 : 0);
}

uint32_t stage_of(const Powertrain& powertrain) {
    uint32_t stage = (powertrain.fire > 0 ? 1U : 0) | (powertrain.heat >= 1 ? 1U << 4 : 0);
    for (size_t i = 0; i < powertrain.grades.size(); ++i)
        stage |= powertrain.grades[i] << (8 + 4 * i);
    return stage;
}

void transfer(Bits& io, Record& record, const Asset& asset) {
    io.number(record.item, static_cast<uint32_t>(first_part_item + asset.parts.size() - 1));
    io.number(record.number);
    if (record.item == powertrain_item) {
        transfer(io, record.powertrain);
    } else if (record.item < first_part_item) {
        transfer(io, record.event, asset);
        if (io.reading()) io.require(record.event.type <= WRECK_EVENT_SCRAPE);
    } else {
        record.part.owns_dents |= record.item == first_part_item;
        transfer(io, record.part, asset.parts[record.item - first_part_item], Scope::packet);
    }
}

void transfer(Bits& io, Preamble& preamble, const Body& body) {
    auto& [has_painter, painter, has_edits, made, open] = preamble;
    io.flag(has_painter);
    if (has_painter) transfer(io, painter, body);
    io.flag(has_edits);
    if (!has_edits) return;
    io.number(made);
    io.number(open, std::min(made, most_open_edits));
}

size_t count_bricks(const Field& field) {
    size_t count = 0;
    for (const Layer& layer : field.layers) count += 2 * bricks_of(layer.box).count();
    return count;
}

void BrickIndex::lay_out(const Field& whole, Arena& arena) {
    field = &whole;
    starts = arena.take<uint32_t>(whole.layers.size() + 1);
    for (size_t i = 1; i < starts.size(); ++i) {
        const size_t count = 2 * bricks_of(whole.layers[i - 1].box).count();
        starts[i] = starts[i - 1] + static_cast<uint32_t>(count);
    }
}

Stack BrickIndex::at(size_t number, Index3 size) const {
    Stack stack{static_cast<size_t>(std::ranges::upper_bound(starts, number) - starts.begin()) - 1,
                number % 2 != 0};
    const NodeBox& box = field->layers[stack.layer].box;
    const NodeBox all = bricks_of(box);
    size_t rest = (number - starts[stack.layer]) / 2;
    for (size_t axis = 0; axis < 3; ++axis) {
        stack.places.low[axis] = all.low[axis] + static_cast<int32_t>(rest % all.extent(axis));
        stack.places.high[axis] = std::min(stack.places.low[axis] + size[axis] - 1, all.high[axis]);
        stack.nodes.low[axis] = stack.places.low[axis] * brick_cells;
        stack.nodes.high[axis] = (stack.places.high[axis] + 1) * brick_cells - 1;
        rest /= all.extent(axis);
    }
    stack.nodes = intersect(stack.nodes, box);
    return stack;
}

size_t BrickIndex::number_of(const Stack& stack, int32_t x, int32_t y, int32_t z) const {
    const size_t place = bricks_of(field->layers[stack.layer].box).index(x, y, z);
    return starts[stack.layer] + 2 * place + (stack.paint ? 1 : 0);
}

}  // namespace wreck::state
