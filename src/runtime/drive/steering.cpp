#include "runtime/drive/steering.hpp"

#include "runtime/base/functions.hpp"

namespace wreck::drive {
namespace {

constexpr float slip_allowance_rad = 0.06F;  // what the tyres need on top of the geometry
constexpr float ruined_lock_share = 0.6F;
constexpr float ruined_rate_share = 0.35F;

}  // namespace

SteeringGeometry find_steering_geometry(std::span<const Wheel> wheels) {
    const bool all_steer =
        std::ranges::all_of(wheels, [](const Wheel& w) { return w.settings.steered != 0; });
    SteeringGeometry geometry;
    float count = 0;
    for (const Wheel& wheel : wheels) {
        if (wheel.settings.steered != 0 && !all_steer) continue;
        geometry.pivot_z += wheel.settings.center.z;
        ++count;
    }
    geometry.pivot_z /= count;
    for (const Wheel& wheel : wheels) {
        const float reach = std::abs(wheel.settings.center.z - geometry.pivot_z);
        if (wheel.settings.steered == 0 || reach <= std::max(geometry.wheelbase, 1e-3F)) continue;
        geometry.wheelbase = reach;
        geometry.half_track = std::abs(wheel.settings.center.x);
    }
    return geometry;
}

// The centre is L / tan(angle) beyond the inner wheel, and so W / 2 more from the centre line.
float curvature_of(const SteeringGeometry& geometry, float inner_angle) {
    if (geometry.wheelbase == 0) return 0;
    const float sine = exact::sin(inner_angle);
    return sine /
           (geometry.wheelbase * exact::cos(inner_angle) + geometry.half_track * std::abs(sine));
}

float inner_angle_for(const SteeringGeometry& geometry, float curvature) {
    return exact::atan2(geometry.wheelbase * curvature,
                        1 - geometry.half_track * std::abs(curvature));
}

float available_lock(const Drive& drive, const BodyState& body) {
    const float lock =
        drive.settings.steering_lock * mix(ruined_lock_share, 1, body.steering_health);
    if (drive.settings.steering_limit == 0) return lock;
    // Cornering at acceleration a takes an angle of about L a / v^2.
    const float acceleration = drive.settings.steering_limit * gravity_m_s2;
    const float angle = drive.geometry.wheelbase * acceleration / (square(body.speed) + 1e-3F);
    return std::min(lock, angle + slip_allowance_rad);
}

void turn_steering(const Drive& drive, BodyState& body, float seconds) {
    const float wanted = -drive.state.controls.steering * available_lock(drive, body);
    const float most =
        drive.settings.steering_rate * mix(ruined_rate_share, 1, body.steering_health) * seconds;
    body.steering += std::clamp(wanted - body.steering, -most, most);
}

float wheel_angle(const SteeringGeometry& geometry, const Wheel& wheel, float curvature) {
    if (wheel.settings.steered == 0) return 0;
    const wreck_vec3 center = wheel.settings.center;
    return exact::atan2((center.z - geometry.pivot_z) * curvature, 1 - center.x * curvature);
}

}  // namespace wreck::drive
