// The stages of building the car, in order. Later ones find earlier ones' parts by name.
#pragma once

#include "tools/sample/assembly.hpp"

namespace wreck::sample {

void add_panels(Assembly& car);
void add_nose(Assembly& car);
void add_tail(Assembly& car);
void add_shell(Assembly& car);
void add_fittings(Assembly& car);
void add_wheels(Assembly& car);
void add_engine_bay(Assembly& car);
void add_underside(Assembly& car);
void add_interior(Assembly& car);

constexpr float radiator_support_z = 2.04F;
constexpr float firewall_z = 0.76F;
constexpr float rear_bulkhead_z = -0.88F;
constexpr float cabin_floor_y = 0.24F;
constexpr Vec3 engine_center{0, 0.56F, 1.27F};
constexpr Vec3 radiator_center{0, 0.55F, 1.96F};
constexpr Vec3 gearbox_center{0, 0.36F, 0.62F};
constexpr Vec3 steering_box_center{0.42F, 0.42F, 1.02F};

}  // namespace wreck::sample
