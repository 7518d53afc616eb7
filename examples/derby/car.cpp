#include "derby/car.hpp"

namespace derby {
namespace {

constexpr float lift_share = 0.1F;  // of a wheel's radius: a little more ground clearance

DriveDesign tune(DriveDesign design) {
    for (float& torque : design.settings.curve_torque) torque *= 1.8F;
    design.settings.anti_flip = 15;
    design.settings.steering_rate = 7;
    for (wreck_drive_wheel& wheel : design.wheels) {
        wheel.center.y -= lift_share * wheel.radius;
        wheel.bump_travel = wheel.droop_travel = 0.35F * wheel.radius;
        wheel.frequency = 1.8F;
        wheel.max_force = 14;
        wheel.friction = 1.15F;
    }
    return design;
}

Driver hire_driver(const Drive& drive, const Vehicle& vehicle) {
    wreck_driver_settings settings = driver_settings_for(drive, vehicle);
    settings.max_waypoints = 64;
    settings.cruise_speed = 22;
    settings.slow_speed = 8;
    settings.grip_used = 0.85F;
    settings.probe_length = 7;
    settings.clearance = 0.05F;
    settings.stuck_seconds = 0.7F;
    settings.memory_seconds = 1.2F;  // what it was stuck on has usually driven off
    settings.seed = static_cast<uint32_t>(vehicle.chassis.id);
    return Driver(drive, &settings);
}

}  // namespace

Car::Car(World& world, const wreck_asset* asset, const Pose& pose)
    : vehicle(world, asset, pose),
      drive(world, vehicle.chassis, tune(design_for(vehicle))),
      driver(hire_driver(drive, vehicle)) {
    drive.is_ground = driver.avoids = [](const Body& body) { return body.is_fixed(); };
    place(pose);
}

void Car::before_step(const wreck_drive_controls& controls, float seconds) {
    drive.step(controls, seconds);
    drive.sync(vehicle);
}

void Car::after_step(float seconds) {
    if (repair_left > 0) {
        repair_left -= seconds;
        auto repair = get<wreck_repair>(wreck_repair_defaults);
        repair.amount = repair_left > 0 ? std::min(seconds, 1.0F) : 1;
        check(wreck_vehicle_repair(vehicle.handle(), &repair));
    }
    vehicle.update(seconds);
}

void Car::place(const Pose& pose) {
    vehicle.chassis.set_pose(pose * Pose{up * -vehicle.info.bounds_min.y});
    vehicle.chassis.set_motion({});
}

Skin::Skin(const Vehicle& vehicle)
    : rest(wreck::host::read_attribute<Vec3>(vehicle.asset, 0, WRECK_ATTRIBUTE_POSITION)),
      positions(rest.size()),
      normals(rest.size()),
      vehicle_(vehicle),
      target_(get<wreck_vertex_target>(wreck_vertex_target_defaults)) {
    update();
}

void Skin::update() {
    target_.positions = wreck::host::stream_of(positions);
    target_.normals = wreck::host::stream_of(normals);
    check(wreck_vehicle_write_vertices(vehicle_.handle(), &target_));
}

}  // namespace derby
