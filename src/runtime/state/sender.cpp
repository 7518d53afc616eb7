// An item is unsent, on its way in one packet, or with the peer. A change or a timeout makes it
// unsent again. Revisions say where to look for changes, and digests whether there really was one.
#include <utility>

#include "runtime/base/result.hpp"
#include "runtime/state/link.hpp"

namespace wreck::state {
namespace {

constexpr double stalest_contact_s = 1;
constexpr double timeout_margin_s = 0.05;
constexpr double longest_round_trip_s = 5;
constexpr uint32_t visible_paint = 1024;  // summed over a brick: a 16th of one channel's range
constexpr uint32_t unsent = SentItem::unsent;
constexpr uint32_t held = SentItem::held;

// Both are zero for a brick of zeros, which is what a new receiver has.
struct Summary {
    uint64_t digest = 0;
    uint32_t sum = 0;
};

Summary summarize(const Field& field, const Stack& brick) {
    Summary summary;
    for_each_channel(field, brick, [&](size_t channel) {
        for_each_row(brick.nodes, [&](Index3 start) {
            std::array<uint16_t, brick_cells> row{};
            read_row(field.layers[brick.layer], channel, start,
                     std::span(row).first(brick.nodes.extent(0)));
            summary.digest = scramble(summary.digest ^ std::bit_cast<uint64_t>(row));
            for (const uint16_t value : row) summary.sum += value;
        });
    });
    return summary;
}

void mark(wreck_sender& s, SentItem& item, uint64_t digest, bool regardless = false) {
    if (digest == item.digest && !regardless) return;
    item.digest = digest;
    item.packet = unsent;
    s.idle = false;
}

// The body's revisions are by cell, so its last nodes may share those of the brick before.
const Revisions& revisions_of(const Field& field, const Stack& brick) {
    if (brick.layer != 0) return field.layers[brick.layer].revisions;
    const NodeBox all = field.grid.bricks();
    const auto at = [&](size_t axis) { return std::min(brick.places.low[axis], all.high[axis]); };
    return field.bricks[all.index(at(0), at(1), at(2))];
}

void look_at_layer(wreck_sender& s, size_t index) {
    const Field& field = s.vehicle->body.field;
    const Layer& layer = field.layers[index];
    const bool switched = std::exchange(s.layers_in_use[index], layer.in_use) != layer.in_use;
    if (!switched && std::max(layer.revisions.crush, layer.revisions.paint) <= s.revision) return;
    for (size_t i = s.index.starts[index]; i < s.index.starts[index + 1]; ++i) {
        if (!layer.in_use) {
            s.bricks[i] = {};
            continue;
        }
        const Stack brick = s.index.at(i);
        const Revisions& revisions = revisions_of(field, brick);
        if (!switched && (brick.paint ? revisions.paint : revisions.crush) <= s.revision) continue;
        const auto [digest, sum] = summarize(field, brick);
        SentItem& item = s.bricks[i];
        if (!switched && digest == item.digest) continue;
        // Dirt and soot creep over the whole car all the time. A little more can wait, unless it is
        // the scratch of a dent.
        const bool slight = std::max(sum, item.number) - std::min(sum, item.number) < visible_paint;
        const bool waits = brick.paint && slight && s.completed != 0 && item.packet != unsent &&
                           s.bricks[i - 1].packet != unsent;
        item = {digest, waits ? held : unsent, waits ? item.number : sum};
        s.idle = false;
    }
}

// Lets the paint that has been held go, at most once in a period.
void sweep_paint(wreck_sender& s) {
    if (s.now < s.next_sweep) return;
    for (size_t i = 0; i < s.bricks.size(); ++i) {
        if (s.bricks[i].packet != held) continue;
        s.bricks[i].packet = unsent;
        s.bricks[i].number = summarize(s.vehicle->body.field, s.index.at(i)).sum;
        s.next_sweep = s.now + s.paint_period;
    }
}

uint64_t digest_of(const Vehicle& v, size_t part, const PartRecord& record) {
    return Bits::digest(record, with(v.body.asset->parts[part], Scope::packet));
}

void look_for_changes(wreck_sender& s) {
    const Vehicle& v = *s.vehicle;
    mark(s, s.records[powertrain_item], Bits::digest(v.powertrain, with()));
    for (size_t part = 0; part < v.parts.size(); ++part) {
        mark(s, s.records[first_part_item + part],
             digest_of(v, part, record_of(v.body, v.parts, part)));
    }
    for (uint32_t back = std::min<uint32_t>(v.history.count - s.contacts, ContactHistory::capacity);
         back > 0; --back) {
        SentItem& item =
            s.records[first_contact_item + (v.history.count - back) % ContactHistory::capacity];
        item.number = v.history.count - back;
        mark(s, item, 0, true);
    }
    s.contacts = v.history.count;
    if (s.revision == v.body.field.revision) return;
    for (size_t layer = 0; layer < v.body.field.layers.size(); ++layer) look_at_layer(s, layer);
    s.revision = v.body.field.revision;
}

// Of the items that the peer may lack.
struct Backlog {
    bool unsent = false, held = false;
    uint64_t carriers = 0;  // bit n is the packet n before the last

