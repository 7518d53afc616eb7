// Replication. The damage is a list of items: the powertrain, each part, the latest hits, and the
// crush and the paint of each brick of each layer. A packet holds whole items as they are now, and
// the newest copy of an item always wins.
//
// A brick is sent only when the peer cannot work it out. Otherwise the peer repeats the field's
// edits, in order. A packet says after how many edits its bricks were read, and they count only if
// the peer has made exactly as many.
#pragma once

#include "runtime/state/edits.hpp"
#include "runtime/state/field_codec.hpp"
#include "runtime/state/state.hpp"

namespace wreck::state {

// Packets ---------------------------------------------------------------------------------------

enum class Message : uint8_t { packet = 'P', acknowledgement = 'A' };

constexpr size_t message_header_size = 14;
constexpr size_t message_checksum_size = 4;
constexpr uint32_t window = 64;  // packets on their way at once, as an acknowledgement has bits

// What both ends of a link must agree on.
struct Channel {
    uint32_t asset = 0;  // the low half of its hash
    uint32_t stream = 0;
};

struct Unsealed {
    uint32_t sequence = 0, version = 0;
    std::span<const std::byte> body;
};

// Puts the header and the checksum round a body that is already in place, and returns the size.
size_t seal(std::span<std::byte> out, Message kind, Channel channel, uint32_t sequence,
            size_t body_size);
wreck_result unseal(std::span<const std::byte> bytes, Message kind, Channel channel,
                    Unsealed& message);

// What a packet has before its records.
struct Preamble {
    bool has_painter =
        false;  // while there is a fire, so that the next owner's soot falls the same
    Painter painter;
    bool has_edits = false;  // if not, it has no bricks either
    uint32_t made = 0;       // edits so far
    uint32_t open = 0;       // of those, the last that the peer may lack; it skips any before them
};

void transfer(Bits& io, Preamble& preamble, const Body& body);

constexpr uint32_t first_version_with_edits = 2;

// True if every packet that is needed has been received; both as in wreck_receiver.
constexpr bool is_complete(uint64_t needed, uint64_t received) {
    return needed != 0 && (needed & ~received) == 0;
}

// Items -----------------------------------------------------------------------------------------

constexpr size_t powertrain_item = 0;
constexpr size_t first_contact_item = 1;
constexpr size_t first_part_item = first_contact_item + ContactHistory::capacity;

// How far along a part or the powertrain is, in the steps that raise events.
uint32_t stage_of(const PartState& part);
uint32_t stage_of(const Powertrain& powertrain);

// An item that is not a brick.
struct Record {
    uint32_t item = 0;
    uint32_t number = 0;  // a contact's count; otherwise the stage when the peer joined
    Powertrain powertrain;
    Event event;
    PartRecord part;
};

void transfer(Bits& io, Record& record, const Asset& asset);

// The crush or the paint of a box of bricks, each of 4 x 4 x 4 nodes. Neighbours travel together,
// because they predict each other.
struct Stack {
    static constexpr int32_t longest = 4;  // bricks along an axis

    size_t layer = 0;
    bool paint = false;
    NodeBox places;  // among the grid's bricks
    NodeBox nodes;
};

// Bricks are numbered layer by layer, x fastest, crush before paint.
struct BrickIndex {
    const Field* field = nullptr;
    std::span<uint32_t> starts;  // of each layer, and then the count

    void lay_out(const Field& whole, Arena& arena);

    // From this brick, as far as the layer goes.
    Stack at(size_t number, Index3 size = {1, 1, 1}) const;

    size_t number_of(const Stack& stack, int32_t x, int32_t y, int32_t z) const;

    template <typename Visit>
    void for_each_brick(const Stack& stack, Visit visit) const {
        for_each_node(stack.places,
                      [&](int32_t x, int32_t y, int32_t z) { visit(number_of(stack, x, y, z)); });
    }
};

size_t count_bricks(const Field& field);

template <typename Visit>
void for_each_channel(const Field& field, const Stack& stack, Visit visit) {
    const size_t end = stack.paint ? channel_count : field.shape_count;
    for (size_t channel = stack.paint ? first_paint_channel : 0; channel < end; ++channel) {
        visit(channel);
    }
}

// Where each stack of a packet is: how many bricks were skipped since the last, and its size.
struct StackModel {
    Chance more;
    std::array<Chance, 24> wider;
    std::array<Chance, Stack::longest> longer;

    template <typename Coder>
    uint32_t code_gap(Coder& coder, uint32_t gap) {
        size_t width = 0;
        while (width < wider.size() && coder.bit(wider[width], gap >> width != 0)) ++width;
        uint32_t coded = width > 0 ? 1 : 0;
        for (; width > 1; --width) coded = coded << 1 | coder.plain(gap >> (width - 2), 1);
        return coded;
    }

