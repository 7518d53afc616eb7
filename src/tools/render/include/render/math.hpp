// The renderer's arithmetic. It is a host like any other, so it does not use the runtime's.
#pragma once

#include <array>
#include <cstdint>
#include <wreck/math.hpp>

namespace wreck::render {

// Each is named, so that it hides the runtime's namesake in a file that sees both.
using math::Bounds, math::Pose, math::Quat, math::Vec2, math::Vec3, math::Vec4;
using math::cross, math::from_axis_angle, math::from_c, math::normalize, math::to_c;
using math::mix, math::pi, math::saturate, math::smoothstep, math::square;

// SplitMix64's mixing function, and its generator: scenery and particles look the same everywhere.
constexpr uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}
struct Random {
    uint64_t state = 0;

    uint64_t next() { return scramble(state += 0x9E3779B97F4A7C15); }
    float unit() { return static_cast<float>(next() >> 40) / (1 << 24); }
    float between(float low, float high) { return mix(low, high, unit()); }
    uint32_t below(uint32_t limit) { return static_cast<uint32_t>(next() % limit); }
};

}  // namespace wreck::render
