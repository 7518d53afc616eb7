// Three-dimensional arithmetic with a fixed order of operations, so that results are the same on
// every platform.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <limits>

namespace wreck {

struct Vec2 {
    float x = 0, y = 0;
    bool operator==(const Vec2&) const = default;
};

struct Vec3 {
    float x = 0, y = 0, z = 0;

    constexpr float& operator[](size_t axis) { return axis == 0 ? x : axis == 1 ? y : z; }
    constexpr float operator[](size_t axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
    bool operator==(const Vec3&) const = default;
};

struct Vec4 {
    float x = 0, y = 0, z = 0, w = 0;
    bool operator==(const Vec4&) const = default;
};

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
constexpr Vec3 operator*(Vec3 a, float s) { return {a.x * s, a.y * s, a.z * s}; }
constexpr Vec3 operator*(float s, Vec3 a) { return a * s; }
constexpr Vec3 operator/(Vec3 a, float s) { return {a.x / s, a.y / s, a.z / s}; }
constexpr Vec3& operator+=(Vec3& a, Vec3 b) { return a = a + b; }
constexpr Vec3& operator-=(Vec3& a, Vec3 b) { return a = a - b; }
constexpr Vec3& operator*=(Vec3& a, float s) { return a = a * s; }

constexpr Vec3 multiply(Vec3 a, Vec3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr Vec3 min(Vec3 a, Vec3 b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}
constexpr Vec3 max(Vec3 a, Vec3 b) {
    return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
}
inline Vec3 abs(Vec3 a) { return {std::abs(a.x), std::abs(a.y), std::abs(a.z)}; }
inline float length(Vec3 a) { return std::sqrt(dot(a, a)); }
inline float distance(Vec3 a, Vec3 b) { return length(a - b); }
inline bool is_finite(Vec3 a) {
    return std::isfinite(a.x) && std::isfinite(a.y) && std::isfinite(a.z);
}

// False if any component is past the limit either way, or is not a number.
inline bool is_within(Vec3 a, float limit) {
    return std::abs(a.x) <= limit && std::abs(a.y) <= limit && std::abs(a.z) <= limit;
}

// `fallback` is the answer for a vector too short to have a direction.
inline Vec3 normalize(Vec3 a, Vec3 fallback = {}) {
    const float size = length(a);
    return size > 1e-15F ? a / size : fallback;
}

// Some unit vector at right angles to a unit vector.
inline Vec3 perpendicular(Vec3 a) {
    return normalize(cross(std::abs(a.y) < 0.9F ? Vec3{0, 1, 0} : Vec3{1, 0, 0}, a));
}

constexpr float square(float x) { return x * x; }
constexpr float saturate(float x) { return std::clamp(x, 0.0F, 1.0F); }
constexpr float mix(float a, float b, float t) { return a + (b - a) * t; }
constexpr Vec3 mix(Vec3 a, Vec3 b, float t) { return a + (b - a) * t; }
constexpr float smoothstep(float from, float to, float x) {
    const float t = saturate((x - from) / (to - from));
    return t * t * (3 - 2 * t);
}

struct Quat {
    float x = 0, y = 0, z = 0, w = 1;
    bool operator==(const Quat&) const = default;
};

constexpr Quat operator*(Quat a, Quat b) {
    const Vec3 u{a.x, a.y, a.z};
    const Vec3 v{b.x, b.y, b.z};
    const Vec3 r = v * a.w + u * b.w + cross(u, v);
    return {r.x, r.y, r.z, a.w * b.w - dot(u, v)};
}
constexpr Quat inverse(Quat q) { return {-q.x, -q.y, -q.z, q.w}; }
constexpr Vec3 rotate(Quat q, Vec3 v) {
    const Vec3 u{q.x, q.y, q.z};
    const Vec3 t = cross(u, v) * 2;
    return v + t * q.w + cross(u, t);
}
inline Quat normalize(Quat q) {
    const float size = std::sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    return size > 1e-15F ? Quat{q.x / size, q.y / size, q.z / size, q.w / size} : Quat{};
}

// Rotates, then adds the position.
struct Pose {
    Vec3 position;
    Quat rotation;
    bool operator==(const Pose&) const = default;
};

constexpr Vec3 operator*(const Pose& a, Vec3 p) { return rotate(a.rotation, p) + a.position; }
constexpr Pose operator*(const Pose& a, const Pose& b) {
    return {a * b.position, a.rotation * b.rotation};
}
constexpr Pose inverse(const Pose& a) {
    return {-rotate(inverse(a.rotation), a.position), inverse(a.rotation)};
}
constexpr Pose turn_about(Vec3 pivot, Quat rotation) {
    return {pivot - rotate(rotation, pivot), rotation};
}
constexpr Pose turn_about(Vec3 pivot, Quat rotation, Vec3 then_shift) {
    return {pivot - rotate(rotation, pivot) + then_shift, rotation};
}

// An axis-aligned box, empty until something is added.
struct Bounds {
    static constexpr float huge = std::numeric_limits<float>::max();
    Vec3 low{huge, huge, huge};
    Vec3 high{-huge, -huge, -huge};

    static constexpr Bounds everywhere() { return {{-huge, -huge, -huge}, {huge, huge, huge}}; }

    constexpr void add(Vec3 p) {
        low = min(low, p);
        high = max(high, p);
    }
    constexpr void merge(const Bounds& other) {
        low = min(low, other.low);
        high = max(high, other.high);
    }
    constexpr bool contains(Vec3 p) const { return overlaps({p, p}); }
    constexpr bool overlaps(const Bounds& other) const {
        return low.x <= other.high.x && low.y <= other.high.y && low.z <= other.high.z &&
               high.x >= other.low.x && high.y >= other.low.y && high.z >= other.low.z;
    }
    constexpr bool empty() const { return low.x > high.x; }
    constexpr Vec3 center() const { return (low + high) * 0.5F; }
    constexpr Vec3 size() const { return high - low; }
    constexpr Vec3 nearest(Vec3 p) const { return min(max(p, low), high); }
};

}  // namespace wreck
