#include "runtime/effects/events.hpp"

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

void add_event(Events& events, const Event& event) {
    if (events.count == events.slots.size()) {
        ++events.dropping;
        size_t after = events.count;
        while (after > events.published && !is_noise(events.slots[after - 1])) --after;
        if (is_noise(event) || after == events.published) return;
        erase(events, after - 1, 1);
    }
    events.slots[events.count++] = event;
}

void retire_events(Events& events) {
    if (events.published > 0) erase(events, 0, std::exchange(events.published, 0));
}

void publish_events(Events& events) {
    events.published = events.count;
    events.dropped = std::exchange(events.dropping, 0);
}

void echo_events(Vehicle& v, float seconds) {
    Echoes& echoes = v.echoes;
    echoes.clock += seconds;
    for (const Event& event : v.events.slots.first(v.events.published)) {
        if (is_contact(event))
            echoes.ring[echoes.count++ % Echoes::capacity] = {event, echoes.clock};
    }
}

}  // namespace wreck
