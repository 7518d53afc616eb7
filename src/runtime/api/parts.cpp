#include "runtime/api/limits.hpp"
#include "runtime/api/part_state.hpp"
#include "runtime/parts/doors.hpp"
#include "runtime/parts/health.hpp"
#include "runtime/parts/latches.hpp"
#include "runtime/parts/mass.hpp"
#include "runtime/parts/pose.hpp"
#include "runtime/state/calls.hpp"

using namespace wreck;
using namespace wreck::api;
using namespace wreck::state;

namespace {

wreck_result check_part(const wreck_vehicle* vehicle, uint32_t part) {
    WRECK_TRY(check_pointers(vehicle));
    return check_index(part, vehicle->parts.size());
}

wreck_result allowed(bool done) { return done ? WRECK_OK : WRECK_ERROR_WRONG_STATE; }

}  // namespace

wreck_result wreck_motion_defaults(const wreck_asset* asset, wreck_motion* motion, size_t size) {
    WRECK_TRY(check_pointers(asset));
    return write_defaults({.gravity = asset->space.vector_out(Motion{}.gravity)}, motion, size);
}

wreck_result wreck_vehicle_set_motion(wreck_vehicle* vehicle, const wreck_motion* motion) {
    WRECK_TRY(check_pointers(vehicle, motion));
    wreck_motion host{};
    WRECK_TRY(read_settings(motion, host));
    const Space& space = vehicle->body.asset->space;
    Motion ours{.spin = flush(space.spin_in(host.angular_velocity))};
    WRECK_TRY(check_range(ours.spin, max_spin));
    WRECK_TRY(read_vector(space, host.velocity, max_speed, ours.velocity));
    WRECK_TRY(read_vector(space, host.acceleration, max_acceleration, ours.acceleration));
    WRECK_TRY(read_vector(space, host.gravity, max_acceleration, ours.gravity));
    WRECK_TRY(read_vector(space, host.wind, max_speed, ours.wind));
    vehicle->body.motion = ours;
    return recorded(*vehicle, Call::set_motion, host);
}

wreck_result wreck_vehicle_get_part(const wreck_vehicle* vehicle, uint32_t part,
                                    wreck_part_state* state, size_t size) {
    WRECK_TRY(check_part(vehicle, part));
    const auto pose = [&] {
        return vehicle->body.asset->space.pose_out(part_pose(vehicle->body, vehicle->parts, part));
    };
    return write_struct(state_of(*vehicle, part, pose), state, size);
}

wreck_result wreck_vehicle_get_joint(const wreck_vehicle* vehicle, uint32_t part,
                                     wreck_joint* joint, size_t size) {
    WRECK_TRY(check_part(vehicle, part));
    const Space& space = vehicle->body.asset->space;
    const Joint own = joint_of(vehicle->body, vehicle->parts, part);
    const format::Joint& record = vehicle->body.asset->parts[part].joint;
    const bool rigid = vehicle->body.asset->parts[part].rigid != 0;
    const Pose carried = rigid ? carried_pose(vehicle->body, vehicle->parts, part) : Pose{};
    return write_struct({own.type, space.vector_out(carried * (own.anchor + own.shift)),
                         space.spin_out(rotate(carried.rotation, own.axis)), own.min_angle,
                         own.max_angle, record.restitution, record.damping},
                        joint, size);
}

wreck_result wreck_vehicle_host_joint(wreck_vehicle* vehicle, uint32_t part, uint32_t hosted) {
    WRECK_TRY(check_part(vehicle, part));
    if (hosted > 1) return WRECK_ERROR_OUT_OF_RANGE;
    if (vehicle->parts[part].swing.hosted == (hosted == 1)) return WRECK_OK;
    host_joint(vehicle->body, vehicle->parts, part, hosted == 1);
    return recorded(*vehicle, Call::host_joint, hosted, part);
}

wreck_result wreck_vehicle_get_body(const wreck_vehicle* vehicle, uint32_t part, wreck_body* body,
                                    size_t size) {
    WRECK_TRY(check_part(vehicle, part));
    const PartState& state = vehicle->parts[part];
    if (state.carrier != 0 && state.carrier != part) return WRECK_ERROR_WRONG_STATE;
    const Space& space = vehicle->body.asset->space;
    const Departure motion =
        state.carrier != 0 ? state.departure : motion_of(vehicle->body, vehicle->parts, part);
    const MassProperties mass = mass_of(vehicle->body, vehicle->parts, part);
    wreck_body own{space.pose_out(motion.pose), space.vector_out(motion.velocity),
                   space.spin_out(motion.spin), space.vector_out(mass.center), mass.mass};
    for (size_t row = 0; row < 3; ++row) {
        for (size_t column = 0; column < 3; ++column) {
            own.inertia[3 * space.axis[row] + space.axis[column]] =
                mass.inertia[row][column] * space.sign[row] * space.sign[column] *
                square(space.unit);
        }
    }
    return write_struct(own, body, size);
}

