// Meshes made in code, for props and scenery. They stand on y = 0.
#pragma once

#include <functional>

#include "render/resources.hpp"

namespace example {

using namespace wreck::math;
using wreck::render::Mesh;

// A smooth grid of place(u, v), with u and v from 0 to 1. It shares no vertex with any other patch,
// so patches meet at hard edges.
void add_patch(Mesh& mesh, uint32_t across, uint32_t along,
               const std::function<Vec3(float, float)>& place);

// Turns (radius, height) = profile(v) about Y, with the seam at the back.
void add_turned(Mesh& mesh, uint32_t rings, const std::function<Vec2(float)>& profile);

// Facing down for a positive radius, and up for a negative one.
void add_disc(Mesh& mesh, float radius, float height);

// Gives a linear colour to each vertex that has none yet.
void paint(Mesh& mesh, const std::function<Vec3(Vec3)>& color);

// Adds a copy, moved by `pose`.
void append(Mesh& mesh, const Mesh& other, const Pose& pose);

// Its faces are divided into `strips` along X.
Mesh slab(Vec3 size, uint32_t strips = 1);

Mesh plank(Vec3 size);

// Concrete with yellow bands.
Mesh bollard(float height);

}  // namespace example
