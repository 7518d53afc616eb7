#include "runtime/drive/route.hpp"

namespace wreck::drive {
namespace {

constexpr float cut_share = 0.6F;  // of a waypoint's radius, that a corner may be cut by
constexpr uint32_t most_waypoints_ahead = 256;

// How far along the segment, from 0 to 1, is nearest to `p`.
float nearest_share(Vec3 from, Vec3 to, Vec3 p) {
    return saturate(dot(p - from, to - from) / std::max(dot(to - from, to - from), 1e-6F));
}

Vec3 walk(const Driver& driver, Vec3 from, float metres) {
    for (uint32_t i = 0; i < most_waypoints_ahead; ++i) {
        const Waypoint* next = upcoming(driver, i);
        if (next == nullptr) break;
        const float leg = distance(from, next->position);
        if (leg > metres) return mix(from, next->position, metres / leg);
        metres -= leg;
        from = next->position;
    }
    return from;
}

// The widest arc that joins two legs, takes at most half of each, and passes within `cut` of their
// corner.
float bend_radius(Vec3 in, Vec3 out, float cut) {
    const float cosine = dot(normalize(in), normalize(out, normalize(in)));
    const float half_cosine = std::sqrt(saturate((1 + cosine) / 2));
    const float half_sine = std::sqrt(saturate((1 - cosine) / 2));
    const float by_cut = cut * half_cosine / std::max(1 - half_cosine, 1e-6F);
    const float by_legs =
        std::min(length(in), length(out)) / 2 * half_cosine / std::max(half_sine, 1e-6F);
    return std::min(by_cut, by_legs);
}

}  // namespace

const Waypoint* upcoming(const Driver& driver, uint32_t after) {
    if (driver.waypoint_count == 0) return nullptr;
    uint64_t index = uint64_t{driver.state.reached} + after;
    if (driver.ending == WRECK_PATH_LOOP) index %= driver.waypoint_count;
    return index < driver.waypoint_count ? &driver.waypoints[static_cast<size_t>(index)] : nullptr;
}

void advance(Driver& driver, Vec3 position) {
    DriverState& state = driver.state;
    if (state.on_leg == 0) state.leg_start = position;
    state.on_leg = 1;
    for (uint32_t i = 0; i < driver.waypoint_count; ++i) {
        const Waypoint* next = upcoming(driver);
        if (next == nullptr || distance(position, next->position) > next->radius) return;
        state.leg_start = next->position;
        state.detour_side = 0;
        ++state.reached;
    }
}

Vec3 pursuit_point(const Driver& driver, Vec3 position, float look_ahead) {
    const Waypoint& next = *upcoming(driver);
    const Vec3 start = driver.state.leg_start;
    const Vec3 abreast = mix(start, next.position, nearest_share(start, next.position, position));
    const float to_corner = distance(abreast, next.position);
    if (look_ahead <= to_corner) return walk(driver, abreast, look_ahead);
    for (const float share : {1.0F, 0.75F, 0.5F, 0.25F}) {
        const Vec3 aim = walk(driver, next.position, (look_ahead - to_corner) * share);
        const Vec3 passing = mix(position, aim, nearest_share(position, aim, next.position));
        if (distance(passing, next.position) <= cut_share * next.radius) return aim;
    }
    return next.position;
}

float route_speed(const Driver& driver, Vec3 position, float acceleration) {
    float speed = upcoming(driver)->speed;
    float metres = 0;
    Vec3 from = position;
    Vec3 leg_start = driver.state.leg_start;
    for (uint32_t i = 0; i < most_waypoints_ahead; ++i) {
        const Waypoint& corner = *upcoming(driver, i);
        const Waypoint* next = upcoming(driver, i + 1);
        metres += distance(from, corner.position);
        // v^2 = u^2 + 2 a s, and in the bend u^2 = a r.
        const float braking = 2 * acceleration * std::max(0.0F, metres - corner.radius * 1.5F);
        if (braking > square(speed) || (next == nullptr && driver.ending != WRECK_PATH_STOP)) break;
        float there = square(driver.settings.slow_speed);
        if (next != nullptr && next->position != corner.position && corner.position != leg_start) {
            const float radius =
                bend_radius(corner.position - leg_start, next->position - corner.position,
                            cut_share * corner.radius);
            there = std::min(std::max(there, acceleration * radius), square(next->speed));
        } else if (next != nullptr) {
            there = square(next->speed);
        }
        speed = std::min(speed, std::sqrt(there + braking));
        if (next == nullptr) break;
        from = leg_start = corner.position;
    }
    return speed;
}

}  // namespace wreck::drive
