// Reads the host's quantities into wreck's space, within the limits that the headers state.
#pragma once

#include "runtime/api/boundary.hpp"
#include "runtime/base/limits.hpp"
#include "runtime/base/space.hpp"

namespace wreck::api {

// Anything this small is made zero, so that no product of inputs is a denormal: some hosts flush
// those.
inline float flush(float value) { return std::abs(value) < 1e-9F ? 0 : value; }
inline Vec3 flush(Vec3 v) { return {flush(v.x), flush(v.y), flush(v.z)}; }

inline wreck_result read_vector(const Space& space, wreck_vec3 host, float limit, Vec3& ours) {
    ours = flush(space.vector_in(host));
    if (is_within(ours, limit)) return WRECK_OK;
    return is_finite(from_c(host)) && !is_finite(ours) ? WRECK_ERROR_OUT_OF_RANGE
                                                       : check_range(ours, limit);
}

inline wreck_result read_direction(const Space& space, wreck_vec3 host, Vec3& ours) {
    ours = space.direction_in(host);
    WRECK_TRY(check_direction(ours));
    ours = flush(ours);
    return WRECK_OK;
}

inline wreck_result read_pose(const Space& space, const wreck_transform& host, float limit,
                              Pose& ours) {
    const Quat q = space.pose_in(host).rotation;
    WRECK_TRY(check_range(Vec3{q.x, q.y, q.z}, 2));
    WRECK_TRY(check_range(q.w, -2, 2));
    ours.rotation = normalize(Quat{flush(q.x), flush(q.y), flush(q.z), flush(q.w)});
    return read_vector(space, host.position, limit, ours.position);
}

// A quantity with one length in its unit.
inline wreck_result read_scalar(const Space& space, float host, float low, float high,
                                float& ours) {
    WRECK_TRY(check_range(host, low * space.unit, high * space.unit));
    ours = flush(host / space.unit);
    return WRECK_OK;
}

}  // namespace wreck::api
