// Optional, for C++20 hosts that have no maths library: arithmetic on the points, rotations and
// poses that the C API passes. The example glue is written with it. The library itself never uses
// it, so your compiler's flags cannot reach wreck's results through it.
#ifndef WRECK_MATH_HPP
#define WRECK_MATH_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <numbers>

#include "core.h"

namespace wreck::math {

inline constexpr float pi = std::numbers::pi_v<float>;

constexpr float square(float value) { return value * value; }
constexpr float saturate(float value) { return value < 0 ? 0 : value > 1 ? 1 : value; }
constexpr float mix(float from, float to, float share) { return from + (to - from) * share; }
constexpr float smoothstep(float from, float to, float value) {
    const float share = saturate((value - from) / (to - from));
    return square(share) * (3 - 2 * share);
}

// These three are laid out as WRECK_FORMAT_FLOAT2, FLOAT3 and FLOAT4.
struct Vec2 {
    float x = 0, y = 0;
};
struct Vec3 {
    float x = 0, y = 0, z = 0;

    constexpr float& operator[](size_t i) { return i == 2 ? z : i == 1 ? y : x; }
    constexpr float operator[](size_t i) const { return i == 2 ? z : i == 1 ? y : x; }
    constexpr bool operator==(const Vec3&) const = default;
    constexpr Vec3 operator-() const { return *this * -1; }
    constexpr Vec3 operator+(Vec3 v) const { return {x + v.x, y + v.y, z + v.z}; }
    constexpr Vec3 operator-(Vec3 v) const { return *this + -v; }
    constexpr Vec3 operator*(float factor) const { return {x * factor, y * factor, z * factor}; }
    constexpr Vec3 operator/(float by) const { return {x / by, y / by, z / by}; }
    constexpr Vec3& operator+=(Vec3 v) { return *this = *this + v; }
    constexpr Vec3& operator-=(Vec3 v) { return *this = *this - v; }
    constexpr Vec3& operator*=(float factor) { return *this = *this * factor; }
};
struct Vec4 {
    float x = 0, y = 0, z = 0, w = 0;
};

constexpr Vec3 operator*(float factor, Vec3 v) { return v * factor; }
constexpr Vec3 mix(Vec3 from, Vec3 to, float share) { return from + (to - from) * share; }
constexpr float dot(Vec3 u, Vec3 v) { return u.x * v.x + u.y * v.y + u.z * v.z; }
constexpr Vec3 cross(Vec3 u, Vec3 v) {
    return {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
}
inline float length(Vec3 v) { return std::sqrt(dot(v, v)); }
inline bool is_finite(Vec3 v) { return std::isfinite(v.x + v.y + v.z); }
inline float distance(Vec3 from, Vec3 to) { return length(to - from); }

// These four work on each component.
constexpr Vec3 multiply(Vec3 u, Vec3 v) { return {u.x * v.x, u.y * v.y, u.z * v.z}; }
constexpr Vec3 min(Vec3 u, Vec3 v) {
    return {v.x < u.x ? v.x : u.x, v.y < u.y ? v.y : u.y, v.z < u.z ? v.z : u.z};
}
constexpr Vec3 max(Vec3 u, Vec3 v) { return -min(-u, -v); }
constexpr Vec3 abs(Vec3 v) { return max(v, -v); }

// `otherwise` is for a vector too short to have a direction.
inline Vec3 normalize(Vec3 v, Vec3 otherwise = {}) {
    return dot(v, v) > 1e-30F ? v / length(v) : otherwise;
}

// One of the unit vectors at right angles to a unit vector: a level one, unless it is near upright.
inline Vec3 perpendicular(Vec3 v) {
    return normalize(std::abs(v.y) < 0.9F ? Vec3{v.z, 0, -v.x} : Vec3{0, -v.z, v.y});
}

// Of unit length.
struct Quat {
    float x = 0, y = 0, z = 0, w = 1;

    constexpr Vec3 imaginary() const { return {x, y, z}; }
    // Turns by `first`, then by this.
    constexpr Quat operator*(Quat first) const {
        const Vec3 v =
            first.imaginary() * w + imaginary() * first.w + cross(imaginary(), first.imaginary());
        return {v.x, v.y, v.z, w * first.w - dot(imaginary(), first.imaginary())};
    }
};

inline Quat normalize(Quat q) {
    const float size = std::sqrt(dot(q.imaginary(), q.imaginary()) + square(q.w));
    return size > 0 ? Quat{q.x / size, q.y / size, q.z / size, q.w / size} : Quat{};
}
inline Quat from_axis_angle(Vec3 unit_axis, float radians) {
    const Vec3 v = unit_axis * std::sin(radians / 2);
    return {v.x, v.y, v.z, std::cos(radians / 2)};
}
constexpr Quat inverse(Quat turn) { return {-turn.x, -turn.y, -turn.z, turn.w}; }
constexpr Vec3 rotate(Quat turn, Vec3 v) {
    const Vec3 twice = 2 * cross(turn.imaginary(), v);
    return v + twice * turn.w + cross(turn.imaginary(), twice);
}

// As wreck_transform.
struct Pose {
    Vec3 position;
    Quat rotation;

    constexpr Vec3 operator*(Vec3 point) const { return rotate(rotation, point) + position; }
    constexpr Pose operator*(const Pose& first) const {
        return {*this * first.position, rotation * first.rotation};
    }
};

constexpr Pose inverse(const Pose& pose) {
    const Quat back = inverse(pose.rotation);
    return {rotate(back, -pose.position), back};
}

// A box along the axes. It begins empty.
struct Bounds {
    Vec3 low = Vec3{1, 1, 1} * std::numeric_limits<float>::max();
    Vec3 high = Vec3{1, 1, 1} * std::numeric_limits<float>::lowest();

    constexpr void merge(const Bounds& box) { *this = {min(low, box.low), max(high, box.high)}; }
    constexpr void add(Vec3 point) { merge({point, point}); }
    constexpr bool empty() const { return high.x < low.x; }
    constexpr Vec3 center() const { return (low + high) / 2; }
    constexpr Vec3 size() const { return high - low; }
    constexpr Vec3 nearest(Vec3 point) const { return max(low, min(point, high)); }
    constexpr bool contains(Vec3 point) const { return !empty() && nearest(point) == point; }
};

constexpr Vec3 from_c(const wreck_vec3& c) { return {c.x, c.y, c.z}; }
constexpr Pose from_c(const wreck_transform& c) {
    return {from_c(c.position), {c.rotation.x, c.rotation.y, c.rotation.z, c.rotation.w}};
}
constexpr wreck_vec3 to_c(const Vec3& ours) { return {ours.x, ours.y, ours.z}; }
constexpr wreck_transform to_c(const Pose& ours) {
    const Quat& q = ours.rotation;
    return {to_c(ours.position), {q.x, q.y, q.z, q.w}};
}

}  // namespace wreck::math

#endif
