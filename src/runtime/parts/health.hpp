// The health of the engine, radiator, gearbox, steering and wheels; heat and fire; damage by zone.
#pragma once

#include "runtime/vehicle/vehicle.hpp"

namespace wreck {

// From 1 to 0.
float component_health(const Vehicle& vehicle, size_t component);
float wheel_health(const Vehicle& vehicle, uint32_t part);

// From 0 to 1.
float zone_damage(const Vehicle& vehicle, size_t zone);

// Where a component is on the dented car.
Vec3 component_position(const Vehicle& vehicle, size_t component);

// Both report the thresholds that health has fallen through.
void measure_components(Vehicle& vehicle, const Bounds& changed);
void grade_wheels(Vehicle& vehicle);

void run_powertrain(Vehicle& vehicle, float seconds);
void set_fire(Vehicle& vehicle, float fire);
void mend_powertrain(Vehicle& vehicle, float amount);

constexpr float leaking_radiator = 0.6F;  // health below which it steams and the engine heats

}  // namespace wreck
