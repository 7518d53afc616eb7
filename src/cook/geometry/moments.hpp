// Size, centre and inertia of bodies made of triangles.
#pragma once

#include <array>
#include <span>

#include "runtime/base/vec.hpp"

namespace wreck::cook {

using Corners = std::array<Vec3, 3>;

struct Moments {
    double size = 0;  // a shell's area, or a solid's volume; with none, the rest is zero too
    Vec3 centroid;
    std::array<Vec3, 3> unit_inertia{};  // rows, about the centroid, for a mass of 1
};

// Of a thin, even shell.
Moments shell_moments(std::span<const Corners> triangles);

// Of what a closed surface holds. The volume is negative if the surface is inside out.
Moments solid_moments(std::span<const Corners> triangles);

}  // namespace wreck::cook
