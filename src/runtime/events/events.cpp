#include "runtime/events/events.hpp"

#include <utility>

namespace wreck {
namespace {

bool is_noise(const Event& event) { return is_contact(event) || event.type == WRECK_EVENT_SLAMMED; }

void erase(Events& events, size_t first, size_t count) {
    const std::span<Event> held = events.slots.first(events.count);
    std::ranges::copy(held.subspan(first + count), held.subspan(first).begin());
    events.count -= count;
}

}  // namespace

void transfer(Bits& io, Event& event, const Asset& asset) {
    auto& [type, part, point, direction, value, index, surface, other, cause, speed] = event;
    std::array<uint32_t, 2> whole{type, part};
    io.number(whole[0], UINT16_MAX);
    transfer_part_index(io, whole[1], asset);
    type = whole[0];
    part = whole[1];
    io.vector(point, sane::length);
    io.vector(direction, sane::unit);
    io.real(value, 0, sane::amount);
    io.number(index);
    io.wide(other);
    io.number(surface);
    io.choice(cause, Cause::bullet);
    io.real(speed, 0, sane::length);
}

// A call such as a repair raises a few events for every part.
void lay_out_events(Events& events, const Asset& asset, size_t limit, Arena& arena) {
    events.limit = limit;
    events.slots = arena.take<Event>(limit > 0 ? limit + 3 * asset.parts.size() + 8 : 0);
}

void add_event(Events& events, const Event& event) {
    assert(events.published <= events.count && events.count <= events.slots.size());
    assert(is_finite(event.point) && is_finite(event.direction) && std::isfinite(event.value));
    const bool forced = !events.updating && !is_noise(event);
    if (events.count == events.slots.size() ||
        (!forced && events.count - events.published >= events.limit)) {
        ++events.dropping;
        size_t after = events.count;
        while (after > events.published && !is_noise(events.slots[after - 1])) --after;
        if (is_noise(event) || after == events.published) return;
        erase(events, after - 1, 1);
    }
    events.slots[events.count++] = event;
}

void retire_events(Events& events) {
    events.updating = true;
    if (events.published > 0) erase(events, 0, std::exchange(events.published, 0));
}

void publish_events(Events& events) {
    events.updating = false;
    events.published = std::min(events.count, events.limit);
    events.dropped = std::exchange(events.dropping, 0);
}

void remember_contacts(ContactHistory& history, const Events& events, float seconds) {
    history.clock += seconds;
    for (const Event& event : events.slots.first(events.published)) {
        if (is_contact(event))
            history.ring[history.count++ % ContactHistory::capacity] = {event, history.clock};
    }
}

}  // namespace wreck
