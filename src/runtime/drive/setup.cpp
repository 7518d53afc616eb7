// What follows from a drive's settings: spring rates, axles and steering geometry.
#include "runtime/base/functions.hpp"
#include "runtime/drive/drive.hpp"
#include "runtime/drive/steering.hpp"
#include "runtime/drive/surfaces.hpp"

namespace wreck::drive {
namespace {

constexpr float least_share = 0.01F;    // of an even share of the weight
constexpr float gyration_share = 0.8F;  // a wheel's radius of gyration over its radius

// Shares the weight as equal springs under a rigid body would: linearly in x and z, with no moment
// left about the centre of mass.
bool share_weight(std::span<Wheel> wheels, float weight, Vec3 center_of_mass) {
    const auto count = static_cast<float>(wheels.size());
    Vec3 mean;
    for (const Wheel& wheel : wheels) mean += from_c(wheel.settings.center) / count;
    float xx = 0;
    float xz = 0;
    float zz = 0;
    for (const Wheel& wheel : wheels) {
        const Vec3 d = from_c(wheel.settings.center) - mean;
        xx += d.x * d.x;
        xz += d.x * d.z;
        zz += d.z * d.z;
    }
    // Wheels in one line say nothing about the other direction.
    const float ridge = 1e-5F * (xx + zz) + 1e-12F;
    xx += ridge;
    zz += ridge;
    const Vec3 c = center_of_mass - mean;
    const float determinant = xx * zz - xz * xz;
    const Vec3 gradient{(zz * c.x - xz * c.z) / determinant, 0,
                        (xx * c.z - xz * c.x) / determinant};
    for (Wheel& wheel : wheels) {
        const float share = 1 / count + dot(gradient, from_c(wheel.settings.center) - mean);
        if (!(share >= least_share / count)) return false;
        wheel.standing_load = weight * share;
    }
    return true;
}

// The wheel nearest to this one's mirror image, if that is within a radius of it.
uint32_t find_opposite(std::span<const Wheel> wheels, const Wheel& wheel) {
    const Vec3 image = multiply(from_c(wheel.settings.center), {-1, 1, 1});
    uint32_t nearest = WRECK_NONE;
    float least = wheel.settings.radius;
    for (uint32_t i = 0; i < wheels.size(); ++i) {
        const float gap = distance(from_c(wheels[i].settings.center), image);
        if (side_of(wheels[i]) != side_of(wheel) && gap < least) {
            least = gap;
            nearest = i;
        }
    }
    return nearest;
}

}  // namespace

bool set_up(Drive& drive) {
    const std::span<Wheel> wheels(drive.wheels.data(), drive.wheel_count);
    const float weight = drive.settings.mass * gravity_m_s2;
    if (!share_weight(wheels, weight, from_c(drive.settings.center_of_mass))) return false;
    for (Wheel& wheel : wheels) {
        const float sprung_mass = wheel.standing_load / gravity_m_s2;
        const float omega = 2 * pi * wheel.settings.frequency;
        wheel.stiffness = sprung_mass * square(omega);
        wheel.damper = 2 * wheel.settings.damping * sprung_mass * omega;
        wheel.inertia = wheel.settings.mass * square(gyration_share * wheel.settings.radius);
        wheel.opposite = find_opposite(wheels, wheel);
    }
    for (uint32_t i = 0; i < wheels.size(); ++i) {
        Wheel& wheel = wheels[i];
        if (wheel.opposite == WRECK_NONE || wheels[wheel.opposite].opposite != i) continue;
        const Wheel& other = wheels[wheel.opposite];
        wheel.bar_stiffness = (wheel.stiffness * wheel.settings.anti_roll +
                               other.stiffness * other.settings.anti_roll) /
                              2;
    }
    drive.geometry = find_steering_geometry(wheels);
    drive.surfaces = default_surfaces();
    drive.state.body.rpm = drive.settings.curve_rpm[0];
    return true;
}

}  // namespace wreck::drive
