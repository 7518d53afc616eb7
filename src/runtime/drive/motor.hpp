// The motor and gearbox.
#pragma once

#include "runtime/drive/drive.hpp"

namespace wreck::drive {

// What each driven wheel gets during one step.
struct Driveline {
    float motor_torque = 0;  // N m at the crank
    float torque = 0;        // N m, negative in reverse
    float braking = 0;       // N m against its spin
    float top_spin = 0;      // rad/s at the limiter, negative in reverse
    uint32_t driven = 0;     // those wheels, with a bit for each
};

// The forward gear that an automatic would be in next.
int32_t best_gear(const Drive& drive, const State& state);

// Changes gear if it is time to, and delivers the pedal's torque at the current RPM.
Driveline run_motor(const Drive& drive, State& state, float seconds);

// Sets the RPM from the fastest driven wheel, or the fastest differential.
void follow_wheels(const Drive& drive, State& state, float seconds);

}  // namespace wreck::drive
