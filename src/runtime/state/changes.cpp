// What a sender must send. Revisions say where to look for changes. The journal explains most of
// them, and of the rest digests say whether there really was one.
#include <utility>

#include "runtime/field/repair.hpp"
#include "runtime/state/link.hpp"

namespace wreck::state {
namespace {

constexpr uint64_t unknown_digest = 1;
constexpr uint64_t visible_repair = Repair::whole / 64;
constexpr uint32_t most_held_edits = 64;
constexpr double contacts_a_second = 30, contacts_at_once = 30;
constexpr float telling_hit_j_kg = 0.1F;

// Zero for a brick of zeros, which is what a new receiver has.
uint64_t digest_of(const Field& field, const Stack& brick) {
    uint64_t digest = 0;
    for_each_channel(field, brick, [&](size_t channel) {
        for_each_row(brick.nodes, [&](Index3 start) {
            std::array<uint16_t, brick_cells> row{};
            read_row(field.layers[brick.layer], channel, start,
                     std::span(row).first(brick.nodes.extent(0)));
            digest = scramble(digest ^ std::bit_cast<uint64_t>(row));
        });
    });
    return digest;
}

uint64_t digest_of(const Vehicle& v, size_t part, const PartRecord& record) {
    return Bits::digest(record, with(v.body.asset->parts[part], Scope::packet));
}

uint64_t milestone_of(const PartRecord& record) {
    const auto& [hand, angle, speed] = record.state.handling;
    const std::array words{stage_of(record.state), record.owns_dents ? 1U : 0U,
                           static_cast<uint32_t>(hand), std::bit_cast<uint32_t>(angle),
                           std::bit_cast<uint32_t>(speed)};
    return hash_bytes(std::as_bytes(std::span(words)));
}

// It may wait until `period` has passed since the last packet.
void mark(wreck_sender& s, SentItem& item, double period = 0) {
    item.packet = period > 0 && item.packet != unsent ? held : unsent;
    if (item.packet == held) s.due = std::min(s.due, s.last_sent + period);
    s.idle = false;
}

// The body's revisions are by cell, so its last nodes may share those of the brick before.
const Revisions& revisions_of(const Field& field, const Stack& brick) {
    if (brick.layer != 0) return field.layers[brick.layer].revisions;
    const NodeBox all = field.grid.bricks();
    const auto at = [&](size_t axis) { return std::min(brick.places.low[axis], all.high[axis]); };
    return field.bricks[all.index(at(0), at(1), at(2))];
}

void look_at_layer(wreck_sender& s, size_t index, bool explained) {
    const Field& field = s.vehicle->body.field;
    const Layer& layer = field.layers[index];
    const bool switched = std::exchange(s.layers_in_use[index], layer.in_use) != layer.in_use;
    if (!switched && std::max(layer.revisions.crush, layer.revisions.paint) <= s.revision) return;
    for (size_t i = s.index.starts[index]; i < s.index.starts[index + 1]; ++i) {
        SentItem& item = s.bricks[i];
        if (!layer.in_use) {
            item = {};
            continue;
        }
        const Stack brick = s.index.at(i);
        const Revisions& revisions = revisions_of(field, brick);
        if (!switched && (brick.paint ? revisions.paint : revisions.crush) <= s.revision) continue;
        if (explained && !switched) {
            item = {unknown_digest, item.packet, s.made};
            continue;
        }
        const uint64_t digest = digest_of(field, brick);
        if (std::exchange(item.digest, digest) != digest || switched) mark(s, item);
    }
}

// The peer copies the nodes that it has, so where those may be wrong the copies must be sent.
void follow_split(wreck_sender& s, size_t layer, size_t source) {
    s.layers_in_use[layer] = true;
    for (size_t i = s.index.starts[layer]; i < s.index.starts[layer + 1]; ++i) {
        Stack brick = s.index.at(i);
        brick.layer = source;
        const auto [x, y, z] = brick.places.low;
        const bool known = s.bricks[s.index.number_of(brick, x, y, z)].packet == 0;
        s.bricks[i] = {unknown_digest, known ? 0 : unsent, s.made};
    }
}

// A dent scratches the nodes that it raises, so where the peer's crush may be wrong its paint may
// go wrong too.
void follow_dent(wreck_sender& s, size_t layer) {
    for (size_t i = s.index.starts[layer]; i < s.index.starts[layer + 1]; i += 2) {
        if (s.bricks[i].packet != 0) mark(s, s.bricks[i + 1]);
    }
}

// The peer is too far behind to catch up by edits, and gets what they came to.
void abandon_edits(wreck_sender& s) {
    for (SentItem& brick : s.bricks) {
        if (brick.number > s.settled) mark(s, brick);
    }
    std::ranges::fill(s.edits, SentItem{});
    s.settled = s.abandoned = s.made;
}

// Two steps of one repair come to exactly what one of their sum does.
bool extend_repair(Edit& last, const Edit& next) {
    if (last.kind != Edit::repair || next.kind != Edit::repair) return false;
    auto sum = last.arguments<Repair>();
    const auto more = next.arguments<Repair>();
    const auto layers = [](const Edit& edit) {
        return std::span(edit.words).first<Edit::layer_words>();
    };
    if (!std::ranges::equal(layers(last), layers(next)) || sum.center != more.center ||
        sum.radius != more.radius || (sum.phase + sum.amount) % Repair::whole != more.phase ||
        sum.amount + more.amount > Repair::whole) {
        return false;
    }
    sum.amount += more.amount;
    std::memcpy(&last.words[Edit::layer_words], &sum, sizeof sum);
    return true;
}

// Returns false if the journal does not explain all that has happened to the nodes.
bool take_edits(wreck_sender& s) {
    const Journal& journal = s.vehicle->body.field.journal;
    const uint64_t first = std::exchange(s.journal_count, journal.count);
    const bool whole = std::exchange(s.journal_gaps, journal.gaps) == journal.gaps;
    if (!whole || s.revision == 0 || journal.count - first > Journal::capacity) return false;
    for (uint64_t n = first; n < journal.count; ++n) {
        if (!is_sound(journal.ring[n % Journal::capacity])) return false;
    }
    if (s.made - s.settled + (journal.count - first) > most_open_edits) {
        abandon_edits(s);
        return false;
    }
    for (uint64_t n = first; n < journal.count; ++n) {
        const Edit& edit = journal.ring[n % Journal::capacity];
        const bool last_is_held = s.edits[s.made % kept_edits].packet == held;
        if (edit.slight && last_is_held && extend_repair(s.kept[s.made % kept_edits], edit))
            continue;
        s.kept[++s.made % kept_edits] = edit;
        const bool waits = edit.slight && s.made - s.settled < most_held_edits;
        mark(s, s.edits[s.made % kept_edits] = {}, waits ? s.paint_period : 0);
        edit.for_each_layer(s.layers_in_use.size(), [&](size_t layer) {
            if (edit.kind == Edit::dent) follow_dent(s, layer);
            if (edit.kind == Edit::split) follow_split(s, layer, edit.arguments<uint32_t>());
        });
    }
    return true;
}

// Of one slide's scrapes, only the latest is worth sending. Cars that lean on each other make
// several events a tick, so scrapes and bumps are also rationed, by a leaky bucket.
void look_at_contacts(wreck_sender& s) {
    const ContactHistory& history = s.vehicle->history;
    const auto event_at = [&history](uint32_t n) -> const Event& {
        return history.ring[n % ContactHistory::capacity].event;
    };
    for (uint32_t n = history.count -
                      std::min<uint32_t>(history.count - s.contacts, ContactHistory::capacity);
         n != history.count; ++n) {
        const Event& event = event_at(n);
        bool outdated = false;
        for (uint32_t later = n + 1; later != history.count && event.type == WRECK_EVENT_SCRAPE;
             ++later) {
            const Event& next = event_at(later);
            outdated |=
                next.type == event.type && next.other == event.other && next.part == event.part;
        }
        SentItem& item =
            s.records[first_contact_item + n % ContactHistory::capacity] = {.number = n};
        const double booked = std::max(s.contacts_booked, history.clock) + 1 / contacts_a_second;
        const bool has_room = booked - history.clock <= contacts_at_once / contacts_a_second;
        const bool telling = event.type == WRECK_EVENT_IMPACT &&
                             event.value >= telling_hit_j_kg * s.vehicle->body.mass;
        if (outdated || !(has_room || telling)) continue;
        if (has_room) s.contacts_booked = booked;
        mark(s, item);
    }
    s.contacts = history.count;
}

// A gradual repair changes nearly every record at every step.
void look_at_records(wreck_sender& s) {
    const Vehicle& v = *s.vehicle;
    const uint64_t sum = v.parts.progress.repaired;
    const uint64_t repair = (sum - std::exchange(s.repaired, sum)) % Repair::whole;
    s.held_repair = std::min(s.held_repair + repair, visible_repair);
    const double period = repair > 0 && s.held_repair < visible_repair ? s.paint_period : 0;
    if (s.held_repair == visible_repair) s.due = s.now;

    for (size_t part = 0; part < v.parts.size(); ++part) {
        const PartRecord record = record_of(v.body, v.parts, part);
        SentItem& item = s.records[first_part_item + part];
        const uint64_t digest = digest_of(v, part, record);
        if (std::exchange(item.digest, digest) == digest) continue;
        const uint64_t stage = milestone_of(record);
        mark(s, item, std::exchange(s.milestones[part].stage, stage) == stage ? period : 0);
    }

    const uint64_t digest = Bits::digest(v.powertrain, with());
    if (std::exchange(s.records[powertrain_item].digest, digest) == digest) return;
    Powertrain steady = v.powertrain;
    steady.heat = steady.fire = steady.engine_wear = 0;
    const Milestones now{stage_of(v.powertrain), Bits::digest(steady, with())};
    const Milestones before = std::exchange(s.milestones.back(), now);
    const double creep = before.steady == now.steady ? s.heat_period : 0;
    mark(s, s.records[powertrain_item], before.stage == now.stage ? std::max(period, creep) : 0);
}

}  // namespace

void start_looking(wreck_sender& s) {
    const Vehicle& v = *s.vehicle;
    s.layers_in_use[0] = true;
    s.contacts = v.history.count;
    s.repaired = v.parts.progress.repaired;
    // The powertrain goes even for a new vehicle, so that the receiver learns that it is complete.
    s.records[powertrain_item] = {0, unsent, stage_of(v.powertrain)};
    for (size_t part = 0; part < v.parts.size(); ++part) {
        const PartRecord fresh{.owns_dents = part == 0};
        s.records[first_part_item + part] = {digest_of(v, part, fresh), 0, stage_of(v.parts[part])};
        s.milestones[part].stage = milestone_of(fresh);
    }
}

void look_for_changes(wreck_sender& s) {
    const Field& field = s.vehicle->body.field;
    look_at_records(s);
    look_at_contacts(s);
    if (s.revision == field.revision) return;
    const bool explained = take_edits(s);
    for (size_t layer = 0; layer < field.layers.size(); ++layer) look_at_layer(s, layer, explained);
    s.revision = field.revision;
}

}  // namespace wreck::state
