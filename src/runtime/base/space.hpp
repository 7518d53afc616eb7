// Between the host's axes and unit and wreck's own: metres, +X left, +Y up, +Z forward.
#pragma once

#include <wreck/core.h>

#include <array>

#include "runtime/base/vec.hpp"

namespace wreck {

constexpr wreck_space gltf_space{WRECK_AXIS_POSITIVE_X, WRECK_AXIS_POSITIVE_Y,
                                 WRECK_AXIS_POSITIVE_Z, 1};

constexpr Vec3 from_c(wreck_vec3 v) { return {v.x, v.y, v.z}; }
constexpr Quat from_c(wreck_quat q) { return {q.x, q.y, q.z, q.w}; }
constexpr Pose from_c(wreck_transform t) { return {from_c(t.position), from_c(t.rotation)}; }
constexpr wreck_vec3 to_c(Vec3 v) { return {v.x, v.y, v.z}; }
constexpr wreck_quat to_c(Quat q) { return {q.x, q.y, q.z, q.w}; }
constexpr wreck_transform to_c(const Pose& p) { return {to_c(p.position), to_c(p.rotation)}; }

constexpr bool is_valid(const wreck_space& s) {
    return s.left < 6 && s.up < 6 && s.forward < 6 &&
           ((1U << s.left / 2) | (1U << s.up / 2) | (1U << s.forward / 2)) == 7 &&
           s.units_per_metre >= 0.001F && s.units_per_metre <= 10000;
}

struct Space {
    std::array<size_t, 3> axis{0, 1, 2};    // the host's axis for each of ours
    std::array<size_t, 3> source{0, 1, 2};  // and ours for each of the host's
    Vec3 sign{1, 1, 1};
    float unit = 1;        // host units in a metre
    float handedness = 1;  // -1 if the host's axes are left-handed

    Space() = default;
    explicit Space(const wreck_space& host)
        : axis{host.left / 2, host.up / 2, host.forward / 2}, unit(host.units_per_metre) {
        const auto sign_of = [](uint32_t named) { return named % 2 == 0 ? 1.0F : -1.0F; };
        sign = {sign_of(host.left), sign_of(host.up), sign_of(host.forward)};
        for (size_t i = 0; i < 3; ++i) source[axis[i]] = i;
        handedness = sign.x * sign.y * sign.z * ((axis[0] + 1) % 3 == axis[1] ? 1.0F : -1.0F);
    }

    Vec3 direction_in(wreck_vec3 host) const {
        const std::array v{host.x, host.y, host.z};
        return multiply({v[axis[0]], v[axis[1]], v[axis[2]]}, sign);
    }
    wreck_vec3 direction_out(Vec3 v) const {
        const std::array turned{v.x * sign.x, v.y * sign.y, v.z * sign.z};
        return {turned[source[0]], turned[source[1]], turned[source[2]]};
    }

    // Points, velocities, accelerations, forces: anything with one length in its unit.
    Vec3 vector_in(wreck_vec3 host) const { return direction_in(host) / unit; }
    wreck_vec3 vector_out(Vec3 v) const { return direction_out(v * unit); }

    // Axes of rotation and angular velocities, which a mirror reverses.
    Vec3 spin_in(wreck_vec3 host) const { return direction_in(host) * handedness; }
    wreck_vec3 spin_out(Vec3 v) const { return direction_out(v * handedness); }

    Pose pose_in(const wreck_transform& host) const {
        const Vec3 v = spin_in({host.rotation.x, host.rotation.y, host.rotation.z});
        return {vector_in(host.position), {v.x, v.y, v.z, host.rotation.w}};
    }
    wreck_transform pose_out(const Pose& pose) const {
        const wreck_vec3 v = spin_out({pose.rotation.x, pose.rotation.y, pose.rotation.z});
        return {vector_out(pose.position), {v.x, v.y, v.z, pose.rotation.w}};
    }

    void bounds_out(const Bounds& bounds, wreck_vec3& low, wreck_vec3& high) const {
        const Vec3 a = from_c(vector_out(bounds.low));
        const Vec3 b = from_c(vector_out(bounds.high));
        low = to_c(min(a, b));
        high = to_c(max(a, b));
    }
};

}  // namespace wreck