    template <typename Coder>
    Index3 code_size(Coder& coder, Index3 size) {
        for (int32_t& side : size) {
            int32_t coded = 1;
            while (coded < Stack::longest &&
                   coder.bit(longer[static_cast<size_t>(coded)], side > coded)) {
                ++coded;
            }
            side = coded;
        }
        return size;
    }
};

// In place of a packet's number.
constexpr uint32_t unsent = UINT32_MAX;
constexpr uint32_t held = unsent - 1;  // a slight change, which waits for company

struct SentItem {
    uint64_t digest = 0;  // of its value when last looked at
    uint32_t packet = 0;  // that is carrying this value; 0 once the peer has it
    uint32_t number = 0;  // as in Record; for a brick, the last edit that may have changed it
};

// Digests of what may not wait, of a part or the powertrain.
struct Milestones {
    uint64_t stage = 0;
    uint64_t steady = 0;  // the powertrain without its heat and fire
};

struct ReceivedEdit {
    Difference difference;  // and once it has been made, the edit itself
    uint32_t number = 0, packet = 0;
};

}  // namespace wreck::state

struct wreck_sender {
    wreck::Block block;
    const wreck::Vehicle* vehicle = nullptr;
    wreck::state::Channel channel;
    wreck::state::BrickIndex index;
    std::span<wreck::state::SentItem> items, records, edits,
        bricks;                                      // the first is the other three
    std::span<wreck::state::Milestones> milestones;  // by part, and then the powertrain's
    std::span<bool> layers_in_use;
    uint64_t revision = 0;       // of the field when last looked at
    uint32_t contacts = 0;       // the history's count when last looked at
    double contacts_booked = 0;  // the history's time until which their ration is spent
    size_t cursor = 0;           // the brick that the next packet starts at, so that none starves

    std::span<wreck::Edit> kept;
    uint32_t made = 0;       // edits so far
    uint32_t settled = 0;    // the peer has them up to this one, or will skip them
    uint32_t abandoned = 0;  // it may have skipped any up to this one
    uint64_t journal_count = 0, journal_gaps = 0;  // when last looked at

    double paint_period = 0, heat_period = 0;
    double due = 0;            // when what is held must go
    uint64_t repaired = 0;     // the vehicle's sum when last looked at
    uint64_t held_repair = 0;  // how much of that has not been sent

    uint32_t sequence = 0;  // of the last packet written
    uint32_t newest_acknowledged = 0;
    std::array<double, wreck::state::window> sent_at{};
    std::array<uint64_t, wreck::state::window> needed{};  // as in the receiver
    std::array<size_t, 2> brick_size{32, 16};  // bytes that a brick of crush or paint last took
    double now = 0;
    double round_trip = 0.125;  // s
    double last_sent = 0;
    double unanswered_since = 0;  // when the first packet since the last acknowledgement went
    uint32_t completed = 0;       // the last packet that the peer is known to have been complete at
    bool idle = false;            // the peer has every item
};

struct wreck_receiver {
    wreck::Block block;
    wreck::Vehicle* vehicle = nullptr;
    wreck::state::Channel channel;
    wreck::state::BrickIndex index;
    // The packet that each item last came in; for a contact, its count plus one.
    std::span<uint32_t> records, bricks;
    std::span<uint32_t> merged;  // by part: the last packet in which its layer was out of use
    std::span<uint32_t> split;   // by part: the last packet whose edit began its layer
    std::span<wreck::state::ReceivedEdit> edits;
    uint32_t made = 0;   // edits so far
    wreck::Layer aside;  // room for one stack

    uint32_t newest = 0;
    uint64_t received = 0;  // bit n is packet `newest` - n
    uint64_t needed = 0;    // of those, the ones that make the damage complete; 0 if none do
    bool owes_acknowledgement = false;
};

namespace wreck::state {

// Null if the allocator fails.
wreck_sender* create_sender(const Vehicle& vehicle, const wreck_link_settings& settings);
wreck_receiver* create_receiver(Vehicle& vehicle, const wreck_link_settings& settings);

// Marks the items that have changed since the last call as unsent, or as held.
void look_for_changes(wreck_sender& sender);

// What a peer that has just joined has of each.
void start_looking(wreck_sender& sender);

// Returns its size, or 0 if there is nothing to send yet.
size_t write_packet(wreck_sender& sender, double now, std::span<std::byte> out);
wreck_result read_packet(wreck_receiver& receiver, std::span<const std::byte> bytes);

size_t write_acknowledgement(wreck_receiver& receiver, std::span<std::byte> out);
wreck_result read_acknowledgement(wreck_sender& sender, std::span<const std::byte> bytes);

// Makes an object and its arrays in one block. `lay_out` runs twice, as Arena asks.
template <typename T, typename LayOut>
T* create_link(const Vehicle& v, const wreck_link_settings& settings, LayOut lay_out) {
    T sizing;
    Arena measure;
    measure.take<T>(1);
    sizing.index.lay_out(v.body.field, measure);
    lay_out(sizing, measure);
    const Block block = allocate(settings.allocator, measure.used);
    if (block.data == nullptr) return nullptr;
    Arena arena{block.data};
    T& link = arena.take<T>(1)[0];
    link.index.lay_out(v.body.field, arena);
    lay_out(link, arena);
    link.block = block;
    link.channel = {static_cast<uint32_t>(v.body.asset->hash), settings.stream};
    return &link;
}

}  // namespace wreck::state
