// The calls that a game's rules make: doors, health, tyres, holes and rays.
#include <wreck/rays.h>

#include "runtime/api/limits.hpp"
#include "runtime/deform/ray_cast.hpp"
#include "runtime/parts/doors.hpp"
#include "runtime/parts/latches.hpp"
#include "runtime/state/calls.hpp"

using namespace wreck;
using namespace wreck::api;
using namespace wreck::state;

namespace {

wreck_result handle(wreck_vehicle* vehicle, uint32_t part, Hand hand, float angle, float speed) {
    WRECK_TRY(check_pointers(vehicle));
    WRECK_TRY(check_index(part, vehicle->parts.size()));
    WRECK_TRY(check_range(angle, -Handling::widest, Handling::widest));
    WRECK_TRY(check_range(speed, 0, Handling::fastest));
    WRECK_TRY(check_master(vehicle));
    if (hand != Hand::closing && is_lean(vehicle->body)) return WRECK_ERROR_NOT_AVAILABLE;
    return handle_part(vehicle->body, vehicle->parts, part, {hand, flush(angle), flush(speed)})
               ? WRECK_OK
               : WRECK_ERROR_WRONG_STATE;
}

}  // namespace

wreck_result wreck_vehicle_hold_part(wreck_vehicle* vehicle, uint32_t part, float angle,
                                     float speed) {
    WRECK_TRY(handle(vehicle, part, Hand::held, angle, speed));
    return recorded(*vehicle, Call::hold_part, std::array{angle, speed}, part);
}

wreck_result wreck_vehicle_release_part(wreck_vehicle* vehicle, uint32_t part) {
    WRECK_TRY(handle(vehicle, part, Hand::free, 0, 0));
    return recorded(*vehicle, Call::release_part, uint32_t{0}, part);
}

wreck_result wreck_vehicle_latch_part(wreck_vehicle* vehicle, uint32_t part, float speed) {
    WRECK_TRY(handle(vehicle, part, Hand::closing, 0, speed));
    return recorded(*vehicle, Call::latch_part, speed, part);
}

wreck_result wreck_vehicle_set_health(wreck_vehicle* vehicle, uint32_t component, float health) {
    WRECK_TRY(check_pointers(vehicle));
    WRECK_TRY(check_index(component, format::component_count));
    WRECK_TRY(check_range(health, 0, 1));
    WRECK_TRY(check_master(vehicle));
    if (vehicle->body.asset->car.unpowered != 0) return WRECK_ERROR_NOT_AVAILABLE;
    set_component_health(vehicle->body, vehicle->powertrain, component, flush(health));
    return recorded(*vehicle, Call::set_health, health, component);
}

wreck_result wreck_vehicle_set_tyre(wreck_vehicle* vehicle, uint32_t wheel, uint32_t condition) {
    WRECK_TRY(check_pointers(vehicle));
    const std::span<const uint32_t> wheels = vehicle->body.asset->wheels;
    WRECK_TRY(check_index(wheel, wheels.size()));
    if (condition != WRECK_INTACT && condition != WRECK_BROKEN) return WRECK_ERROR_OUT_OF_RANGE;
    WRECK_TRY(check_master(vehicle));
    if (!set_tyre(vehicle->body, vehicle->parts, wheels[wheel], condition))
        return WRECK_ERROR_WRONG_STATE;
    return recorded(*vehicle, Call::set_tyre, condition, wheel);
}

wreck_result wreck_vehicle_read_holes(const wreck_vehicle* vehicle, uint32_t part,
                                      wreck_hole* holes, size_t capacity, size_t stride,
                                      uint32_t* count) {
    WRECK_TRY(check_pointers(vehicle));
    WRECK_TRY(check_index(part, vehicle->parts.size()));
    const Asset& asset = *vehicle->body.asset;
    const Holes& own = holes_of(vehicle->body, vehicle->parts, part);
    const auto convert = [&asset](uint64_t packed) {
        const Hole hole = unpack_hole(asset.car, packed);
        return wreck_hole{asset.space.vector_out(hole.rest), hole.radius * asset.space.unit,
                          asset.space.direction_out(hole.axis),
                          asset.car.grid.cell * asset.space.unit};
    };
    return read_list(std::span(own).first(count_of(own)), holes, capacity, stride, count, convert);
}

wreck_result wreck_vehicle_cast_ray(const wreck_vehicle* vehicle, const wreck_ray* ray,
                                    size_t ray_size, wreck_ray_hit* hit, size_t hit_size) {
    WRECK_TRY(check_pointers(vehicle));
    wreck_ray host{};
    WRECK_TRY(read_struct(ray, ray_size, host));
    const Asset& asset = *vehicle->body.asset;
    const Space& space = asset.space;
    Vec3 origin;
    Vec3 direction;
    WRECK_TRY(read_vector(space, host.origin, max_length, origin));
    WRECK_TRY(read_direction(space, host.direction, direction));
    WRECK_TRY(check_range(host.length, 0, Bounds::huge));
    WRECK_TRY(check_index(host.lod, std::max(asset.lod_count, 1U)));
    WRECK_TRY(check_index(host.carrier, vehicle->parts.size()));
    if (vehicle->parts[host.carrier].carrier != host.carrier) return WRECK_ERROR_WRONG_STATE;
    const Ray own(origin, direction);
    const RayHit found =
        cast_ray(vehicle->body, vehicle->parts, own,
                 host.length > 0 ? host.length / space.unit : Bounds::huge, host.lod, host.carrier);
    if (found.part == WRECK_NONE) return write_struct({.part = WRECK_NONE}, hit, hit_size);
    return write_struct({found.part, found.material, found.first_index, found.distance * space.unit,
                         space.vector_out(own.at(found.distance)),
                         space.direction_out(found.normal), space.vector_out(found.rest)},
                        hit, hit_size);
}

wreck_result wreck_vehicle_find_rest_point(const wreck_vehicle* vehicle, uint32_t part,
                                           const wreck_vec3* point, wreck_vec3* rest) {
    WRECK_TRY(check_pointers(vehicle, point, rest));
    WRECK_TRY(check_index(part, vehicle->parts.size()));
    const Space& space = vehicle->body.asset->space;
    Vec3 own;
    WRECK_TRY(read_vector(space, *point, max_length, own));
    *rest = space.vector_out(rest_point_of(vehicle->body, vehicle->parts, part, own));
    return WRECK_OK;
}
