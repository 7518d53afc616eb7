// A differential shares torque equally and turns at the mean of its two sides, so an open one only
// moves the limiter onto that mean. A clutch adds a torque that holds the sides together.
#include "runtime/drive/differentials.hpp"

#include <bit>

namespace wreck::drive {
namespace {

constexpr float locked_torque = 1e8F;  // N m

bool is_front(const Drive& drive, size_t wheel) {
    return drive.wheels[wheel].settings.center.z > drive.settings.center_of_mass.z;
}

uint32_t differential_of(const Drive& drive, const State& state, size_t wheel) {
    return is_front(drive, wheel) ? state.body.driveline.front : state.body.driveline.rear;
}

// The other wheel of its axle, as a set that is empty unless that is driven too.
uint32_t partner_of(const Drive& drive, uint32_t driven, size_t wheel) {
    const uint32_t other = drive.wheels[wheel].opposite;
    return other != WRECK_NONE && drive.wheels[other].opposite == wheel ? driven & 1U << other : 0;
}

void weigh(Coupling& coupling, uint32_t set, float weight) {
    for (size_t i = 0; i < max_wheels; ++i) {
        if (has_wheel(set, i)) coupling.weights[i] = weight;
    }
}

float count_of(uint32_t set) { return static_cast<float>(std::popcount(set)); }

}  // namespace

uint32_t driven_wheels(const Drive& drive, const State& state) {
    const uint32_t chosen = state.body.driveline.driven;
    uint32_t driven = 0;
    for (size_t i = 0; i < drive.wheel_count; ++i) {
        const bool engaged =
            chosen != 0 ? has_wheel(chosen, i) : drive.wheels[i].settings.driven != 0;
        if (engaged && state.wheels[i].damage.lost == 0) driven |= 1U << i;
    }
    return driven;
}

uint32_t shaft_of(const Drive& drive, const State& state, size_t wheel) {
    if (state.body.driveline.center != WRECK_DIFFERENTIAL_EVEN) return driven_wheels(drive, state);
    if (differential_of(drive, state, wheel) == WRECK_DIFFERENTIAL_EVEN) return 1U << wheel;
    return 1U << wheel | partner_of(drive, driven_wheels(drive, state), wheel);
}

std::span<Coupling> couple_wheels(const Drive& drive, const State& state, float torque,
                                  float top_spin, Couplings& storage) {
    const wreck_driveline& line = state.body.driveline;
    size_t count = 0;
    const auto add_clutch = [&](uint32_t kind, uint32_t one, uint32_t other) {
        if (kind < WRECK_DIFFERENTIAL_LIMITED_SLIP || one == 0 || other == 0) return;
        const float most = kind == WRECK_DIFFERENTIAL_LOCKED ? locked_torque : line.clutch_torque;
        const float fewer = std::min(count_of(one), count_of(other));
        Coupling& clutch = storage[count++] = {.least = -most, .most = most};
        weigh(clutch, one, fewer / count_of(one));
        weigh(clutch, other, -fewer / count_of(other));
    };
    const uint32_t driven = driven_wheels(drive, state);
    uint32_t front = 0;
    for (size_t i = 0; i < drive.wheel_count; ++i) {
        if (!has_wheel(driven, i)) continue;
        const uint32_t own = 1U << i;
        front |= is_front(drive, i) ? own : 0;
        const uint32_t shaft = shaft_of(drive, state, i);
        if (shaft != own && shaft >> i == 1) {  // once, at its last wheel
            Coupling& limiter = storage[count++] = {.target = top_spin * count_of(shaft),
                                                    .least = std::min(0.0F, -torque),
                                                    .most = std::max(0.0F, -torque)};
            weigh(limiter, shaft, 1);
        }
        if (const uint32_t partner = partner_of(drive, driven, i); partner < own)
            add_clutch(differential_of(drive, state, i), own, partner);
    }
    add_clutch(line.center, front, driven & ~front);
    return std::span(storage).first(count);
}

}  // namespace wreck::drive
