#include "runtime/body/body.hpp"

#include "runtime/base/limits.hpp"

namespace wreck {

void transfer(Bits& io, Motion& motion) {
    auto& [velocity, spin, acceleration, gravity, wind] = motion;
    io.vector(velocity, max_speed);
    io.vector(spin, max_spin);
    io.vector(acceleration, max_acceleration);
    io.vector(gravity, max_acceleration);
    io.vector(wind, max_speed);
}

void transfer(Bits& io, wreck_engine& engine) {
    auto& [rpm, throttle, nitro] = engine;
    io.real(rpm, 0, sane::length);
    io.real(throttle, 0, 1);
    io.real(nitro, 0, 1);
}

void transfer(Bits& io, wreck_wheel_contact& contact) {
    auto& [grounded, surface, speed, slip_speed, spin_angle] = contact;
    io.number(grounded);
    io.number(surface);
    io.real(speed, -sane::length, sane::length);
    io.real(slip_speed, -sane::length, sane::length);
    io.real(spin_angle, -1e9F, 1e9F);
}

}  // namespace wreck
