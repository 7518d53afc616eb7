#include "runtime/impact/queue.hpp"

#include <cstring>

namespace wreck {
namespace {

constexpr float resting_worth_m_s = 0.1F;  // so that of two at rest, the heavier is the stronger

// About twice the energy that it could give.
float strength(const Contact& contact, float mass) {
    if (!may_drop(contact)) return Bounds::huge;
    const float speed = std::max(0.0F, dot(contact.velocity, contact.normal)) + resting_worth_m_s;
    if (contact.cause == Cause::impulse) return contact.impulse * speed;
    return square(speed) / (1 / mass + (contact.other_mass > 0 ? 1 / contact.other_mass : 0));
}

}  // namespace

bool has_room(const ContactQueue& queue, size_t count) {
    const size_t free = queue.slots.size() - queue.count;
    return count <= free || count - free <= static_cast<size_t>(std::ranges::count_if(
                                                queue.slots.first(queue.count), may_drop));
}

void add_to_queue(ContactQueue& queue, const Contact& contact, float mass) {
    if (queue.count < queue.slots.size()) {
        queue.slots[queue.count++] = contact;
        return;
    }
    // A total order, so that the strongest few are the same set however they arrive.
    const auto is_weaker = [mass](const Contact& a, const Contact& b) {
        const float first = strength(a, mass);
        const float second = strength(b, mass);
        return first != second ? first < second : std::memcmp(&a, &b, sizeof a) < 0;
    };
    const auto weakest = std::ranges::min_element(queue.slots, is_weaker);
    if (weakest != queue.slots.end() && is_weaker(*weakest, contact)) *weakest = contact;
}

}  // namespace wreck
