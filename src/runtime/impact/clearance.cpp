#include "runtime/impact/clearance.hpp"

namespace wreck {
namespace {

constexpr float gap_m = 0.05F;   // more than an engine's margins
constexpr float drift_m = 0.2F;  // that a striker may move sideways as the car turns
constexpr float kept_thickness =
    0.03F;  // of a hull that is all in the way; engines refuse flat ones

}  // namespace

bool update_clearances(Clearances& clearances, const ImpactProgress& progress) {
    bool changed = false;
    for (size_t i = 0; i < max_rides; ++i) {
        const Ride& ride = progress.rides[i];
        if (!ride.is_in_use() && clearances[i].direction == Vec3{}) continue;
        Footprint wanted;
        if (ride.is_in_use()) {
            wanted = ride.impact.reported;
            wanted.center += wanted.direction * dot(ride.tip - wanted.center, wanted.direction);
        }
        changed |= wanted != clearances[i];
        clearances[i] = wanted;
    }
    return changed;
}

void make_way(std::span<Vec3> points, const Clearances& clearances, float scale) {
    for (const Footprint& striker : clearances) {
        if (striker.direction == Vec3{}) continue;
        const auto place = [&](Vec3 point) {
            const Vec3 offset = point - striker.center;
            return Vec3{dot(offset, striker.across), dot(offset, striker.along),
                        dot(offset, striker.direction) - gap_m * scale};
        };
        Bounds hull;
        for (const Vec3 point : points) hull.add(place(point));
        const float margin = striker.rim_radius + drift_m * scale;
        const Vec3 reach{striker.half_across + margin, striker.half_along + margin, 0};
        if (!hull.overlaps({-reach - Vec3{0, 0, Bounds::huge}, reach})) continue;
        for (Vec3& point : points) {
            const float behind = place(point).z;
            point +=
                striker.direction * std::max(0.0F, (behind - hull.low.z) * kept_thickness - behind);
        }
    }
}

}  // namespace wreck
