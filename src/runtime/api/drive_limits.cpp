#include "runtime/api/drive_limits.hpp"

#include "runtime/base/functions.hpp"

namespace wreck::api {
namespace {

using namespace wreck::drive;

constexpr float max_rpm = 100'000;
constexpr float max_bend_rad = 1.5F;
constexpr float max_force_n = 1e13F;

bool is_gear(int32_t gear, uint32_t gear_count) {
    return gear >= -1 && gear <= static_cast<int32_t>(gear_count);
}

wreck_result check_motor(const wreck_drive_settings& s) {
    WRECK_TRY(require(s.curve_count >= 2 && s.curve_count <= WRECK_DRIVE_MAX_CURVE_POINTS));
    for (uint32_t i = 0; i < s.curve_count; ++i) {
        WRECK_TRY(check_limits({{s.curve_rpm[i], 1, max_rpm}, {s.curve_torque[i], 0, 1e6F}}));
        WRECK_TRY(require(i == 0 || s.curve_rpm[i] > s.curve_rpm[i - 1]));
    }
    WRECK_TRY(require(s.gear_count >= 1 && s.gear_count <= WRECK_DRIVE_MAX_GEARS));
    for (uint32_t i = 0; i < s.gear_count; ++i) {
        WRECK_TRY(check_range(s.gear_ratios[i], 0.01F, i == 0 ? 1000 : s.gear_ratios[i - 1]));
    }
    return check_limits({{s.engine_braking, 0, 1e6F},
                         {s.nitro_boost, 0, 10},
                         {s.reverse_ratio, 0.01F, 1000},
                         {s.final_ratio, 0.01F, 1000},
                         {s.shift_up_rpm, 0, max_rpm},
                         {s.shift_down_rpm, 0, s.shift_up_rpm},
                         {s.shift_seconds, 0, 10}});
}

}  // namespace

wreck_result check(const wreck_drive_settings& s) {
    if (!is_valid(s.allocator)) return WRECK_ERROR_NULL_POINTER;
    WRECK_TRY(require(s.automatic <= 1 && s.anti_lock <= 1));
    WRECK_TRY(check_range(from_c(s.center_of_mass), max_length_m));
    WRECK_TRY(check_motor(s));
    return check_limits({{s.mass, 0.01F, 1e6F},
                         {s.steering_lock, 0, 1.4F},
                         {s.steering_rate, 0.01F, 1000},
                         {s.steering_limit, 0, 100},
                         {s.handbrake_grip, 0, 1},
                         {s.drag_area, 0, square(max_length_m)},
                         {s.max_slope, 0.1F, 1.5F},
                         {s.push_lean, 0, 1.5F},
                         {s.anti_flip, 0, 100},
                         {s.air_control, 0, 100}});
}

wreck_result check(const wreck_drive_wheel& w) {
    WRECK_TRY(require(w.driven <= 1 && w.steered <= 1));
    WRECK_TRY(check_range(from_c(w.center), max_length_m));
    return check_limits({{w.radius, 0.001F, max_length_m},
                         {w.width, 0.001F, max_length_m},
                         {w.bump_travel, 0, max_length_m},
                         {w.droop_travel, 0, max_length_m},
                         {w.frequency, 0.1F, 20},
                         {w.damping, 0, 10},
                         {w.anti_roll, 0, 10},
                         {w.max_force, 1, 1000},
                         {w.mass, 0.001F, 1e5F},
                         {w.friction, 0, 10},
                         {w.cornering_stiffness, 0.1F, 1000},
                         {w.brake_torque, 0, 1e7F},
                         {w.handbrake_torque, 0, 1e7F}});
}

wreck_result check(const wreck_drive_controls& c, uint32_t gear_count) {
    WRECK_TRY(require(is_gear(c.gear, gear_count)));
    return check_limits({{c.throttle, 0, 1},
                         {c.brake, 0, 1},
                         {c.handbrake, 0, 1},
                         {c.nitro, 0, 1},
                         {c.steering, -1, 1},
                         {c.air_pitch, -1, 1}});
}

wreck_result check(const wreck_driveline& line, uint32_t wheel_count) {
    if (line.driven >> wheel_count != 0) return WRECK_ERROR_BAD_INDEX;
    WRECK_TRY(require(std::max({line.front, line.rear, line.center}) <= WRECK_DIFFERENTIAL_LOCKED));
    return check_range(line.clutch_torque, 0, 1e7F);
}

wreck_result check(const WheelDamage& d) {
    WRECK_TRY(require(d.flat <= 1 && d.lost <= 1));
    WRECK_TRY(check_range(d.offset, max_length_m));
    WRECK_TRY(check_range({d.camber, d.toe, d.wobble}, max_bend_rad));
    return check_range(d.radius_share, 0.01F, 1);
}

wreck_result check(const State& state, const Drive& drive) {
    const BodyState& b = state.body;
    WRECK_TRY(check(state.controls, drive.settings.gear_count));
    WRECK_TRY(require(is_gear(b.gear, drive.settings.gear_count)));
    WRECK_TRY(check(b.driveline, drive.wheel_count));
    WRECK_TRY(check_limits({{b.engine_health, 0, 1},
                            {b.gearbox_health, 0, 1},
                            {b.steering_health, 0, 1},
                            {b.shift_left, 0, 100},
                            {b.rpm, 0, max_rpm},
                            {b.steering, -1.5F, 1.5F},
                            {b.speed, -max_speed_m_s, max_speed_m_s},
                            {b.ground_speed, -max_speed_m_s, max_speed_m_s},
                            {b.grip, 0, 101}}));
    for (size_t i = 0; i < drive.wheel_count; ++i) {
        const WheelState& w = state.wheels[i];
        WRECK_TRY(check(w.damage));
        WRECK_TRY(check_range({w.travel, w.creep.x, w.creep.y}, max_length_m));
        WRECK_TRY(check_range({w.traction.x, w.traction.y, 0}, max_force_n));
        WRECK_TRY(check_limits({{w.load, 0, max_force_n},
                                {w.spin, -max_spin_rad_s, max_spin_rad_s},
                                {w.spin_angle, -pi, pi}}));
    }
    return WRECK_OK;
}

}  // namespace wreck::api
