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
            const Quat q = space.pose_in(host.pose).rotation;
            WRECK_TRY(check_range(Vec3{q.x, q.y, q.z}, 2));
            WRECK_TRY(check_range(q.w, -2, 2));
            ours.pose.rotation = normalize(Quat{flush(q.x), flush(q.y), flush(q.z), flush(q.w)});
            WRECK_TRY(read_vector(space, host.pose.position, max_length, ours.pose.position));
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
            .part = host.part,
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
    if (host.flags > (WRECK_CONTACT_BEFORE_SOLVER | WRECK_CONTACT_OWN_DEBRIS)) {
        return WRECK_ERROR_OUT_OF_RANGE;
    }
    if ((host.flags & WRECK_CONTACT_BEFORE_SOLVER) != 0) {
        ours.cause = Cause::approach;
        ours.other_mass = host.other_mass > 0 ? std::max(host.other_mass, 1e-9F) : 0;
        ours.impulse = ours.closing_speed_after = 0;
    }
    return read_striker(space, host.striker, ours.striker);
}

wreck_result enqueue(Vehicle& vehicle, Contact contact, float energy) {
    WRECK_TRY(check_range(energy, 0, max_energy));
    if (vehicle.contacts.count == vehicle.contacts.slots.size()) return WRECK_ERROR_FULL;
    contact.energy = flush(energy);
    contact.surface = WRECK_SURFACE_PAINT;
    contact.other_surface = WRECK_SURFACE_METAL;
    contact.striker.shape = WRECK_STRIKER_SPHERE;
    vehicle.contacts.slots[vehicle.contacts.count++] = contact;
    return WRECK_OK;
}

}  // namespace

wreck_result wreck_vehicle_add_contacts(wreck_vehicle* vehicle, const wreck_contact* contacts,
                                        size_t count, size_t stride) {
    WRECK_TRY(check_pointers(vehicle));
    WRECK_TRY(check_size<wreck_contact>(stride));
    if (count == 0) return WRECK_OK;
    WRECK_TRY(check_pointers(contacts));
    size_t queued = vehicle->contacts.count;
    for (size_t i = 0; i < count; ++i) {
        wreck_contact host{};
        Contact ours;
        WRECK_TRY(read_struct(element(contacts, i, stride), stride, host));
        WRECK_TRY(read_contact(*vehicle->body.asset, host, ours));
        if ((host.flags & WRECK_CONTACT_OWN_DEBRIS) != 0) continue;
        if (queued == vehicle->contacts.slots.size()) return WRECK_ERROR_FULL;
        vehicle->contacts.slots[queued++] = ours;
    }
    vehicle->contacts.count = queued;
    if (vehicle->recorder != nullptr) {
        const auto size = static_cast<uint16_t>(std::min(stride, sizeof *contacts));
        record(*vehicle->recorder, {Call::add_contact, size, 0}, contacts, count, stride);
    }
    return WRECK_OK;
}

wreck_result wreck_vehicle_add_explosion(wreck_vehicle* vehicle, const wreck_explosion* explosion,
                                         size_t size) {
    WRECK_TRY(check_pointers(vehicle));
    wreck_explosion host{};
    WRECK_TRY(read_struct(explosion, size, host));
    const Space& space = vehicle->body.asset->space;
    Contact ours{.cause = Cause::explosion, .normal = {0, 1, 0}};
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
