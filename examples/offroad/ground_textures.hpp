// The material of the soil, painted by code.
#pragma once

#include "offroad/land.hpp"
#include "render/resources.hpp"

namespace offroad {

// Mapped by world position: UV 0 is x and z in metres.
wreck::render::Material paint_soil(const Land& land);

// Linear colour.
Vec3 grass_color(float x, float z);

}  // namespace offroad
