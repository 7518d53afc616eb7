// Ackermann steering: every wheel's axle points at one turning centre.
#pragma once

#include "runtime/drive/drive.hpp"

namespace wreck::drive {

SteeringGeometry find_steering_geometry(std::span<const Wheel> wheels);

// Between the inner wheel's angle and the curvature (1/m) of the path of the point (0, pivot_z).
float curvature_of(const SteeringGeometry& geometry, float inner_angle);
float inner_angle_for(const SteeringGeometry& geometry, float curvature);

// The inner wheel's angle at full steering, given the speed and the damage.
float available_lock(const Drive& drive, const BodyState& body);

void turn_steering(const Drive& drive, BodyState& body, float seconds);

float wheel_angle(const SteeringGeometry& geometry, const Wheel& wheel, float curvature);

}  // namespace wreck::drive
