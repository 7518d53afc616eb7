// The limits that the headers state for a vehicle's inputs, in metres, kilograms and seconds.
#pragma once

namespace wreck {

constexpr float max_length = 1000;
constexpr float max_speed = 2000;
constexpr float max_acceleration = 1e6F;
constexpr float max_spin = 1e4F;
constexpr float max_mass = 1e12F;
constexpr float max_impulse = 1e9F;
constexpr float max_energy = 1e12F;

}  // namespace wreck
