// Stepping a wreck_drive, and reading the results.
#include "runtime/drive/drive.hpp"

#include <wreck/drive.h>

#include "runtime/api/drive_limits.hpp"
#include "runtime/base/functions.hpp"
#include "runtime/drive/steering.hpp"

using namespace wreck;
using namespace wreck::api;
using namespace wreck::drive;

namespace {

constexpr float max_hit_distance_m = 1000;

// The inertia is divided by its trace first, so that the determinant stays within a float's range.
wreck_result invert_inertia(Chassis& chassis) {
    const float trace = chassis.inertia[0].x + chassis.inertia[1].y + chassis.inertia[2].z;
    WRECK_TRY(check_range(trace / chassis.mass, 1e-6F, 1e6F));
    const Vec3 a = chassis.inertia[0] / trace;
    const Vec3 b = chassis.inertia[1] / trace;
    const Vec3 c = chassis.inertia[2] / trace;
    const float determinant = dot(a, cross(b, c));
    const float asymmetry = std::abs(a.y - b.x) + std::abs(a.z - c.x) + std::abs(b.z - c.y);
    WRECK_TRY(require(a.x > 0 && cross(a, b).z > 0 && determinant > 1e-9F && asymmetry < 1e-3F));
    const float scale = 1 / (determinant * trace);
    chassis.inverse_inertia = {cross(b, c) * scale, cross(c, a) * scale, cross(a, b) * scale};
    return WRECK_OK;
}

wreck_result read_chassis(const Space& space, const wreck_chassis* host, Chassis& chassis) {
    wreck_chassis given{};
    WRECK_TRY(read_settings(host, given));
    chassis.mass = given.mass;
    chassis.center_of_mass = space.vector_in(given.center_of_mass);
    chassis.velocity = space.vector_in(given.velocity);
    chassis.angular_velocity = space.spin_in(given.angular_velocity);
    chassis.gravity = space.vector_in(given.gravity);
    WRECK_TRY(check_range(chassis.mass, 0.01F, 1e6F));
    WRECK_TRY(check_range(chassis.center_of_mass, max_length_m));
    WRECK_TRY(check_range(chassis.velocity, max_speed_m_s));
    WRECK_TRY(check_range(chassis.angular_velocity, 1000));
    WRECK_TRY(check_range(chassis.gravity, 1000));
    for (size_t i = 0; i < 3; ++i) {
        const float* row = &given.inertia[3 * space.axis[i]];
        chassis.inertia[i] = space.vector_in({row[0], row[1], row[2]}) * space.sign[i] / space.unit;
        WRECK_TRY(check_range(chassis.inertia[i], 1e12F));
    }
    return invert_inertia(chassis);
}

wreck_result read_hit(const Space& space, wreck_ground_hit& hit) {
    const Vec3 point = space.vector_in(hit.point);
    const Vec3 velocity = space.vector_in(hit.velocity);
    Vec3 normal = space.direction_in(hit.normal);
    WRECK_TRY(check_range(point, max_hit_distance_m));
    WRECK_TRY(check_range(velocity, max_speed_m_s));
    WRECK_TRY(check_direction(normal));
    hit = {hit.other, to_c(point), to_c(normal), to_c(velocity), hit.surface};
    return WRECK_OK;
}

struct HostGround {
    const Space& space;
    wreck_ground ground{};
};

wreck_result ask_host(const void* context, const wreck_wheel_cast& cast, Hits& hits) {
    const auto& [space, ground] = *static_cast<const HostGround*>(context);
    const wreck_wheel_cast request{cast.wheel,
                                   space.vector_out(from_c(cast.start)),
                                   space.direction_out(from_c(cast.direction)),
                                   cast.distance * space.unit,
                                   space.direction_out(from_c(cast.axle)),
                                   cast.radius * space.unit,
                                   cast.half_width * space.unit};
    const auto capacity = static_cast<uint32_t>(hits.found.size());
    hits.count =
        ground.cast(ground.context, &request, hits.found.data(), capacity, sizeof hits.found[0]);
    WRECK_TRY(require(hits.count <= capacity));
    for (uint32_t i = 0; i < hits.count; ++i) WRECK_TRY(read_hit(space, hits.found[i]));
    return WRECK_OK;
}

wreck_result read_damage(const Space& space, const wreck_wheel_state& s, WheelDamage& damage) {
    WRECK_TRY(require(s.attachment <= WRECK_DETACHED && s.condition <= WRECK_BROKEN));
    WRECK_TRY(check_range(s.radius, 1e-9F, 1e9F));
    damage = {.flat = s.condition == WRECK_BROKEN ? 1U : 0U,
              .lost = s.attachment == WRECK_DETACHED ? 1U : 0U,
              .offset = space.vector_in(s.offset),
              .radius_share = s.rolling_radius / s.radius,
              .camber = s.camber,
              .toe = s.toe,
              .wobble = s.wobble};
    return check(damage);
}

// The turn of a bent wheel on its hub, spin included.
Quat bent_rotation(const Wheel& wheel, const WheelState& state) {
    const WheelDamage& damage = state.damage;
    return from_axis_angle(up_axis, -side_of(wheel) * damage.toe) *
           from_axis_angle(forward_axis, -side_of(wheel) * damage.camber) *
           from_axis_angle(left_axis, state.spin_angle) * from_axis_angle(up_axis, damage.wobble);
}

}  // namespace

