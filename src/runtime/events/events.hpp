// The queue of events. Those raised between two updates wait for the next.
#pragma once

#include "runtime/asset/asset.hpp"
#include "runtime/base/bits.hpp"

namespace wreck {

enum class Cause : uint8_t { impulse, approach, explosion, bullet };

struct Event {
    uint32_t type : 16 = 0, part : 16 = 0;
    Vec3 point, direction;
    float value = 0;
    uint32_t index = 0;
    uint32_t surface = 0;  // for the emitters, as are the cause and the speed
    uint64_t other = 0;
    Cause cause = Cause::impulse;
    float speed = 0;
};

struct Events {
    std::span<Event> slots;  // `limit`, and a reserve for those that the host's own calls raise
    size_t limit = 0;        // in one update
    bool updating = false;
    size_t count = 0;
    size_t published = 0;  // the last update's; any after them wait for the next
    uint32_t dropped = 0, dropping = 0;
};

// A ring buffer of the latest hits and scrapes, for the senders: they run less often than updates.
struct ContactHistory {
    static constexpr size_t capacity = 64;
    struct Entry {
        Event event;
        double time = 0;
    };
    std::span<Entry> ring;  // the nth is at n % capacity
    uint32_t count = 0;
    double clock = 0;  // s
};

inline void transfer_part_index(Bits& io, uint32_t& part, const Asset& asset) {
    io.number(part, static_cast<uint32_t>(asset.parts.size() - 1));
}

void transfer(Bits& io, Event& event, const Asset& asset);

void lay_out_events(Events& events, const Asset& asset, size_t limit, Arena& arena);

void add_event(Events& events, const Event& event);

// At the start and the end of an update.
void retire_events(Events& events);
void publish_events(Events& events);
void remember_contacts(ContactHistory& history, const Events& events, float seconds);

// Those raised since the last update.
inline std::span<const Event> waiting_events(const Events& events) {
    return events.slots.first(events.count).subspan(events.published);
}

inline bool is_contact(const Event& event) {
    return event.type == WRECK_EVENT_IMPACT || event.type == WRECK_EVENT_SCRAPE;
}

}  // namespace wreck
