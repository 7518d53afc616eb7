// The queue of events. Those raised between two updates wait for the next.
#pragma once

#include "runtime/vehicle/vehicle.hpp"

namespace wreck {

void add_event(Events& events, const Event& event);

// At the start and the end of an update.
void retire_events(Events& events);
void publish_events(Events& events);
void echo_events(Vehicle& vehicle, float seconds);

// Those raised since the last update.
inline std::span<const Event> waiting_events(const Events& events) {
    return events.slots.first(events.count).subspan(events.published);
}

inline bool is_contact(const Event& event) {
    return event.type == WRECK_EVENT_IMPACT || event.type == WRECK_EVENT_SCRAPE;
}

}  // namespace wreck