wreck_result wreck_drive_set_controls(wreck_drive* drive, const wreck_drive_controls* controls,
                                      size_t size) {
    WRECK_TRY(check_pointers(drive));
    wreck_drive_controls given{};
    WRECK_TRY(read_struct(controls, size, given));
    WRECK_TRY(check(given, drive->settings.gear_count));
    drive->state.controls = given;
    return WRECK_OK;
}

wreck_result wreck_chassis_defaults(const wreck_drive* drive, wreck_chassis* chassis, size_t size) {
    WRECK_TRY(check_pointers(drive));
    const Space& space = drive->space;
    return write_defaults(
        {.mass = drive->settings.mass,
         .center_of_mass = space.vector_out(from_c(drive->settings.center_of_mass)),
         .gravity = space.vector_out(up_axis * -gravity_m_s2)},
        chassis, size);
}

wreck_result wreck_ground_defaults(wreck_ground* ground, size_t size) {
    return write_defaults({.casts = WRECK_CAST_CYLINDERS}, ground, size);
}

wreck_result wreck_drive_step(wreck_drive* drive, const wreck_chassis* chassis,
                              const wreck_ground* ground, float seconds) {
    WRECK_TRY(check_pointers(drive, chassis, ground));
    WRECK_TRY(check_range(seconds, 1e-4F, 0.1F));
    Chassis body;
    WRECK_TRY(read_chassis(drive->space, chassis, body));
    HostGround host{drive->space};
    WRECK_TRY(read_settings(ground, host.ground));
    if (host.ground.cast == nullptr) return WRECK_ERROR_NULL_POINTER;
    WRECK_TRY(require(host.ground.casts <= WRECK_CAST_RAYS));
    return step(*drive, body, {host.ground.casts, ask_host, &host}, seconds);
}

wreck_result wreck_drive_get_status(const wreck_drive* drive, wreck_drive_status* status,
                                    size_t size) {
    WRECK_TRY(check_pointers(drive));
    const Space& space = drive->space;
    const BodyState& body = drive->state.body;
    wreck_drive_status out{.force = space.vector_out(drive->report.force),
                           .torque = space.spin_out(drive->report.torque * square(space.unit)),
                           .speed = body.speed * space.unit,
                           .rpm = body.rpm,
                           .motor_torque = drive->report.motor_torque,
                           .gear = body.gear,
                           .steering_angle = -body.steering,
                           .wheel_count = drive->wheel_count};
    BodyState standing = body;
    standing.speed = 0;
    const float curvature = curvature_of(drive->geometry, available_lock(*drive, standing));
    if (curvature > 1e-6F) {
        out.turning_radius = length({1 / curvature, 0, drive->geometry.wheelbase}) * space.unit;
    }
    for (size_t i = 0; i < drive->wheel_count; ++i) {
        if (drive->report.wheels[i].footing.contact_count > 0) ++out.wheels_grounded;
    }
    return write_struct(out, status, size);
}

