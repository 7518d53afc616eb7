// Events of parts and health are not sent. They follow from how each record differs from the last,
// so each comes once, and never contradicts the state that the host then reads.
#include <utility>

#include "runtime/base/result.hpp"
#include "runtime/deform/hulls.hpp"
#include "runtime/events/events.hpp"
#include "runtime/parts/doors.hpp"
#include "runtime/parts/joints.hpp"
#include "runtime/parts/latches.hpp"
#include "runtime/parts/pose.hpp"
#include "runtime/state/link.hpp"

namespace wreck::state {
namespace {

constexpr uint32_t nibble(uint32_t stage, size_t index) { return stage >> (4 * index) & 15; }

void announce_health(Vehicle& v, uint32_t before, uint32_t now, Event event) {
    event.type = WRECK_EVENT_HEALTH;
    for (uint32_t quarters = before + 1; quarters <= now; ++quarters) {
        event.value = 1 - static_cast<float>(quarters) / 4;
        add_event(v.body.events, event);
    }
}

void apply_powertrain(Vehicle& v, const Powertrain& powertrain, uint32_t before) {
    v.powertrain = powertrain;
    const uint32_t now = stage_of(powertrain);
    for (uint32_t component = 0; component < format::component_count; ++component) {
        const Vec3 rest = v.body.asset->probes[v.body.asset->car.components[component].first].rest;
        announce_health(v, nibble(before, 2 + component), powertrain.grades[component],
                        {.point = rest, .index = component});
    }
    const Vec3 engine = component_position(v.body, WRECK_COMPONENT_ENGINE);
    if (nibble(now, 1) > nibble(before, 1))
        add_event(v.body.events, {WRECK_EVENT_OVERHEATED, 0, engine});
    if (nibble(now, 0) != nibble(before, 0)) {
        add_event(
            v.body.events,
            {powertrain.fire > 0 ? WRECK_EVENT_IGNITED : WRECK_EVENT_EXTINGUISHED, 0, engine});
    }
}

// A freed part shows its parent's nodes until its own have come. Some may have come already.
void own_dents(wreck_receiver& r, size_t part) {
    if (r.split[part] > r.merged[part]) return;
    Field& field = r.vehicle->body.field;
    for (size_t i = r.index.starts[part]; i < r.index.starts[part + 1]; ++i) {
        if (r.bricks[i] > r.merged[part]) continue;
        const Stack brick = r.index.at(i);
        for_each_channel(field, brick, [&](size_t channel) {
            copy_channel(field, part, layer_of(field, part), channel, brick.nodes);
        });
    }
}

void apply_part(wreck_receiver& r, uint32_t part, const PartRecord& record, uint32_t before,
                uint32_t sequence) {
    Vehicle& v = *r.vehicle;
    PartState& state = v.parts[part];
    const PartState old = std::exchange(state, record.state);
    state.carrier = old.carrier;
    state.hidden = old.hidden;
    state.swing = old.swing;
    set_holes(v.body, v.parts, part, record.holes);
    if (part == 0 && bend_frame(v.body.field, record.bends)) {
        v.parts.progress.unmeasured = whole_car(v.body.field);
    }

    Layer& layer = v.body.field.layers[part];
    if (!record.owns_dents) r.merged[part] = sequence;
    if (record.owns_dents != layer.in_use) {
        if (record.owns_dents) own_dents(r, part);
        layer.in_use = record.owns_dents;
        assign_sources(*v.body.asset, v.body.field);
        v.parts.progress.unmeasured = whole_car(v.body.field);
    }
    update_cover(v.body, v.parts);

    const bool left_again =
        old.attachment == WRECK_DETACHED && (state.departure.pose != old.departure.pose ||
                                             state.departure.velocity != old.departure.velocity);
    const bool repaired =
        left_again || state.attachment < nibble(before, 0) || state.condition < nibble(before, 1);
    const uint32_t attachment = repaired ? uint32_t{WRECK_ATTACHED} : nibble(before, 0);
    const uint32_t condition = repaired ? uint32_t{WRECK_INTACT} : nibble(before, 1);
    if (repaired || state.attachment != old.attachment) {
        if (!state.is_open()) state.swing = {.hosted = old.swing.hosted};
        if (state.attachment == WRECK_LOOSE)
            release_joint(v.body, v.parts, part, attachment == WRECK_ATTACHED);
    }
    if (state.handling != old.handling) follow_handling(v.body, v.parts, part, old.handling);
    if (!repaired) announce_handling(v.body, v.parts, part, nibble(before, 3) != 0);

    const format::Part& info = v.body.asset->parts[part];
    const auto announce = [&](uint32_t type) {
        const Pose pose =
            state.carrier == part ? state.departure.pose : part_pose(v.body, v.parts, part);
        add_event(v.body.events, {type, part, pose * center_of(v.body, v.parts, part)});
    };
    if (repaired) add_event(v.body.events, {WRECK_EVENT_REPAIRED, part, info.center_of_mass});
    if (state.condition > condition) {
        announce(state.condition == WRECK_BROKEN ? WRECK_EVENT_BROKEN : WRECK_EVENT_CRACKED);
    }
    if (state.attachment > attachment) {
        announce(state.attachment == WRECK_LOOSE ? WRECK_EVENT_LOOSENED : WRECK_EVENT_DETACHED);
    }
    announce_health(v, repaired ? 0 : nibble(before, 2), state.grade,
                    {.part = part, .point = info.bounds.center(), .index = WRECK_COMPONENT_WHEEL});
}

void apply_record(wreck_receiver& r, const Record& record, uint32_t sequence) {
    Vehicle& v = *r.vehicle;
    const bool is_contact_item = record.item >= first_contact_item && record.item < first_part_item;
    const uint32_t age = is_contact_item ? record.number + 1 : sequence;
    if (age <= r.records[record.item]) return;
    // What had happened before this peer joined is no news.
    const bool first = std::exchange(r.records[record.item], age) == 0;
    if (is_contact_item) {
        add_event(v.body.events, record.event);
    } else if (record.item == powertrain_item) {
        apply_powertrain(v, record.powertrain, first ? record.number : stage_of(v.powertrain));
    } else {
        const auto part = static_cast<uint32_t>(record.item - first_part_item);
        apply_part(r, part, record.part, first ? record.number : stage_of(v.parts[part]), sequence);
    }
}

template <typename Visit>
void read_records(Bits& io, const Asset& asset, Visit visit) {
    bool more = false;
    for (io.flag(more); more && !io.failed(); io.flag(more)) {
        Record record;
        transfer(io, record, asset);
        visit(record);
    }
}

template <typename Visit>
void read_edits(Bits& io, const Preamble& preamble, Visit visit) {
    if (!preamble.has_edits) return;
    bool more = false;
    uint32_t number = preamble.made - preamble.open;
    for (io.flag(more); more && !io.failed(); io.flag(more)) {
        uint32_t skipped = 0;
        Difference difference;
        io.require(number < preamble.made);
        io.number(skipped, preamble.made - number - 1);
        transfer(io, difference);
        number += skipped + 1;
        visit(number, difference);
    }
}

// Makes the edits that have come, as far as the first that has not.
void make_edits(wreck_receiver& r) {
    while (r.made < UINT32_MAX && r.edits[(r.made + 1) % kept_edits].number == r.made + 1) {
        ReceivedEdit& next = r.edits[++r.made % kept_edits];
        Edit& edit = next.difference.edit;
        if (const uint32_t back = next.difference.back; back > 0)
            edit = exclusive_or(edit, r.edits[(r.made - back) % kept_edits].difference.edit);
        repeat_edit(*r.vehicle, edit);
        if (edit.kind != Edit::split) continue;
        edit.for_each_layer(r.split.size(), [&](size_t part) {
            r.split[part] = std::max(r.split[part], next.packet);
        });
    }
}

// Takes off the packets that make the damage complete. False if they are not there.
bool take_needed(Unsealed& message, uint64_t& needed) {
    std::span<const std::byte>& body = message.body;
    if (message.version < first_version_with_edits) {
        if (body.size() < sizeof needed) return false;
        std::memcpy(&needed, body.data(), sizeof needed);
        body = body.subspan(sizeof needed);
        return true;
    }
    if (body.empty()) return false;
    const auto size = std::to_integer<size_t>(body.back());
    if (size > sizeof needed || size >= body.size()) return false;
    std::memcpy(&needed, &body[body.size() - 1 - size], size);
    body = body.first(body.size() - 1 - size);
    return true;
}

// A stack is decoded on the side, because newer copies of its bricks may have come already.
void read_bricks(wreck_receiver& r, std::span<const std::byte> bytes, uint32_t sequence) {
    Vehicle& v = *r.vehicle;
    RangeDecoder coder(bytes);
    FieldModel model{.plain = coder.plain(0, 1) != 0};
    StackModel stacks;
    size_t next = 0;
    for (size_t taken = 0; taken < r.bricks.size() && coder.bit(stacks.more, false);) {
        const size_t first = (next + stacks.code_gap(coder, 0)) % r.bricks.size();
        const Stack stack = r.index.at(first, stacks.code_size(coder, {}));
        Layer side{stack.nodes, r.aside.crush, r.aside.paint};
        for_each_channel(v.body.field, stack, [&](size_t channel) {
            decode(coder, model, side, {channel, stack.nodes});
        });
        r.index.for_each_brick(stack, [&](size_t number) {
            if (sequence <= r.bricks[number]) return;
            r.bricks[number] = sequence;
            const NodeBox nodes = r.index.at(number).nodes;
            for_each_channel(v.body.field, stack, [&](size_t channel) {
                copy_channel(v.body.field, stack.layer, side, channel, nodes);
            });
            if (!stack.paint) v.parts.progress.unmeasured.merge(v.body.field.grid.reach(nodes));
        });
        taken += stack.places.count();
        next = first + 1;
    }
}

// One that could not be used is not acknowledged, so that what it held comes again.
void note_arrival(wreck_receiver& r, uint32_t sequence, uint64_t needed, bool used) {
    if (sequence > r.newest) {
        r.received = sequence - r.newest < window ? r.received << (sequence - r.newest) : 0;
        r.newest = sequence;
        r.needed = needed;
    }
    if (used && r.newest - sequence < window) r.received |= uint64_t{1} << (r.newest - sequence);
    r.owes_acknowledgement = true;
}

}  // namespace

wreck_receiver* create_receiver(Vehicle& v, const wreck_link_settings& settings) {
    auto* r = create_link<wreck_receiver>(v, settings, [&](wreck_receiver& link, Arena& arena) {
        link.records = arena.take<uint32_t>(first_part_item + v.parts.size());
        link.bricks = arena.take<uint32_t>(count_bricks(v.body.field));
        link.merged = arena.take<uint32_t>(v.parts.size());
        link.split = arena.take<uint32_t>(v.parts.size());
        link.edits = arena.take<ReceivedEdit>(kept_edits);
        constexpr size_t side = size_t{Stack::longest} * brick_cells;
        link.aside.crush = arena.take<uint16_t>(side * side * side * v.body.field.shape_count);
        link.aside.paint = arena.take<Paint>(side * side * side);
    });
    if (r == nullptr) return nullptr;
    r->vehicle = &v;
    clear_damage(v);
    v.body.replica = true;
    return r;
}

wreck_result read_packet(wreck_receiver& r, std::span<const std::byte> bytes) {
    Vehicle& v = *r.vehicle;
    Unsealed message;
    uint64_t needed = 0;
    WRECK_TRY(unseal(bytes, Message::packet, r.channel, message));
    const uint32_t sequence = message.sequence;
    if (!take_needed(message, needed)) return WRECK_ERROR_CORRUPT;
    Bits io = Bits::reader(message.body, message.version);
    Preamble preamble;
    if (message.version >= first_version_with_edits) transfer(io, preamble, v.body);
    Bits trial = io;
    read_edits(trial, preamble, [](uint32_t /*number*/, const Difference& /*checked*/) {});
    bool fits = true;
    read_records(trial, *v.body.asset, [&](const Record& record) {
        fits &= has_room_for(v.body, record.item - first_part_item, record.part);
    });
    if (trial.failed()) return WRECK_ERROR_CORRUPT;
    if (!fits) return WRECK_ERROR_NOT_AVAILABLE;

    ++v.body.field.journal.gaps;  // for a sender that passes this vehicle on
    if (preamble.has_painter && sequence > r.newest) v.painter = preamble.painter;
    r.made = std::max(r.made, preamble.made - preamble.open);
    read_edits(io, preamble, [&](uint32_t number, const Difference& difference) {
        if (number > r.made) r.edits[number % kept_edits] = {difference, number, sequence};
    });
    make_edits(r);
    const auto bricks = message.body.subspan(trial.byte_count());
    const bool used = bricks.empty() || preamble.made == r.made;
    if (used && !bricks.empty()) read_bricks(r, bricks, sequence);
    read_records(io, *v.body.asset,
                 [&](const Record& record) { apply_record(r, record, sequence); });
    if (!v.parts.progress.unmeasured.empty())
        refresh_hulls(v.body, v.hulls, std::exchange(v.parts.progress.unmeasured, {}), Trend::any);
    note_arrival(r, sequence, needed, used);
    return WRECK_OK;
}

size_t write_acknowledgement(wreck_receiver& r, std::span<std::byte> out) {
    if (!std::exchange(r.owes_acknowledgement, false)) return 0;
    std::memcpy(&out[message_header_size], &r.received, sizeof r.received);
    return seal(out, Message::acknowledgement, r.channel, r.newest, sizeof r.received);
}

}  // namespace wreck::state
