// Solves the springs, dampers and tyres together, against the velocity that the chassis will have
// at the end of the step. That is what keeps stiff tyres stable at 30 Hz and still at rest.
#pragma once

#include "runtime/drive/drive.hpp"

namespace wreck::drive {

// The motor and brakes, as a torque that tries to hold the wheel at one spin and has limits.
struct Axle {
    float spin = 0, inertia = 1, radius = 1;
    float target_spin = 0;
    float least_torque = 0, most_torque = 0;
    float coupled = 0;  // N m of both limits that the couplings have added
};

// The wheel's spin after a step in which the ground pushes the vehicle forwards with `force`.
float spin_after(const Axle& axle, float force, float seconds);

// A torque, within limits, that tries to hold a weighted sum of the patches' spins at a target.
// Each patch gets its weight's share of it.
struct Coupling {
    std::array<float, max_wheels> weights{};
    float target = 0;
    float least = 0, most = 0, torque = 0;  // N m
};

// One wheel. Without a `max_load` it is in the air.
struct Patch {
    Vec3 point, ground_velocity;
    Vec3 push, along, across;  // unit, at right angles

    float spring_force = 0;  // N as the step begins
    float damper = 0;        // N s/m
    float ground_rise = 0;   // m/s at which the ground's shape compresses the spring
    float stop_speed = 0;    // m/s of compression that the mount allows; negative past it
    float max_load = 0;      // N

    Axle axle;
    float friction = 0;
    float slip_at_unit_force = 0;  // m/s of slip at which the force would equal the load
    Vec2 slip_bias;                // m/s added to the slip

    float load = 0;  // N. This and the next are a first guess, and then the result
    Vec2 traction;   // N, along and across
    bool sliding = false;
    Vec2 slip;  // m/s, at the end of the step
};

// The chassis's velocities must already include the step's other forces.
void solve(const Chassis& chassis, std::span<Patch> patches, std::span<Coupling> couplings,
           float seconds);

}  // namespace wreck::drive
