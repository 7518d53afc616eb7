#include "runtime/drive/motor.hpp"

#include <bit>

#include "runtime/base/functions.hpp"
#include "runtime/drive/differentials.hpp"

namespace wreck::drive {
namespace {

constexpr float rpm_per_rad_s = 60 / (2 * pi);
constexpr float dying_power_share = 0.25F;  // just before the engine's health reaches 0
constexpr float ruined_shift_factor = 4;
constexpr float free_rev_rate_per_s = 6;
constexpr float shift_hysteresis = 0.85F;

float limiter_rpm(const wreck_drive_settings& s) { return s.curve_rpm[s.curve_count - 1]; }

float curve_at(const wreck_drive_settings& s, float rpm) {
    uint32_t i = 1;
    while (i + 1 < s.curve_count && s.curve_rpm[i] < rpm) ++i;
    const float t = (rpm - s.curve_rpm[i - 1]) / (s.curve_rpm[i] - s.curve_rpm[i - 1]);
    return mix(s.curve_torque[i - 1], s.curve_torque[i], saturate(t));
}

float ratio_of(const wreck_drive_settings& s, int32_t gear) {
    if (gear == 0) return 0;
    return s.final_ratio * (gear < 0 ? -s.reverse_ratio : s.gear_ratios[gear - 1]);
}

// Below half health the gearbox loses its gears from the top, down to first.
int32_t top_gear(const wreck_drive_settings& s, const BodyState& body) {
    const float left = saturate(2 * body.gearbox_health) * static_cast<float>(s.gear_count);
    return std::max(1, static_cast<int32_t>(std::ceil(left)));
}

}  // namespace

// It goes by the road's speed, so that wheelspin does not run it up through the gears.
int32_t best_gear(const Drive& drive, const State& state) {
    const wreck_drive_settings& s = drive.settings;
    const BodyState& body = state.body;
    const int32_t top = top_gear(s, body);
    const int32_t gear = std::clamp(body.gear, 1, top);
    if (body.shift_left > 0) return gear;
    const uint32_t driven = driven_wheels(drive, state);
    float road_spin = 0;
    for (size_t i = 0; i < drive.wheel_count; ++i) {
        if (!has_wheel(driven, i)) continue;
        road_spin =
            std::max(road_spin, body.speed / rolling_radius(drive.wheels[i], state.wheels[i]));
    }
    const auto rpm_in = [&](int32_t g) { return road_spin * ratio_of(s, g) * rpm_per_rad_s; };
    if (gear < top && rpm_in(gear) > s.shift_up_rpm) return gear + 1;
    const bool labouring = gear > 1 && rpm_in(gear) < s.shift_down_rpm;
    return labouring && rpm_in(gear - 1) < shift_hysteresis * s.shift_up_rpm ? gear - 1 : gear;
}

Driveline run_motor(const Drive& drive, State& state, float seconds) {
    const wreck_drive_settings& s = drive.settings;
    BodyState& body = state.body;
    const uint32_t wheels = driven_wheels(drive, state);
    const auto driven = static_cast<float>(std::popcount(wheels));

    const int32_t gear = s.automatic != 0 && state.controls.gear > 0
                             ? best_gear(drive, state)
                             : std::min(state.controls.gear, top_gear(s, body));
    if (gear != body.gear && gear > 0 && body.gear > 0) {
        body.shift_left = s.shift_seconds * mix(ruined_shift_factor, 1, body.gearbox_health);
    }
    body.gear = gear;
    const float engaged = 1 - saturate(body.shift_left / seconds);
    body.shift_left = std::max(0.0F, body.shift_left - seconds);
    if (gear == 0 || driven == 0) return {};

    const float power = body.engine_health > 0 ? mix(dying_power_share, 1, body.engine_health) : 0;
    const float boost = 1 + s.nitro_boost * state.controls.nitro;
    const float ratio = ratio_of(s, gear);
    const float revs = saturate((body.rpm - s.curve_rpm[0]) / (limiter_rpm(s) - s.curve_rpm[0]));
    const float braking = s.engine_braking * revs * (1 - state.controls.throttle) * engaged;
    Driveline line{.driven = wheels};
    line.motor_torque = state.controls.throttle * curve_at(s, body.rpm) * power * boost * engaged;
    line.torque = line.motor_torque * ratio / driven;
    line.braking = braking * std::abs(ratio) / driven;
    line.top_spin = limiter_rpm(s) / rpm_per_rad_s / ratio;
    return line;
}

void follow_wheels(const Drive& drive, State& state, float seconds) {
    const wreck_drive_settings& s = drive.settings;
    BodyState& body = state.body;
    const uint32_t driven = driven_wheels(drive, state);
    float rpm = 0;
    if (body.gear == 0) {
        const float wanted = mix(s.curve_rpm[0], limiter_rpm(s), state.controls.throttle);
        rpm = mix(wanted, body.rpm, exact::exp(-free_rev_rate_per_s * seconds));
    }
    for (size_t i = 0; i < drive.wheel_count; ++i) {
        if (!has_wheel(driven, i)) continue;
        const uint32_t shaft = shaft_of(drive, state, i);
        float spin = 0;
        for (size_t k = 0; k < drive.wheel_count; ++k)
            spin += has_wheel(shaft, k) ? state.wheels[k].spin : 0;
        spin /= static_cast<float>(std::popcount(shaft));
        rpm = std::max(rpm, spin * ratio_of(s, body.gear) * rpm_per_rad_s);
    }
    // Below idle the clutch slips.
    body.rpm = body.engine_health > 0 ? std::clamp(rpm, s.curve_rpm[0], limiter_rpm(s)) : 0;
}

}  // namespace wreck::drive
