#include "offroad/game.hpp"

#include <algorithm>

#include "common/cars.hpp"

namespace offroad {
namespace {

using namespace example;

DriveDesign raise(DriveDesign design) {
    for (float& torque : design.settings.curve_torque) torque *= 1.7F;  // a V8
    design.settings.anti_flip = 40;
    design.settings.air_control = 1.5F;
    for (wreck_drive_wheel& wheel : design.wheels) {
        wheel.center.x *= 1.1F;
        wheel.center.y -= lift_m;
        wheel.radius *= tyre_scale;
        wheel.width *= tyre_scale;
        wheel.bump_travel = wheel.droop_travel = 0.18F;
        wheel.frequency = 1.2F;
        wheel.friction = 1.1F;
    }
    return design;
}

Driver hire_driver(const Drive& drive, const Vehicle& car) {
    wreck_driver_settings settings = driver_settings_for(drive, car);
    settings.cruise_speed = 13;
    return Driver(drive, &settings);
}

void add_land(World& world, const Land& land) {
    world.add(Triangles{land.points, land.triangles}, {}, {.surface = WRECK_SURFACE_DIRT});
    for (const Rock& rock : land.rocks) world.add(Hulls{{rock.corners}}, {rock.position});
    for (const Tree& tree : land.trees) {
        world.add(Cylinder{tree.trunk_radius(), tree.height / 2}, {tree.foot},
                  {.surface = WRECK_SURFACE_WOOD});
    }
}

}  // namespace

Game::Game(uint64_t seed, bool rays)
    : land(seed),
      asset_(load_car()),
      car(world_, asset_.get(), start_at(0)),
      drive(world_, car.chassis, raise(design_for(car))),
      driver_(hire_driver(drive, car)) {
    add_land(world_, land);
    drive.casts = rays ? WRECK_CAST_RAYS : WRECK_CAST_CYLINDERS;
    drive.surface_at = [this](const Body& body, Vec3 point) {
        return body.surface == WRECK_SURFACE_DIRT ? land.surface(point) : body.surface;
    };
    particles.ground.reset();
}

Pose Game::start_at(size_t track_point) const {
    const Vec3 here = land.track[track_point];
    const Vec3 ahead = land.track[(track_point + 1) % land.track.size()] - here;
    return placed_at({here.x, here.y + 0.5F, here.z}, std::atan2(ahead.x, ahead.z));
}

void Game::step(const std::optional<wreck_drive_controls>& controls, float seconds) {
    if (!controls && !driver_has_path_) {
        driver_.set_path(std::span(land.waypoints).subspan(tally.waypoints_reached));
    }
    driver_has_path_ = !controls;
    drive.step(controls ? *controls : driver_.update(seconds), seconds);
    drive.sync(car);
    world_.step(seconds);
    car.update(seconds);
    keep_score(seconds);
    move_particles(seconds);
}

void Game::keep_score(float seconds) {
    const wreck_drive_status status = drive.status();
    tally.seconds += seconds;
    tally.metres += std::abs(status.speed) * seconds;
    tally.top_speed = std::max(tally.top_speed, status.speed);
    if (status.wheels_grounded == 0) tally.in_air += seconds;
    if (drive.wheel(0).surface == WRECK_SURFACE_MUD) tally.in_mud += seconds;
    if (drive.wheel(0).surface == WRECK_SURFACE_WATER) tally.in_water += seconds;
    if (tally.lap_seconds) return;

    const wreck_waypoint& next = land.waypoints[tally.waypoints_reached];
    const Vec3 away = car.chassis.pose().position - from_c(next.position);
    if (std::hypot(away.x, away.z) < next.radius + 0.5F) ++tally.waypoints_reached;
    if (tally.waypoints_reached == land.waypoints.size()) tally.lap_seconds = tally.seconds;
}

void Game::move_particles(float seconds) {
    particles.step(seconds, wreck::host::emitters_of(car.handle()), car.chassis.pose());
    std::erase_if(particles.live, [this](const wreck::render::Particle& particle) {
        const Vec3 p = particle.position;
        return particle.velocity.y < -1 && p.y < std::max(water_level, land.height(p.x, p.z));
    });
}

void Game::recover() {
    const Vec3 position = car.chassis.pose().position;
    const auto nearest =
        std::ranges::min_element(land.track, {}, [&](Vec3 p) { return distance(p, position); });
    car.chassis.set_pose(start_at(static_cast<size_t>(nearest - land.track.begin())));
    car.chassis.set_motion({});
    driver_has_path_ = false;
}

void Game::burst_tyre() {
    for (uint32_t i = 0; i < car.info.wheel_count; ++i) {
        if (wreck_vehicle_set_condition(car.handle(), car.wheel(i).part, WRECK_BROKEN) == WRECK_OK)
            return;
    }
}

void Game::lose_wheel() {
    for (uint32_t i = 0; i < car.info.wheel_count; ++i) {
        if (wreck_vehicle_set_attachment(car.handle(), car.wheel(i).part, WRECK_DETACHED) ==
            WRECK_OK)
            return;
    }
}

void Game::repair() { check(wreck_vehicle_repair(car.handle(), nullptr)); }

}  // namespace offroad
