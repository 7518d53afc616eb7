// One step: steer, find the ground, run the motor, solve the wheels, and add up the forces.
#include "runtime/base/functions.hpp"
#include "runtime/drive/assists.hpp"
#include "runtime/drive/differentials.hpp"
#include "runtime/drive/drive.hpp"
#include "runtime/drive/ground.hpp"
#include "runtime/drive/motor.hpp"
#include "runtime/drive/solver.hpp"
#include "runtime/drive/steering.hpp"

namespace wreck::drive {
namespace {

constexpr float air_density_kg_m3 = 1.2F;
constexpr float droop_speed_m_s = 2.5F;      // of a wheel that has lost the ground
constexpr float damper_blow_off_m_s = 0.5F;  // a sharper bump than this opens the damper's valve
constexpr float stop_recovery_per_s = 8;     // pushes a tyre that is past the mount back out
constexpr float standstill_m_s = 0.02F;      // the forward speed that a standing tyre divides by
constexpr float standing_m_s = 0.15F;        // below this a tyre remembers where it stopped
constexpr float creep_recovery_per_s = 6;
constexpr float max_creep_m = 0.05F;
constexpr float anti_lock_slip = 0.15F;
constexpr float anti_lock_from_m_s = 1.5F;
constexpr float bearing_drag_per_s = 0.3F;  // slows a wheel in the air
constexpr float camber_thrust = 0.1F;       // rad of slip angle for each rad of camber

// What is left of a tyre.
struct Tread {
    float grip = 1, stiffness = 1, rolling_resistance = 0;
};
constexpr Tread flat_tread{0.7F, 0.4F, 0.12F};
constexpr Tread bare_disc{0.45F, 0.5F, 0.3F};

Tread tread_of(const WheelDamage& damage) {
    if (damage.lost != 0) return bare_disc;
    return damage.flat != 0 ? flat_tread : Tread{};
}

// The mean of cos(spin angle) over the step, so that a fast wheel's wobble cannot alias.
float mean_wobble(const WheelState& state, float seconds) {
    const float half_turned = state.spin * seconds / 2;
    const float window = std::abs(half_turned) > 1e-4F ? exact::sin(half_turned) / half_turned : 1;
    return state.damage.wobble * exact::cos(state.spin_angle + half_turned) * window;
}

Tyre place_tyre(const Drive& drive, uint32_t index, float curvature, float seconds) {
    const Wheel& wheel = drive.wheels[index];
    const WheelState& state = drive.state.wheels[index];
    float heading = wheel_angle(drive.geometry, wheel, curvature) +
                    side_of(wheel) * (camber_thrust * state.damage.camber - state.damage.toe);
    if (state.damage.wobble != 0) heading += mean_wobble(state, seconds);
    return {index,
            hub_at_rest(wheel, state),
            heading == 0 ? left_axis : Vec3{exact::cos(heading), 0, -exact::sin(heading)},
            rolling_radius(wheel, state),
            wheel.settings.width / 2,
            wheel.settings.bump_travel,
            wheel.settings.droop_travel,
            state.travel};
}

// The suspension's axis, turned towards the ground's normal by no more than `lean`.
Vec3 push_direction(Vec3 normal, Vec2 lean) {
    if (normal.y >= lean.x) return normal;
    return up_axis * lean.x + normalize(Vec3{normal.x, 0, normal.z}) * lean.y;
}

// What the parts of one step share.
struct Step {
    const Drive& drive;
    const Chassis& chassis;
    float seconds;
    State& state;
    Report& report;
    Driveline driveline;
};

Axle make_axle(const Step& step, size_t index, float ground_speed, float resistance) {
    const Wheel& wheel = step.drive.wheels[index];
    const WheelState& state = step.state.wheels[index];
    const wreck_drive_controls& controls = step.state.controls;
    const Driveline line = has_wheel(step.driveline.driven, index) ? step.driveline : Driveline{};
    step.report.wheels[index].drive_torque = line.torque;
    const float handbrake = controls.handbrake * wheel.settings.handbrake_torque;
    const float brake =
        controls.brake * wheel.settings.brake_torque + handbrake + line.braking + resistance;

    Axle axle{state.spin, wheel.inertia,       rolling_radius(wheel, state),
              0,          line.torque - brake, line.torque + brake};
    const bool pulling = std::abs(line.torque) > brake && state.spin * line.torque > 0;
    const bool anti_lock = step.drive.settings.anti_lock != 0 && handbrake == 0 &&
                           controls.brake > 0 && std::abs(ground_speed) > anti_lock_from_m_s;
    if (pulling) {
        if (shaft_of(step.drive, step.state, index) != 1U << index) return axle;
        // Without differentials the limiter acts on each wheel, so none starves the others.
        const float against = std::copysign(brake, line.torque);
        axle.target_spin = line.top_spin;
        axle.least_torque = std::min(-against, line.torque - against);
        axle.most_torque = std::max(-against, line.torque - against);
    } else if (anti_lock) {
        axle.target_spin = ground_speed * (1 - anti_lock_slip) / axle.radius;
        (ground_speed > 0 ? axle.most_torque : axle.least_torque) = line.torque;
    }
    return axle;
}

void add_suspension(const Step& step, size_t index, Vec3 velocity, Patch& patch) {
    const Wheel& wheel = step.drive.wheels[index];
    const Footing& footing = step.report.wheels[index].footing;
    const float travel = step.state.wheels[index].travel;
    patch.spring_force = wheel.standing_load + wheel.stiffness * travel;
    if (wheel.bar_stiffness > 0) {
        patch.spring_force +=
            wheel.bar_stiffness * (travel - step.state.wheels[wheel.opposite].travel);
    }
    // A damper of at least stiffness * step keeps any spring stable.
    patch.damper =
        std::max(wheel.damper, (wheel.stiffness + 2 * wheel.bar_stiffness) * step.seconds);
    const float rise =
        dot(velocity, patch.push) - dot(velocity, footing.normal) / dot(patch.push, footing.normal);
    patch.ground_rise = std::clamp(rise, -damper_blow_off_m_s, damper_blow_off_m_s);
    const float room = wheel.settings.bump_travel - footing.travel;
    patch.stop_speed = room > 0 ? room / step.seconds : room * stop_recovery_per_s;
    patch.max_load = wheel.settings.max_force * wheel.standing_load;
}

// A standing tyre is pulled back to where it stopped, which cancels the creep from rounding and
// from forces that wreck is not told about.
Vec2 track_creep(WheelState& state, Vec2 speed, float seconds) {
    const auto add = [seconds](float creep, float rate) {
        return std::clamp(creep + rate * seconds, -max_creep_m, max_creep_m);
    };
    const bool standing = std::abs(speed.x) < standing_m_s;
    state.creep = {standing && state.spin == 0 ? add(state.creep.x, speed.x) : 0,
                   standing ? add(state.creep.y, speed.y) : 0};
    return {state.creep.x * creep_recovery_per_s, state.creep.y * creep_recovery_per_s};
}

Patch make_patch(const Step& step, const Tyre& tyre, Vec2 lean) {
    const Wheel& wheel = step.drive.wheels[tyre.index];
    WheelState& state = step.state.wheels[tyre.index];
    WheelReport& report = step.report.wheels[tyre.index];
    const Footing& footing = report.footing;
    const Chassis& chassis = step.chassis;

    Patch patch{footing.point, footing.velocity, push_direction(footing.normal, lean)};
    patch.along = normalize(cross(tyre.axle, patch.push), forward_axis);
    patch.across = cross(patch.push, patch.along);
    const Vec3 velocity = chassis.velocity - footing.velocity +
                          cross(chassis.angular_velocity, footing.point - chassis.center_of_mass);
    const Vec2 speed{dot(velocity, patch.along), dot(velocity, patch.across)};
    report.speed = speed.x;
    add_suspension(step, tyre.index, velocity, patch);

    const Tread tread = tread_of(state.damage);
    const float resistance = footing.properties.rolling_resistance + tread.rolling_resistance;
    patch.axle = make_axle(step, tyre.index, speed.x, resistance * state.load * tyre.radius);
    patch.friction = wheel.settings.friction * footing.properties.friction * tread.grip;
    if (wheel.settings.handbrake_torque > 0) {
        // Only on the move: a parked car needs all its grip.
        const float moving = smoothstep(0.5F, 2, length({speed.x, speed.y, 0}));
        patch.friction *=
            mix(1, step.drive.settings.handbrake_grip, step.state.controls.handbrake * moving);
    }
    patch.slip_at_unit_force = std::max(std::abs(speed.x), standstill_m_s) /
                               (wheel.settings.cornering_stiffness * tread.stiffness);
    patch.slip_bias = track_creep(state, speed, step.seconds);
    patch.load = state.load;
    patch.traction = state.traction;

    // Wading takes speed from this wheel's share of the mass.
    const float wading = footing.properties.drag / (1 + footing.properties.drag * step.seconds);
    const float share = wheel.standing_load / (step.drive.settings.mass * gravity_m_s2);
    report.force =
        (patch.along * speed.x + patch.across * speed.y) * (-wading * share * chassis.mass);
    return patch;
}

void add_force(const Step& step, Vec3 force, Vec3 point) {
    step.report.force += force;
    step.report.torque += cross(point - step.chassis.center_of_mass, force);
}

void take_result(const Step& step, size_t index, const Patch& patch) {
    WheelState& state = step.state.wheels[index];
    WheelReport& report = step.report.wheels[index];
    const Vec3 force =
        patch.push * patch.load + patch.along * patch.traction.x + patch.across * patch.traction.y;
    report.force += force;
    add_force(step, force, patch.point);
    state.load = patch.load;
    state.traction = patch.traction;
    if (patch.sliding) {
        state.creep = {};
        report.slip_speed = length({patch.slip.x, patch.slip.y, 0});
    }
    // A disc ploughs even while it turns.
    if (state.damage.lost != 0) {
        report.slip_speed = std::max(report.slip_speed, std::abs(report.speed));
    }
}

Patch hang_free(const Step& step, size_t index) {
    WheelState& state = step.state.wheels[index];
    const float drag = bearing_drag_per_s * step.drive.wheels[index].inertia * std::abs(state.spin);
    state.load = 0;
    state.traction = state.creep = {};
    return {.axle = make_axle(step, index, 0, drag)};
}

Vec3 air_drag(const Step& step) {
    const Chassis& chassis = step.chassis;
    const float rate =
        air_density_kg_m3 / 2 * step.drive.settings.drag_area * length(chassis.velocity);
    return chassis.velocity * -std::min(rate, chassis.mass / step.seconds);
}

void run_wheels(const Step& step, std::span<const Tyre> tyres) {
    const float push_lean = step.drive.settings.push_lean;
    const Vec2 lean{exact::cos(push_lean), exact::sin(push_lean)};
    std::array<Patch, max_wheels> patches;
    const auto is_grounded = [&step](size_t i) {
        return step.report.wheels[i].footing.contact_count > 0;
    };
    float count = 0;
    float grip = 0;
    for (const Tyre& tyre : tyres) {
        const size_t i = tyre.index;
        patches[i] = is_grounded(i) ? make_patch(step, tyre, lean) : hang_free(step, i);
        if (!is_grounded(i)) continue;
        add_force(step, step.report.wheels[i].force, patches[i].point);
        grip += patches[i].friction;
        ++count;
    }
    if (count > 0) step.state.body.grip = grip / count;

    Chassis ahead = step.chassis;
    ahead.velocity += (ahead.gravity + step.report.force / ahead.mass) * step.seconds;
    ahead.angular_velocity += ahead.inverse_inertia * step.report.torque * step.seconds;
    const Driveline& line = step.driveline;
    const std::span<Patch> used(patches.data(), tyres.size());
    if (has_differentials(step.state)) {
        Couplings storage;
        solve(ahead, used,
              couple_wheels(step.drive, step.state, line.torque, line.top_spin, storage),
              step.seconds);
    } else {
        solve(ahead, used, {}, step.seconds);
    }
    for (size_t i = 0; i < used.size(); ++i) {
        step.report.wheels[i].drive_torque += used[i].axle.coupled;
        step.state.wheels[i].spin = spin_after(used[i].axle, used[i].traction.x, step.seconds);
        if (is_grounded(i)) take_result(step, i, used[i]);
    }
}

void set_speed(BodyState& body, const Chassis& chassis) {
    body.speed = std::clamp(chassis.velocity.z - body.ground_speed, -max_speed_m_s, max_speed_m_s);
}

// In the air it stays as it was.
void follow_ground(BodyState& body, std::span<const Footing> footings) {
    float sum = 0;
    float count = 0;
    for (const Footing& footing : footings) {
        if (footing.contact_count == 0) continue;
        sum += footing.velocity.z;
        ++count;
    }
    if (count > 0) body.ground_speed = std::clamp(sum / count, -max_speed_m_s, max_speed_m_s);
}

}  // namespace

wreck_result step(Drive& drive, const Chassis& chassis, const Ground& ground, float seconds) {
    BodyState body = drive.state.body;
    set_speed(body, chassis);
    turn_steering(drive, body, seconds);
    const float curvature = curvature_of(drive.geometry, body.steering);
    std::array<Tyre, max_wheels> tyres;
    std::array<Footing, max_wheels> footings;
    for (uint32_t i = 0; i < drive.wheel_count; ++i) {
        tyres[i] = place_tyre(drive, i, curvature, seconds);
        const wreck_result found = find_footing(drive, ground, tyres[i], footings[i]);
        if (found != WRECK_OK) return found;
    }

    follow_ground(body, {footings.data(), drive.wheel_count});
    set_speed(body, chassis);

    State& state = drive.state;
    Report& report = drive.report;
    state.body = body;
    for (uint32_t i = 0; i < drive.wheel_count; ++i) {
        report.wheels[i] = {footings[i]};
        float& travel = state.wheels[i].travel;
        travel =
            footings[i].contact_count > 0 ? footings[i].travel : travel - droop_speed_m_s * seconds;
        travel = std::clamp(travel, -tyres[i].droop, tyres[i].bump);
    }
    const Step working{drive, chassis, seconds, state, report, run_motor(drive, state, seconds)};
    report.motor_torque = working.driveline.motor_torque;
    report.force = air_drag(working);
    report.torque = assist_torque(drive, chassis, report, seconds);
    run_wheels(working, {tyres.data(), drive.wheel_count});

    for (uint32_t i = 0; i < drive.wheel_count; ++i) {
        WheelState& wheel = state.wheels[i];
        const float angle = wheel.spin_angle + wheel.spin * seconds;
        wheel.spin_angle =
            std::clamp(angle - 2 * pi * std::floor(angle / (2 * pi) + 0.5F), -pi, pi);
    }
    follow_wheels(drive, state, seconds);
    return WRECK_OK;
}

}  // namespace wreck::drive
