// Textures painted by code. All but the noise need a current OpenGL context.
#pragma once

#include <functional>

#include "render/resources.hpp"

namespace example {

using namespace wreck::math;
using wreck::render::Random, wreck::render::scramble;

// Smooth, from about -0.6 to 0.6, with features about 1 across.
float noise(float x, float z, int layer);

// `paint` gets the texel's centre, from 0 to 1.
wreck::render::SharedTexture make_texture(int side, bool is_color, GLint wrap,
                                          const std::function<Vec3(float, float)>& paint);

// Normals of three octaves of bumps.
wreck::render::SharedTexture make_bumps(float cells, float roughness, float steepness);

// These are for UVs in metres.
wreck::render::Mapping repeating(float metres);
wreck::render::Material paint_water();
wreck::render::Material paint_stone();

}  // namespace example
