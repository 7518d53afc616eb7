// How each kind of ground treats a tyre.
#pragma once

#include "runtime/drive/drive.hpp"

namespace wreck::drive {

Surfaces default_surfaces();
const wreck_drive_surface& find_surface(const Surfaces& surfaces, uint32_t id);
wreck_result set_surface(Surfaces& surfaces, uint32_t id, const wreck_drive_surface& properties);

}  // namespace wreck::drive
