// Writes a vehicle, as it is now, as a GLB that any viewer opens.
#pragma once

#include <wreck/vehicle.h>

#include <cstddef>
#include <span>
#include <vector>

#include "runtime/base/vec.hpp"

namespace wreck::formats::gltf {

// The asset must be in glTF's space, with its render and preview sections. `debris[part]` is where
// the frame of a detached part's vertices lies; a part past its end stays where it was on the car.
// Throws cook::Error.
std::vector<std::byte> write_vehicle(const wreck_asset* asset, const wreck_vehicle* vehicle,
                                     std::span<const Pose> debris);

}  // namespace wreck::formats::gltf
