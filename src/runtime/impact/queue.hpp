// The contacts that wait for the next update, and which of them go when there are too many.
#pragma once

#include "runtime/impact/contact.hpp"

namespace wreck {

struct ContactQueue {
    std::span<Contact> slots;
    size_t count = 0;
};

inline bool may_drop(const Contact& contact) {
    return (contact.flags & WRECK_CONTACT_MAY_DROP) != 0;
}

// True if this many more that may not be dropped would fit.
bool has_room(const ContactQueue& queue, size_t count);

// A full queue loses its weakest, which may be this one. There must be room for one that may not be
// dropped. `mass` is the vehicle's.
void add_to_queue(ContactQueue& queue, const Contact& contact, float mass);

}  // namespace wreck