wreck_result wreck_vehicle_set_attachment(wreck_vehicle* vehicle, uint32_t part,
                                          uint32_t attachment) {
    WRECK_TRY(check_part(vehicle, part));
    if (attachment > WRECK_DETACHED) return WRECK_ERROR_OUT_OF_RANGE;
    WRECK_TRY(check_master(vehicle));
    if (attachment != WRECK_ATTACHED && is_lean(vehicle->body)) return WRECK_ERROR_NOT_AVAILABLE;
    WRECK_TRY(allowed(attachment == vehicle->parts[part].attachment ||
                      force_attachment(vehicle->body, vehicle->parts, part, attachment)));
    return recorded(*vehicle, Call::set_attachment, attachment, part);
}

wreck_result wreck_vehicle_set_condition(wreck_vehicle* vehicle, uint32_t part,
                                         uint32_t condition) {
    WRECK_TRY(check_part(vehicle, part));
    if (condition > WRECK_BROKEN) return WRECK_ERROR_OUT_OF_RANGE;
    WRECK_TRY(check_master(vehicle));
    WRECK_TRY(allowed(condition == vehicle->parts[part].condition ||
                      force_condition(vehicle->body, vehicle->parts, part, condition)));
    return recorded(*vehicle, Call::set_condition, condition, part);
}

wreck_result wreck_vehicle_repair_part(wreck_vehicle* vehicle, uint32_t part) {
    WRECK_TRY(check_part(vehicle, part));
    WRECK_TRY(check_master(vehicle));
    WRECK_TRY(allowed(repair_part(*vehicle, part)));
    return recorded(*vehicle, Call::repair_part, uint32_t{0}, part);
}

wreck_result wreck_vehicle_get_point(const wreck_vehicle* vehicle, uint32_t index,
                                     wreck_point* point, size_t size) {
    WRECK_TRY(check_pointers(vehicle));
    const Asset& asset = *vehicle->body.asset;
    WRECK_TRY(check_index(index, asset.points.size()));
    const format::Point& record = asset.points[index];
    const Placed placed = place_point(vehicle->body, vehicle->parts, index);
    return write_struct(
        {&asset.names[record.name], record.part, asset.space.vector_out(placed.position),
         asset.space.direction_out(placed.direction)},
        point, size);
}

wreck_result wreck_vehicle_get_wheel(const wreck_vehicle* vehicle, uint32_t wheel,
                                     wreck_wheel_state* state, size_t size) {
    WRECK_TRY(check_pointers(vehicle));
    const Asset& asset = *vehicle->body.asset;
    WRECK_TRY(check_index(wheel, asset.wheels.size()));
    const uint32_t part = asset.wheels[wheel];
    const PartState& own = vehicle->parts[part];
    const Bounds& tyre = asset.parts[part].bounds;
    const float radius = tyre.size().y / 2 * asset.space.unit;
    const Hub bend = hub_of(vehicle->body, vehicle->parts, part);
    return write_struct(
        {.part = part,
         .attachment = own.carrier != 0 ? uint32_t{WRECK_DETACHED} : own.attachment,
         .condition = own.condition,
         .health = wheel_health(vehicle->body, vehicle->parts, part),
         .center = asset.space.vector_out(tyre.center()),
         .offset = asset.space.vector_out(carry_of(vehicle->body, vehicle->parts, part).offset),
         .width = tyre.size().x * asset.space.unit,
         .radius = radius,
         .rolling_radius = radius * rolling_share(own),
         .camber = bend.camber,
         .toe = bend.toe,
         .wobble = bend.wobble},
        state, size);
}

wreck_result wreck_vehicle_pose_wheel(const wreck_vehicle* vehicle, uint32_t wheel,
                                      const wreck_wheel_motion* motion, size_t size,
                                      wreck_transform* pose) {
    WRECK_TRY(check_pointers(vehicle, pose));
    const Asset& asset = *vehicle->body.asset;
    WRECK_TRY(check_index(wheel, asset.wheels.size()));
    wreck_wheel_motion own{};
    WRECK_TRY(read_struct(motion, size, own));
    WRECK_TRY(check_range(own.steering, -pi, pi));
    WRECK_TRY(check_range(own.spin, -1e9F, 1e9F));
    WRECK_TRY(read_scalar(asset.space, own.suspension, -max_length, max_length, own.suspension));
    *pose =
        asset.space.pose_out(wheel_pose(vehicle->body, vehicle->parts, asset.wheels[wheel], own));
    return WRECK_OK;
}

wreck_result wreck_vehicle_get_health(const wreck_vehicle* vehicle, wreck_health* health,
                                      size_t size) {
    WRECK_TRY(check_pointers(vehicle));
    wreck_health own{component_health(vehicle->powertrain, WRECK_COMPONENT_ENGINE),
                     component_health(vehicle->powertrain, WRECK_COMPONENT_RADIATOR),
                     component_health(vehicle->powertrain, WRECK_COMPONENT_GEARBOX),
                     component_health(vehicle->powertrain, WRECK_COMPONENT_STEERING),
                     vehicle->powertrain.heat,
                     vehicle->powertrain.fire};
    for (size_t zone = 0; zone < format::zone_count; ++zone) {
        own.zones[zone] = zone_damage(vehicle->body, vehicle->parts, zone);
    }
    own.total_damage = total_damage(own.zones);
    return write_struct(own, health, size);
}
