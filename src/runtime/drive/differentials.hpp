// Which wheels the motor drives, and how the differentials tie their spins together.
#pragma once

#include "runtime/drive/solver.hpp"

namespace wreck::drive {

// Sets of wheels, with a bit for each.
constexpr bool has_wheel(uint32_t set, size_t wheel) { return (set >> wheel & 1) != 0; }

inline bool has_differentials(const State& state) {
    const wreck_driveline& line = state.body.driveline;
    return (line.front | line.rear | line.center) != WRECK_DIFFERENTIAL_EVEN;
}

uint32_t driven_wheels(const Drive& drive, const State& state);

// The wheels at whose mean spin the motor turns this driven one. Without differentials, itself.
uint32_t shaft_of(const Drive& drive, const State& state, size_t wheel);

// A limiter and a clutch for each axle, and for the centre.
using Couplings = std::array<Coupling, max_wheels + 2>;

// `torque` is the motor's at each wheel, and `top_spin` the limiter's.
std::span<Coupling> couple_wheels(const Drive& drive, const State& state, float torque,
                                  float top_spin, Couplings& storage);

}  // namespace wreck::drive
