// An item is unsent, on its way in one packet, or with the peer. A change or a timeout makes it
// unsent again.
#include "runtime/base/result.hpp"
#include "runtime/state/link.hpp"

namespace wreck::state {
namespace {

constexpr double stalest_contact_s = 1;
constexpr double timeout_margin_s = 0.05;
constexpr double longest_round_trip_s = 5;
constexpr double least_patience_s = 1;
constexpr double longest_pause_s = 4;
constexpr double never = std::numeric_limits<double>::max();
constexpr uint32_t most_repeated_edits = 16;
constexpr size_t longest_trailer = sizeof(uint64_t) + 1;

// A peer that has gone silent gets single packets, at intervals that grow with the silence.
bool must_back_off(const wreck_sender& s) {
    if (s.unanswered_since == never) return false;
    const double silence = s.now - s.unanswered_since;
    return silence > std::max(least_patience_s, 4 * s.round_trip) &&
           s.now - s.last_sent < std::min(silence / 2, longest_pause_s);
}

void release_held(wreck_sender& s) {
    for (SentItem& item : s.items.first(s.records.size() + s.edits.size())) {
        if (item.packet == held) item.packet = unsent;
    }
    s.due = never;
    s.held_repair = 0;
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

Difference difference_of(const wreck_sender& s, uint32_t number) {
    const Edit& edit = s.kept[number % kept_edits];
    Difference best{edit};
    for (uint32_t back = 1; back <= farthest_back && back < number - s.abandoned; ++back) {
        const Edit& other = s.kept[(number - back) % kept_edits];
        if (other.kind != edit.kind) continue;
        const Edit difference = exclusive_or(edit, other);
        if (cost_of(difference) < cost_of(best.edit)) best = {difference, back};
    }
    return best;
}

// With `repeat`, those on their way go again, so that this packet's bricks need no other packet.
void write_edits(wreck_sender& s, Bits& io, size_t room, bool repeat) {
    bool more = true;
    for (uint32_t last = s.settled, number = last + 1; number <= s.made; ++number) {
        SentItem& item = s.edits[number % kept_edits];
        if (item.packet == 0 || (item.packet != unsent && !repeat)) continue;
        const Bits before = io;
        uint32_t skipped = number - last - 1;
        Difference difference = difference_of(s, number);
        io.flag(more);
        io.number(skipped);
        transfer(io, difference);
        if (io.byte_count() >= room) {
            io = before;
            break;
        }
        if (item.packet == unsent) item.packet = s.sequence;
        last = number;
    }
    more = false;
    io.flag(more);
}

bool has_unsent(std::span<const SentItem> items) {
    return std::ranges::find(items, unsent, &SentItem::packet) != items.end();
}

// Hits get half of the packet at most: they are only for show.
size_t write_records(wreck_sender& s, std::span<std::byte> out) {
    const Vehicle& v = *s.vehicle;
    Bits io = Bits::writer(out);
    const bool has_bricks = has_unsent(s.bricks);
    Preamble preamble{v.powertrain.fire > 0, v.painter, has_bricks || has_unsent(s.edits), s.made,
                      s.made - s.settled};
    transfer(io, preamble, v.body);
    if (preamble.has_edits)
        write_edits(s, io, out.size() * 3 / 4, has_bricks && preamble.open <= most_repeated_edits);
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
            encode(w.coder, w.model, s.vehicle->body.field.layers[stack.layer],
                   {channel, stack.nodes});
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

// Its bytes up to the highest that is not zero, and then how many those are.
size_t write_trailer(uint64_t needed, std::span<std::byte> out) {
    const auto size = static_cast<size_t>(std::bit_width(needed) + 7) / 8;
    std::memcpy(out.data(), &needed, size);
    out[size] = static_cast<std::byte>(size);
    return size + 1;
}

}  // namespace

wreck_sender* create_sender(const Vehicle& v, const wreck_link_settings& settings) {
    const size_t records = first_part_item + v.parts.size();
    auto* s = create_link<wreck_sender>(v, settings, [&](wreck_sender& link, Arena& arena) {
        link.items = arena.take<SentItem>(records + kept_edits + count_bricks(v.body.field));
        link.milestones = arena.take<Milestones>(v.parts.size() + 1);
        link.kept = arena.take<Edit>(kept_edits);
        link.layers_in_use = arena.take<bool>(v.parts.size());
    });
    if (s == nullptr) return nullptr;
    s->vehicle = &v;
    s->paint_period = settings.paint_period;
    s->heat_period = settings.heat_period;
    s->due = s->unanswered_since = never;
    s->records = s->items.first(records);
    s->edits = s->items.subspan(records, kept_edits);
    s->bricks = s->items.subspan(records + kept_edits);
    start_looking(*s);
    return s;
}

// The body is the edits and the records, then the bricks, then the packets that make the damage
// complete.
size_t write_packet(wreck_sender& s, double now, std::span<std::byte> out) {
    s.now = now;
    look_for_changes(s);
    if (s.idle || must_back_off(s)) return 0;
    if (now >= s.due) release_held(s);
    Backlog before = take_stock(s);
    if (!before.unsent && !before.held && before.carriers == 0) {
        s.idle = s.completed == s.sequence;
        if (s.idle) return 0;
        // The peer waits for something that is no longer worth sending, and must be told.
        s.records[powertrain_item].packet = unsent;
        before.unsent = true;
    }
    if (!before.unsent || before.fills_window()) return 0;

    release_held(s);
    s.sent_at[++s.sequence % window] = s.last_sent = now;
    s.unanswered_since = std::min(s.unanswered_since, now);
    constexpr size_t least_for_bricks = 3;
    const auto body =
        out.subspan(message_header_size, out.size() - message_header_size - message_checksum_size);
    const auto items = body.first(body.size() - longest_trailer);
    size_t size = write_records(s, items.first(items.size() - least_for_bricks));
    if (!has_unsent(s.edits) && has_unsent(s.bricks))
        size += write_bricks(s, items.subspan(size), false);
    const Backlog after = take_stock(s);
    const uint64_t needed = s.needed[s.sequence % window] = after.unsent ? 0 : after.carriers | 1;
    size += write_trailer(needed, body.subspan(size));
    return seal(out, Message::packet, s.channel, s.sequence, size);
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
    while (s.settled < s.made && s.edits[(s.settled + 1) % kept_edits].packet == 0) ++s.settled;
    s.unanswered_since = never;
    return WRECK_OK;
}

}  // namespace wreck::state
