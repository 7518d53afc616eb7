// Torques that no real car has, for games that want them.
#pragma once

#include "runtime/drive/drive.hpp"

namespace wreck::drive {

// Anti-flip and air control, in N m about the centre of mass.
Vec3 assist_torque(const Drive& drive, const Chassis& chassis, const Report& report, float seconds);

}  // namespace wreck::drive
