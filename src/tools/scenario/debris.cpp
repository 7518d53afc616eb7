#include "tools/scenario/debris.hpp"

#include "runtime/base/functions.hpp"

namespace wreck::scenario {
namespace {

constexpr float longest_step_s = 1.0F / 240;
constexpr float friction = 0.6F;
constexpr float drag_per_s = 0.5F;
constexpr float shed_m_s = 1.8F;  // how fast a part slides off the car

}  // namespace

Bounds chassis_bounds(const wreck_asset* asset, const wreck_vehicle* vehicle) {
    Bounds bounds;
    for (uint32_t i = 0; i < host::info_of(asset).hull_count; ++i) {
        const auto hull = host::get<wreck_hull>(wreck_vehicle_get_hull, vehicle, i);
        if (hull.part != 0) break;
        for (const wreck_vec3 point : std::span(hull.points, hull.point_count))
            bounds.add(from_c(point));
    }
    return bounds;
}

Debris::Debris(const wreck_asset* asset, const wreck_vehicle* vehicle)
    : asset_(asset),
      vehicle_(vehicle),
      ground_(host::info_of(asset).bounds_min.y),
      poses_(host::info_of(asset).part_count) {}

void Debris::add(uint32_t part) {
    const auto body = host::get<wreck_body>(wreck_vehicle_get_body, vehicle_, part);
    const auto hull =
        host::get<wreck_hull>(wreck_vehicle_get_hull, vehicle_, host::part_of(asset_, part).hull);
    const float trace = body.inertia[0] + body.inertia[4] + body.inertia[8];
    Body added{part, from_c(body.center_of_mass), from_c(body.velocity),
               from_c(body.angular_velocity), std::max(trace / 3 / body.mass, 1e-8F)};
    for (const wreck_vec3 point : std::span(hull.points, hull.point_count)) {
        added.points.push_back(from_c(point) - added.center);
    }
    poses_[part] = from_c(body.pose);
    bodies_.push_back(std::move(added));
}

void Debris::fall(Body& body, const Bounds& car, float seconds) {
    Pose& pose = poses_[body.part];
    Vec3 center = pose * body.center;
    body.velocity.y -= gravity_m_s2 * seconds;
    body.spin *= 1 - drag_per_s * seconds;

    Bounds extent;
    for (const Vec3 point : body.points) {
        const Vec3 arm = rotate(pose.rotation, point);
        extent.add(center + arm);
        const Vec3 velocity = body.velocity + cross(body.spin, arm);
        if (center.y + arm.y + velocity.y * seconds > ground_ || velocity.y > 0) continue;
        const auto impulse_to_stop = [&](Vec3 way) {
            return -dot(velocity, way) / (1 + square(length(cross(arm, way))) / body.gyration);
        };
        const float support = impulse_to_stop({0, 1, 0});
        const Vec3 sliding = normalize(Vec3{velocity.x, 0, velocity.z});
        const Vec3 impulse =
            Vec3{0, support, 0} + sliding * std::max(impulse_to_stop(sliding), -friction * support);
        body.velocity += impulse;
        body.spin += cross(arm, impulse) / body.gyration;
    }
    if (extent.overlaps({{car.low.x, ground_ - 1, car.low.z}, car.high})) {
        // Out through the nearest side.
        const Vec3 inside = car.size() * 0.5F - abs(center - car.center());
        const size_t axis = inside.x < inside.z ? 0 : 2;
        const float way = center[axis] < car.center()[axis] ? -1 : 1;
        const float speed = shed_m_s * std::sqrt(car.size().z / 4.5F);
        body.velocity[axis] = way * std::max(way * body.velocity[axis], speed);
    }
    center += body.velocity * seconds + Vec3{0, 0.2F * std::max(0.0F, ground_ - extent.low.y), 0};
    pose.rotation = normalize(from_axis_angle(normalize(body.spin), length(body.spin) * seconds) *
                              pose.rotation);
    pose.position = center - rotate(pose.rotation, body.center);
}

void Debris::step(float seconds) {
    if (bodies_.empty()) return;
    const Bounds car = chassis_bounds(asset_, vehicle_);
    const auto steps = static_cast<int>(std::ceil(seconds / longest_step_s));
    for (Body& body : bodies_) {
        for (int i = 0; i < steps; ++i) fall(body, car, seconds / static_cast<float>(steps));
    }
}

}  // namespace wreck::scenario
