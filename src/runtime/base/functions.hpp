// Transcendental functions from the four basic operations. The C library's differ between
// platforms in their last bits, so nothing that reaches the state may call them.
#pragma once

#include <cstdint>

#include "runtime/base/vec.hpp"

namespace wreck {

constexpr float pi = 3.14159265358979F;
constexpr float gravity_m_s2 = 9.81F;

namespace exact {

constexpr double half_turn = 3.14159265358979323846;

// Taylor's series, after folding the angle into a quarter turn either side of zero.
inline double sine(double angle) {
    double x = angle;
    if (std::abs(x) > 3) x -= 2 * half_turn * std::floor(angle / (2 * half_turn) + 0.5);
    if (std::abs(x) > half_turn / 2) x = std::copysign(half_turn, x) - x;
    const double q = x * x;
    const double tail = 1.0 / 362880 + q * (-1.0 / 39916800 + q * (1.0 / 6227020800));
    return x * (1 + q * (-1.0 / 6 + q * (1.0 / 120 + q * (-1.0 / 5040 + q * tail))));
}
inline float sin(float angle) { return static_cast<float>(sine(angle)); }
inline float cos(float angle) { return static_cast<float>(sine(angle + half_turn / 2)); }

// Flushes to zero below e^-80, clear of the denormals.
inline float exp(float power) {
    if (power < -80) return 0;
    const double x = static_cast<double>(std::min(power, 88.0F)) / 4096;
    double y = 1 + x * (1 + x * (1.0 / 2 + x * (1.0 / 6 + x * (1.0 / 24 + x * (1.0 / 120)))));
    for (int doubling = 0; doubling < 12; ++doubling) y *= y;
    return static_cast<float>(y);
}

inline float atan2(float y, float x) {
    const double small = std::min(std::abs(x), std::abs(y));
    const double large = std::max(std::abs(x), std::abs(y));
    if (large == 0) return 0;
    double t = small / large;
    for (int halving = 0; halving < 2; ++halving) t /= 1 + std::sqrt(1 + t * t);
    const double q = t * t;
    double angle = 4 * t * (1 + q * (-1.0 / 3 + q * (1.0 / 5 + q * (-1.0 / 7 + q * (1.0 / 9)))));
    if (std::abs(y) > std::abs(x)) angle = half_turn / 2 - angle;
    if (x < 0) angle = half_turn - angle;
    return static_cast<float>(y < 0 ? -angle : angle);
}

}  // namespace exact

inline Quat from_axis_angle(Vec3 unit_axis, float angle) {
    if (angle == 0) return {};
    const Vec3 v = unit_axis * exact::sin(angle / 2);
    return {v.x, v.y, v.z, exact::cos(angle / 2)};
}

}  // namespace wreck
