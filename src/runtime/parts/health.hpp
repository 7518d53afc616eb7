// How damaged the wheels, the panes and each face of the car are.
#pragma once

#include "runtime/parts/parts.hpp"

namespace wreck {

// Raises `event` once for each quarter of health lost beyond those `reported`.
void report_grade(Events& events, uint32_t& reported, float health, Event event);

// From 1 to 0.
float wheel_health(const Body& body, const Parts& parts, uint32_t part);
void grade_wheels(Body& body, Parts& parts);

// Of a wheel's radius, what is left to roll on.
float rolling_share(const PartState& wheel);

// In metres. Cracks run further as the pane nears shattering.
float crack_radius(const format::Part& record, const PartState& state);

// From 0 to 1. One ruined face makes a car half a wreck, two three quarters, and so on.
float zone_damage(const Body& body, const Parts& parts, size_t zone);
float total_damage(std::span<const float, format::zone_count> zones);

}  // namespace wreck
