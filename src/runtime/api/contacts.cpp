#include "runtime/api/limits.hpp"
#include "runtime/state/calls.hpp"
#include "runtime/vehicle/vehicle.hpp"

using namespace wreck;
using namespace wreck::api;
using namespace wreck::state;

namespace {

// Only the fields that its shape uses, so that stale ones can neither fail nor reorder a contact.
wreck_result read_striker(const Space& space, const wreck_striker& host, Striker& ours) {
    ours.shape = host.shape;
    switch (host.shape) {
        case WRECK_STRIKER_POINTS:
        case WRECK_STRIKER_PLANE: return WRECK_OK;
        case WRECK_STRIKER_CYLINDER:
            WRECK_TRY(read_direction(space, host.axis, ours.axis));
            [[fallthrough]];
        case WRECK_STRIKER_SPHERE:
            return read_scalar(space, host.radius, 0, max_length, ours.radius);
        case WRECK_STRIKER_BOX: {
            WRECK_TRY(read_pose(space, host.pose, max_length, ours.pose));
            WRECK_TRY(read_vector(space, host.half_extents, max_length, ours.half_extents));
            ours.half_extents = abs(ours.half_extents);
            return WRECK_OK;
        }
        default: return WRECK_ERROR_OUT_OF_RANGE;
    }
}

wreck_result read_contact(const Asset& asset, const wreck_contact& host, Contact& ours) {
    const Space& space = asset.space;
    ours = {.other = host.other,
            .other_softness = flush(host.other_softness),
            .surface = host.surface == WRECK_SURFACE_UNKNOWN ? uint32_t{WRECK_SURFACE_PAINT}
                                                             : host.surface,
            .other_surface = host.other_surface};
    WRECK_TRY(read_vector(space, host.point, max_length, ours.point));
    WRECK_TRY(read_direction(space, host.normal, ours.normal));
    WRECK_TRY(read_vector(space, host.velocity, max_speed, ours.velocity));
    WRECK_TRY(read_scalar(space, host.impulse, 0, max_impulse, ours.impulse));
    WRECK_TRY(read_scalar(space, host.closing_speed_after, -max_speed, max_speed,
                          ours.closing_speed_after));
    WRECK_TRY(check_range(host.other_mass, 0, max_mass));
    WRECK_TRY(check_range(host.other_softness, 0, 1000));
    WRECK_TRY(check_index(host.part, asset.parts.size()));
    ours.part = static_cast<uint16_t>(host.part);
    if (host.flags >= 2 * WRECK_CONTACT_MAY_DROP) return WRECK_ERROR_OUT_OF_RANGE;
    ours.flags = host.flags & (WRECK_CONTACT_RIDE_DOWN | WRECK_CONTACT_MAY_DROP);
    ours.other_mass = host.other_mass > 0 ? std::max(host.other_mass, 1e-9F) : 0;
    if ((host.flags & WRECK_CONTACT_BEFORE_SOLVER) != 0) {
        ours.cause = Cause::approach;
        ours.impulse = 0;
        if ((host.flags & WRECK_CONTACT_RIDE_DOWN) == 0) ours.closing_speed_after = 0;
    }
    return read_striker(space, host.striker, ours.striker);
}

wreck_result enqueue(Vehicle& vehicle, Contact contact, float energy) {
    WRECK_TRY(check_range(energy, 0, max_energy));
    if (!has_room(vehicle.contacts, 1)) return WRECK_ERROR_FULL;
    contact.energy = flush(energy);
    contact.surface = WRECK_SURFACE_PAINT;
    contact.other_surface = WRECK_SURFACE_METAL;
    contact.striker.shape = WRECK_STRIKER_SPHERE;
    add_to_queue(vehicle.contacts, contact, vehicle.body.mass);
    return WRECK_OK;
}

}  // namespace

wreck_result wreck_vehicle_add_contacts(wreck_vehicle* vehicle, const wreck_contact* contacts,
                                        size_t count, size_t stride) {
    WRECK_TRY(check_pointers(vehicle));
    WRECK_TRY(check_size<wreck_contact>(stride));
    if (count == 0) return WRECK_OK;
    WRECK_TRY(check_pointers(contacts));
    const auto for_each = [&](auto use) -> wreck_result {
        for (size_t i = 0; i < count; ++i) {
            wreck_contact host{};
            Contact ours;
            WRECK_TRY(read_struct(element(contacts, i, stride), stride, host));
            WRECK_TRY(read_contact(*vehicle->body.asset, host, ours));
            if ((host.flags & WRECK_CONTACT_OWN_DEBRIS) == 0) use(ours);
        }
        return WRECK_OK;
    };
    // They are read into the free slots, and a second time only if those are too few.
    ContactQueue& queue = vehicle->contacts;
    size_t total = queue.count;
    size_t kept = 0;
    WRECK_TRY(for_each([&](const Contact& contact) {
        if (total < queue.slots.size()) queue.slots[total] = contact;
        ++total;
        kept += may_drop(contact) ? 0 : 1;
    }));
    if (total <= queue.slots.size()) {
        queue.count = total;
    } else {
        if (!has_room(queue, kept)) return WRECK_ERROR_FULL;
        for_each([&](const Contact& contact) { add_to_queue(queue, contact, vehicle->body.mass); });
    }
    if (vehicle->recorder != nullptr) {
        const auto size = static_cast<uint16_t>(std::min(stride, sizeof *contacts));
        record(*vehicle->recorder, {Call::add_contact, size, 0}, contacts, count, stride);
    }
    return WRECK_OK;
}

wreck_result wreck_vehicle_read_pushes(const wreck_vehicle* vehicle, wreck_push* pushes,
                                       size_t capacity, size_t stride, uint32_t* count) {
    WRECK_TRY(check_pointers(vehicle));
    const Space& space = vehicle->body.asset->space;
    const auto convert = [&space](const Push& push) {
        return wreck_push{push.other, space.vector_out(push.point), space.vector_out(push.impulse),
                          space.spin_out(push.spin), space.vector_out(push.shift)};
    };
    return read_list(vehicle->pushes.all(), pushes, capacity, stride, count, convert);
}

wreck_result wreck_vehicle_add_explosion(wreck_vehicle* vehicle, const wreck_explosion* explosion,
                                         size_t size) {
    WRECK_TRY(check_pointers(vehicle));
    wreck_explosion host{};
    WRECK_TRY(read_struct(explosion, size, host));
    const Space& space = vehicle->body.asset->space;
    Contact ours{.normal = {0, 1, 0}, .cause = Cause::explosion};
    WRECK_TRY(read_vector(space, host.center, max_length, ours.point));
    WRECK_TRY(read_scalar(space, host.radius, 0, max_length, ours.striker.radius));
    WRECK_TRY(enqueue(*vehicle, ours, host.energy));
    return recorded(*vehicle, Call::add_explosion, host);
}

wreck_result wreck_vehicle_add_bullet(wreck_vehicle* vehicle, const wreck_bullet* bullet,
                                      size_t size) {
    WRECK_TRY(check_pointers(vehicle));
    wreck_bullet host{};
    WRECK_TRY(read_struct(bullet, size, host));
    const Space& space = vehicle->body.asset->space;
    Contact ours{.cause = Cause::bullet};
    WRECK_TRY(read_vector(space, host.point, max_length, ours.point));
    WRECK_TRY(read_direction(space, host.direction, ours.normal));
    WRECK_TRY(enqueue(*vehicle, ours, host.energy));
    return recorded(*vehicle, Call::add_bullet, host);
}
