#include "runtime/api/limits.hpp"
#include "runtime/state/calls.hpp"

using namespace wreck;
using namespace wreck::api;
using namespace wreck::state;

wreck_result wreck_vehicle_read_events(const wreck_vehicle* vehicle, wreck_event* events,
                                       size_t capacity, size_t stride, uint32_t* count,
                                       uint32_t* dropped) {
    WRECK_TRY(check_pointers(vehicle));
    const Space& space = vehicle->body.asset->space;
    const auto convert = [&space](const Event& e) {
        return wreck_event{e.other,
                           e.type,
                           e.part,
                           e.index,
                           e.value,
                           space.vector_out(e.point),
                           space.direction_out(e.direction)};
    };
    const Events& own = vehicle->body.events;
    WRECK_TRY(read_list(own.slots.first(own.published), events, capacity, stride, count, convert));
    if (dropped != nullptr) *dropped = own.dropped;
    return WRECK_OK;
}

wreck_result wreck_vehicle_read_emitters(const wreck_vehicle* vehicle, wreck_emitter* emitters,
                                         size_t capacity, size_t stride, uint32_t* count,
                                         uint32_t* dropped) {
    WRECK_TRY(check_pointers(vehicle));
    const Space& space = vehicle->body.asset->space;
    const auto convert = [&space](wreck_emitter e) {
        e.position = space.vector_out(from_c(e.position));
        e.direction = space.direction_out(from_c(e.direction));
        e.inherited_velocity = space.vector_out(from_c(e.inherited_velocity));
        for (float* length : {&e.radius, &e.speed, &e.particle_size}) *length *= space.unit;
        return e;
    };
    const Emitters& own = vehicle->emitters;
    WRECK_TRY(read_list(own.slots.first(own.count), emitters, capacity, stride, count, convert));
    if (dropped != nullptr) *dropped = own.dropped;
    return WRECK_OK;
}

wreck_result wreck_vehicle_set_engine(wreck_vehicle* vehicle, const wreck_engine* engine,
                                      size_t size) {
    WRECK_TRY(check_pointers(vehicle));
    wreck_engine own{};
    WRECK_TRY(read_struct(engine, size, own));
    WRECK_TRY(check_range(own.rpm, 0, 1e5F));
    WRECK_TRY(check_range(own.throttle, 0, 1));
    WRECK_TRY(check_range(own.nitro, 0, 1));
    vehicle->body.engine = {flush(own.rpm), flush(own.throttle), flush(own.nitro)};
    return recorded(*vehicle, Call::set_engine, own);
}

wreck_result wreck_vehicle_set_wheel_contact(wreck_vehicle* vehicle, uint32_t wheel,
                                             const wreck_wheel_contact* contact, size_t size) {
    WRECK_TRY(check_pointers(vehicle));
    WRECK_TRY(check_index(wheel, vehicle->body.wheel_contacts.size()));
    wreck_wheel_contact host{};
    WRECK_TRY(read_struct(contact, size, host));
    wreck_wheel_contact own = host;
    const Space& space = vehicle->body.asset->space;
    WRECK_TRY(read_scalar(space, own.speed, -max_speed, max_speed, own.speed));
    WRECK_TRY(read_scalar(space, own.slip_speed, -max_speed, max_speed, own.slip_speed));
    WRECK_TRY(check_range(own.spin_angle, -1e9F, 1e9F));
    own.spin_angle = flush(own.spin_angle);
    vehicle->body.wheel_contacts[wheel] = own;
    return recorded(*vehicle, Call::set_wheel_contact, host, wheel);
}

wreck_result wreck_vehicle_set_fire(wreck_vehicle* vehicle, float fire) {
    WRECK_TRY(check_master(vehicle));
    WRECK_TRY(check_range(fire, 0, 1));
    set_fire(vehicle->body, vehicle->powertrain, flush(fire));
    return recorded(*vehicle, Call::set_fire, fire);
}
