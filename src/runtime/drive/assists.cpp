#include "runtime/drive/assists.hpp"

#include "runtime/base/functions.hpp"

namespace wreck::drive {
namespace {

constexpr float free_roll_rad = 0.25F;
constexpr float air_damping_per_s = 1;

// A critically damped spring on the roll past free_roll_rad.
float righting(float strength, const Chassis& chassis, float seconds) {
    const Vec3 down = normalize(chassis.gravity);
    const float roll = exact::atan2(-down.x, -down.y);
    const float excess = std::abs(roll) - free_roll_rad;
    if (excess <= 0) return 0;
    const float damping = 2 * std::sqrt(strength);
    const float spring = strength * std::copysign(excess, roll);
    // Roll means nothing when the nose points straight up or down.
    const float level = square(down.x) + square(down.y);
    return -level * (spring + damping * chassis.angular_velocity.z) / (1 + damping * seconds);
}

}  // namespace

Vec3 assist_torque(const Drive& drive, const Chassis& chassis, const Report& report,
                   float seconds) {
    bool left_down = false;
    bool right_down = false;
    for (size_t i = 0; i < drive.wheel_count; ++i) {
        if (report.wheels[i].footing.contact_count == 0) continue;
        (side_of(drive.wheels[i]) > 0 ? left_down : right_down) = true;
    }
    const wreck_drive_settings& settings = drive.settings;
    Vec3 acceleration;
    if (settings.anti_flip > 0 && !(left_down && right_down)) {
        acceleration.z = righting(settings.anti_flip, chassis, seconds);
    }
    if (settings.air_control > 0 && !left_down && !right_down) {
        const wreck_drive_controls& controls = drive.state.controls;
        acceleration -= Vec3{controls.air_pitch, controls.steering, 0} * settings.air_control +
                        chassis.angular_velocity * air_damping_per_s;
    }
    return chassis.inertia * acceleration;
}

}  // namespace wreck::drive