    bool fills_window() const { return carriers >> (window - 1) != 0; }
};

Backlog take_stock(wreck_sender& s) {
    const ContactHistory& history = s.vehicle->history;
    for (size_t slot = 0; slot < ContactHistory::capacity; ++slot) {
        if (history.clock - history.ring[slot].time <= stalest_contact_s) continue;
        s.records[first_contact_item + slot].packet = 0;
    }
    const double overdue = s.now - 2 * s.round_trip - timeout_margin_s;
    Backlog backlog;
    for (SentItem& item : s.items) {
        if (item.packet == 0) continue;
        if (item.packet < held && s.sent_at[item.packet % window] < overdue) item.packet = unsent;
        backlog.unsent |= item.packet == unsent;
        backlog.held |= item.packet == held;
        if (item.packet < held) backlog.carriers |= uint64_t{1} << (s.sequence - item.packet);
    }
    return backlog;
}

// Returns false if it does not fit.
bool write_record(wreck_sender& s, Bits& io, size_t item, size_t room) {
    if (s.records[item].packet != unsent) return true;
    const Vehicle& v = *s.vehicle;
    Record record{static_cast<uint32_t>(item), s.records[item].number, v.powertrain};
    if (item >= first_part_item) {
        record.part = record_of(v.body, v.parts, item - first_part_item);
    } else if (item >= first_contact_item) {
        record.event = v.history.ring[item - first_contact_item].event;
    }
    const Bits before = io;
    bool more = true;
    io.flag(more);
    transfer(io, record, *v.body.asset);
    if (io.byte_count() >= room) {
        io = before;
        return false;
    }
    s.records[item].packet = s.sequence;
    return true;
}

// Hits get half of the packet at most: they are only for show.
size_t write_records(wreck_sender& s, std::span<std::byte> out) {
    Bits io = Bits::writer(out);
    write_record(s, io, powertrain_item, out.size());
    size_t item = first_part_item;
    while (item < s.records.size() && write_record(s, io, item, out.size())) ++item;
    for (size_t i = 0; i < ContactHistory::capacity; ++i) {
        const size_t oldest_first =
            first_contact_item + (s.contacts + i) % ContactHistory::capacity;
        if (!write_record(s, io, oldest_first, out.size() / 2)) break;
    }
    bool more = false;
    io.flag(more);
    return io.byte_count();
}

// The size of a box of at most `most` unsent bricks, grown along each axis in turn.
Index3 gather(const wreck_sender& s, size_t first, size_t most) {
    Index3 size{1, 1, 1};
    for (int32_t side = 1; side < Stack::longest; ++side) {
        for (size_t axis = 0; axis < 3; ++axis) {
            if (size[axis] < side) continue;
            Index3 grown = size;
            ++grown[axis];
            const Stack stack = s.index.at(first, grown);
            bool fits = stack.places.extent(axis) == static_cast<size_t>(grown[axis]) &&
                        stack.places.count() <= most;
            s.index.for_each_brick(stack, [&](size_t i) { fits &= s.bricks[i].packet == unsent; });
            if (fits) size = grown;
        }
    }
    return size;
}

// All that a stack which does not fit must leave as it was.
struct BrickWriter {
    RangeEncoder coder;
    FieldModel model;
    StackModel stacks;
    size_t next = 0;  // the brick that gaps count from
};

// Writes the brick at the cursor with as many neighbours as fit, or returns false.
bool write_stack(wreck_sender& s, BrickWriter& writer, size_t room) {
    const size_t start = writer.coder.byte_count();
    size_t& brick_size = s.brick_size[s.cursor % 2];
    for (size_t most = std::max<size_t>((room - std::min(start, room)) / brick_size, 1);
         most > 0;) {
        BrickWriter w = writer;
        const size_t gap = (s.cursor + s.bricks.size() - w.next) % s.bricks.size();
        w.coder.bit(w.stacks.more, true);
        w.stacks.code_gap(w.coder, static_cast<uint32_t>(gap));
        const Stack stack =
            s.index.at(s.cursor, w.stacks.code_size(w.coder, gather(s, s.cursor, most)));
        for_each_channel(s.vehicle->body.field, stack, [&](size_t channel) {
            encode(w.coder, w.model, s.vehicle->body.field.layers[stack.layer], {channel, stack.nodes});
        });
        brick_size = (w.coder.byte_count() - start) / stack.places.count() + 1;
        if (w.coder.byte_count() <= room) {
            s.index.for_each_brick(stack, [&](size_t i) { s.bricks[i].packet = s.sequence; });
            writer = w;
            writer.next = s.cursor + 1;
            return true;
        }
        most = stack.places.count() / 2;
    }
    return false;
}

size_t write_bricks(wreck_sender& s, std::span<std::byte> out, bool plain) {
    constexpr size_t end_mark_size = 2;
    BrickWriter w{RangeEncoder(out)};
    w.model.plain = w.coder.plain(plain ? 1 : 0, 1) != 0;
    for (size_t seen = 0; seen < s.bricks.size(); ++seen) {
        if (s.bricks[s.cursor].packet == unsent && !write_stack(s, w, out.size() - end_mark_size)) {
            // Uncompressed, any one brick fits the smallest packet.
            if (w.next == 0 && !plain) return write_bricks(s, out, true);
            break;
        }
        s.cursor = (s.cursor + 1) % s.bricks.size();
    }
    w.coder.bit(w.stacks.more, false);
    return w.coder.finish();
}

}  // namespace

wreck_sender* create_sender(const Vehicle& v, const wreck_link_settings& settings) {
    const size_t records = first_part_item + v.parts.size();
    auto* s = create_link<wreck_sender>(v, settings, [&](wreck_sender& link, Arena& arena) {
        link.items = arena.take<SentItem>(records + count_bricks(v.body.field));
        link.layers_in_use = arena.take<bool>(v.parts.size());
    });
    if (s == nullptr) return nullptr;
    s->vehicle = &v;
    s->paint_period = settings.paint_period;
    s->next_sweep = std::numeric_limits<double>::lowest();
    s->records = s->items.first(records);
    s->bricks = s->items.subspan(records);
    s->layers_in_use[0] = true;
    s->contacts = v.history.count;
    // The powertrain goes even for a new vehicle, so that the receiver learns that it is complete.
    s->records[powertrain_item] = {0, unsent, stage_of(v.powertrain)};
    for (size_t part = 0; part < v.parts.size(); ++part) {
        s->records[first_part_item + part] = {digest_of(v, part, {.owns_dents = part == 0}), 0,
                                              stage_of(v.parts[part])};
    }
    return s;
}

// The body is the packets that make the damage complete, then the records, then the bricks.
size_t write_packet(wreck_sender& s, double now, std::span<std::byte> out) {
    s.now = now;
    look_for_changes(s);
    if (s.idle) return 0;
    sweep_paint(s);
    Backlog before = take_stock(s);
    if (!before.unsent && !before.held && before.carriers == 0) {
        s.idle = s.completed == s.sequence;
        if (s.idle) return 0;
        // The peer waits for something that is no longer worth sending, and must be told.
        s.records[powertrain_item].packet = unsent;
        before.unsent = true;
    }
    if (!before.unsent || before.fills_window()) return 0;

    s.sent_at[++s.sequence % window] = now;
    constexpr size_t least_for_bricks = 3;
    const auto body =
        out.subspan(message_header_size, out.size() - message_header_size - message_checksum_size);
    const auto items = body.subspan(sizeof(uint64_t));
    size_t size = write_records(s, items.first(items.size() - least_for_bricks));
    size += write_bricks(s, items.subspan(size), false);
    const Backlog after = take_stock(s);
    const uint64_t needed = after.unsent || after.held ? 0 : after.carriers | 1;
    s.needed[s.sequence % window] = needed;
    std::memcpy(body.data(), &needed, sizeof needed);
    return seal(out, Message::packet, s.channel, s.sequence, sizeof needed + size);
}

wreck_result read_acknowledgement(wreck_sender& s, std::span<const std::byte> bytes) {
    Unsealed message;
    uint64_t received = 0;
    WRECK_TRY(unseal(bytes, Message::acknowledgement, s.channel, message));
    const uint32_t newest = message.sequence;
    const std::span<const std::byte> body = message.body;
    if (body.size() != sizeof received) return WRECK_ERROR_CORRUPT;
    if (newest > s.sequence) return WRECK_ERROR_WRONG_STATE;
    std::memcpy(&received, body.data(), sizeof received);
    if (newest > s.newest_acknowledged) {
        // One that has left the window took at least as long as the oldest that has not.
        const uint32_t timed = s.sequence - newest < window ? newest : s.sequence + 1;
        const double taken = std::min(s.now - s.sent_at[timed % window], longest_round_trip_s);
        s.round_trip = taken > s.round_trip ? taken : s.round_trip + (taken - s.round_trip) / 8;
        s.newest_acknowledged = newest;
    }
    if (s.sequence - newest < window && is_complete(s.needed[newest % window], received)) {
        s.completed = std::max(s.completed, newest);
    }
    for (SentItem& item : s.items) {
        if (item.packet > newest || newest - item.packet >= window) continue;
        if ((received >> (newest - item.packet) & 1) != 0) item.packet = 0;
    }
    return WRECK_OK;
}

}  // namespace wreck::state