wreck_result wreck_drive_get_wheel(const wreck_drive* drive, uint32_t wheel,
                                   wreck_drive_wheel_status* status, size_t size) {
    WRECK_TRY(check_pointers(drive));
    WRECK_TRY(check_index(wheel, drive->wheel_count));
    const Space& space = drive->space;
    const Wheel& fixed = drive->wheels[wheel];
    const WheelState& state = drive->state.wheels[wheel];
    const WheelReport& report = drive->report.wheels[wheel];
    const float curvature = curvature_of(drive->geometry, drive->state.body.steering);
    const float angle = wheel_angle(drive->geometry, fixed, curvature);
    const Pose hub{hub_at_rest(fixed, state) + up_axis * state.travel,
                   from_axis_angle(up_axis, angle)};
    const wreck_drive_wheel_status out{
        .other = report.footing.other,
        .pose = space.pose_out(hub * Pose{{}, bent_rotation(fixed, state)}),
        .hub = space.pose_out(hub),
        .travel = state.travel * space.unit,
        .steering_angle = -angle,
        .spin = state.spin,
        .spin_angle = state.spin_angle,
        .drive_torque = report.drive_torque,
        .contact_count = report.footing.contact_count,
        .surface = report.footing.surface,
        .point = space.vector_out(report.footing.point),
        .normal = space.direction_out(report.footing.normal),
        .force = space.vector_out(report.force),
        .load = report.footing.contact_count > 0 ? state.load * space.unit : 0,
        .speed = report.speed * space.unit,
        .slip_speed = report.slip_speed * space.unit};
    return write_struct(out, status, size);
}

wreck_result wreck_drive_set_health(wreck_drive* drive, const wreck_health* health, size_t size) {
    WRECK_TRY(check_pointers(drive));
    wreck_health h{};
    WRECK_TRY(read_struct(health, size, h));
    WRECK_TRY(check_limits({{h.engine, 0, 1}, {h.gearbox, 0, 1}, {h.steering, 0, 1}}));
    drive->state.body.engine_health = h.engine;
    drive->state.body.gearbox_health = h.gearbox;
    drive->state.body.steering_health = h.steering;
    return WRECK_OK;
}

wreck_result wreck_drive_set_wheel_damage(wreck_drive* drive, uint32_t wheel,
                                          const wreck_wheel_state* state, size_t size) {
    WRECK_TRY(check_pointers(drive));
    WRECK_TRY(check_index(wheel, drive->wheel_count));
    wreck_wheel_state s{};
    WRECK_TRY(read_struct(state, size, s));
    WheelDamage damage;
    WRECK_TRY(read_damage(drive->space, s, damage));
    drive->state.wheels[wheel].damage = damage;
    return WRECK_OK;
}

wreck_result wreck_drive_sync(wreck_drive* drive, wreck_vehicle* vehicle) {
    WRECK_TRY(check_pointers(drive, vehicle));
    wreck_wheel_state wheel{};
    const auto has_wheel = [&](uint32_t index) {
        return wreck_vehicle_get_wheel(vehicle, index, &wheel, sizeof wheel) == WRECK_OK;
    };
    if (has_wheel(drive->wheel_count)) return WRECK_ERROR_WRONG_ASSET;
    std::array<WheelDamage, max_wheels> damage;
    for (uint32_t i = 0; i < drive->wheel_count; ++i) {
        if (!has_wheel(i)) return WRECK_ERROR_WRONG_ASSET;
        WRECK_TRY(read_damage(drive->space, wheel, damage[i]));
    }
    wreck_health health{};
    WRECK_TRY(wreck_vehicle_get_health(vehicle, &health, sizeof health));
    WRECK_TRY(wreck_drive_set_health(drive, &health, sizeof health));

    const auto speed_out = [drive](float speed) {
        return std::clamp(speed, -max_speed_m_s / 2, max_speed_m_s / 2) * drive->space.unit;
    };
    for (uint32_t i = 0; i < drive->wheel_count; ++i) {
        drive->state.wheels[i].damage = damage[i];
        const WheelReport& report = drive->report.wheels[i];
        const wreck_wheel_contact contact{report.footing.contact_count > 0 ? 1U : 0U,
                                          report.footing.surface, speed_out(report.speed),
                                          speed_out(report.slip_speed),
                                          drive->state.wheels[i].spin_angle};
        WRECK_TRY(wreck_vehicle_set_wheel_contact(vehicle, i, &contact, sizeof contact));
    }
    const float rpm = drive->state.body.rpm;
    const wreck_drive_controls& controls = drive->state.controls;
    const wreck_engine engine{rpm, controls.throttle, rpm > 0 ? controls.nitro : 0};
    return wreck_vehicle_set_engine(vehicle, &engine, sizeof engine);
}
