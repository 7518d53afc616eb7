#include "drive.hpp"

namespace example {
namespace {

// A car's weight would fire a pebble away, so no body gets more than this from a wheel.
constexpr float hardest_push_m_s2 = 10 * gravity_m_s2;

Filter others_that(const Body& own, const Filter& wanted) {
    return [&own, &wanted](const Body& body) {
        return &body != &own && body.meets(own) && (!wanted || wanted(body));
    };
}

// In the damage model's order, so that wreck_drive_sync can pair them.
std::vector<wreck_wheel_state> wheels_of(const Vehicle& vehicle) {
    std::vector<wreck_wheel_state> wheels;
    for (uint32_t i = 0; i < vehicle.info.wheel_count; ++i) wheels.push_back(vehicle.wheel(i));
    const Vec3 middle = vehicle.chassis.mass.center;
    if (wheels.size() >= 3 && wheels.size() <= WRECK_DRIVE_MAX_WHEELS &&
        wheels.front().center.z > middle.z && wheels.back().center.z < middle.z) {
        return wheels;
    }
    const Vec3 size = from_c(vehicle.info.bounds_max) - from_c(vehicle.info.bounds_min);
    const float radius = 0.075F * size.z;
    wheels.clear();
    for (const Vec3 corner : {Vec3{1, 0, 1}, {-1, 0, 1}, {1, 0, -1}, {-1, 0, -1}}) {
        const Vec3 hub{corner.x * 0.42F * size.x, vehicle.info.bounds_min.y + 0.6F * radius,
                       middle.z + corner.z * 0.3F * size.z};
        wheels.push_back({.center = to_c(hub), .width = 0.7F * radius, .radius = radius});
    }
    return wheels;
}

}  // namespace

DriveDesign design_for(const Vehicle& vehicle) {
    const std::vector<wreck_wheel_state> models = wheels_of(vehicle);
    const auto standard = get<wreck_drive_wheel>(wreck_drive_wheel_defaults, nullptr);
    DriveDesign design{get<wreck_drive_settings>(wreck_drive_settings_defaults, nullptr)};
    wreck_drive_settings& settings = design.settings;
    const float heavier = vehicle.chassis.mass.kg / settings.mass;
    const float larger = models[0].radius / standard.radius;
    settings.mass = vehicle.chassis.mass.kg;
    settings.center_of_mass = to_c(vehicle.chassis.mass.center);
    for (float& torque : settings.curve_torque) torque *= heavier;
    settings.engine_braking *= heavier;
    settings.drag_area *= heavier;
    settings.final_ratio *= larger;
    for (const wreck_wheel_state& model : models) {
        wreck_drive_wheel& wheel = design.wheels.emplace_back(standard);
        const bool front = models[0].center.z - model.center.z < model.radius;
        wheel.center = model.center;
        wheel.radius = model.radius;
        wheel.width = std::max(model.width, 0.2F * model.radius);
        wheel.mass *= heavier;
        wheel.brake_torque *= heavier * larger;
        wheel.handbrake_torque = front ? 0 : 1.2F * wheel.brake_torque;
        wheel.steered = front ? 1 : 0;
        wheel.cornering_stiffness = front ? 10 : 14;
    }
    return design;
}

Drive::Drive(World& in, Body& on, const DriveDesign& design)
    : world(in),
      chassis(on),
      drive_(make<wreck_drive>(wreck_drive_create, &design.settings, design.wheels.data(),
                               design.wheels.size(), sizeof(wreck_drive_wheel))) {}

uint32_t Drive::cast(const wreck_wheel_cast& cast, wreck_ground_hit* hits, uint32_t capacity,
                     size_t stride) const {
    const State car = chassis.state();
    const Vec3 from = car.pose * from_c(cast.start);
    const Vec3 path = car.world_vector(cast.direction) * cast.distance;
    const Filter wanted = others_that(chassis, is_ground);
    FirstHits found;
    if (cast.radius > 0) {
        // The shortest turn from +X to the axle.
        const Quat steer = normalize(Quat{0, -cast.axle.z, cast.axle.y, 1 + cast.axle.x});
        found = world.cast_tyre({{from, car.pose.rotation * steer}, cast.radius, cast.half_width},
                                path, wanted);
    } else if (const std::optional<Hit> hit = world.cast_ray(from, path, wanted)) {
        found.offer(*hit);
    }
    uint32_t count = 0;
    for (const Hit& hit : found.hits) {
        if (hit.body == nullptr || count == capacity) continue;
        const Body& body = *hit.body;
        *reinterpret_cast<wreck_ground_hit*>(reinterpret_cast<char*>(hits) + count++ * stride) = {
            body.id, car.local_point(hit.point), car.local_vector(hit.normal),
            car.local_vector(body.is_fixed() ? Vec3{} : body.state().velocity_at(hit.point)),
            surface_at ? surface_at(body, hit.point) : body.surface};
    }
    return count;
}

wreck_chassis Drive::describe_chassis() const {
    const State car = chassis.state();
    auto described = get<wreck_chassis>(wreck_chassis_defaults, handle());
    described.mass = chassis.mass.kg;
    described.center_of_mass = to_c(chassis.mass.center);
    described.velocity = car.local_vector(car.motion.velocity);
    described.angular_velocity = car.local_vector(car.motion.spin);
    described.gravity = car.local_vector(gravity);
    std::ranges::copy(chassis.mass.inertia, described.inertia);
    return described;
}

void Drive::step(const wreck_drive_controls& controls, float seconds) {
    const wreck_chassis described = describe_chassis();
    auto ground = get<wreck_ground>(wreck_ground_defaults);
    ground.casts = casts;
    ground.context = this;
    ground.cast = [](void* self, const wreck_wheel_cast* request, wreck_ground_hit* hits,
                     uint32_t capacity, size_t stride) {
        return static_cast<const Drive*>(self)->cast(*request, hits, capacity, stride);
    };
    check(wreck_drive_set_controls(handle(), &controls, sizeof controls));
    check(wreck_drive_step(handle(), &described, &ground, seconds));

    const State car = chassis.state();
    const wreck_drive_status result = status();
    chassis.force += car.world_vector(result.force);
    chassis.torque += car.world_vector(result.torque);

    // Whatever the wheels stand on is pushed back.
    for (uint32_t i = 0; i < result.wheel_count; ++i) {
        const wreck_drive_wheel_status contact = wheel(i);
        Body* under = world.find(contact.other);
        if (under == nullptr || under->is_fixed()) continue;
        Vec3 push = -car.world_vector(contact.force);
        push = normalize(push) * std::min(length(push), under->mass.kg * hardest_push_m_s2);
        under->force += push;
        under->torque += cross(car.pose * from_c(contact.point) - under->state().center, push);
    }
}

void Drive::sync(const Vehicle& vehicle) {
    if (vehicle.info.wheel_count == status().wheel_count) {
        check(wreck_drive_sync(handle(), vehicle.handle()));
    } else {
        const wreck_health health = vehicle.health();
        check(wreck_drive_set_health(handle(), &health, sizeof health));
    }
}

wreck_driver_settings driver_settings_for(const Drive& drive, const Vehicle& vehicle) {
    auto settings = get<wreck_driver_settings>(wreck_driver_settings_defaults, drive.handle());
    settings.bounds_min = vehicle.info.bounds_min;
    settings.bounds_max = vehicle.info.bounds_max;
    return settings;
}

Driver::Driver(const Drive& drive, const wreck_driver_settings* settings)
    : drive_(drive), driver_(make<wreck_driver>(wreck_driver_create, drive.handle(), settings)) {}

void Driver::set_path(std::span<const wreck_waypoint> waypoints, uint32_t ending) {
    check(wreck_driver_set_path(handle(), waypoints.data(), waypoints.size(),
                                sizeof(wreck_waypoint), ending));
}

wreck_drive_controls Driver::update(float seconds) {
    const State car = drive_.chassis.state();
    const Filter wanted = others_that(drive_.chassis, avoids);
    std::array<wreck_probe, WRECK_DRIVER_PROBES> probes;
    check(wreck_driver_read_probes(handle(), probes.data(), probes.size(), sizeof probes[0]));
    for (wreck_probe& probe : probes) {
        const std::optional<Hit> hit =
            drive_.world.cast_ray(car.pose * from_c(probe.start),
                                  car.world_vector(probe.direction) * probe.length, wanted);
        if (!hit) continue;
        probe.hit = 1;
        probe.distance = hit->fraction * probe.length;
        probe.normal = car.local_vector(normalize(hit->normal, up));
    }
    const wreck_transform pose = to_c(car.pose);
    check(wreck_driver_update(handle(), &pose, probes.data(), probes.size(), sizeof probes[0],
                              seconds));
    return get<wreck_drive_controls>(wreck_driver_get_controls, handle());
}

}  // namespace example
