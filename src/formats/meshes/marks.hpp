// Paint damage and cracks in a form that any viewer shows without a shader.
#pragma once

#include "cook/model/model.hpp"

namespace wreck::formats {

// What to multiply a material's colour by where the weights of scratch, dirt and soot are `paint`.
// `rest` is the undamaged place, which gives the marks their grain.
Vec3 paint_tint(const cook::Material& material, Vec3 paint, Vec3 rest);

// A white web of cracks on a clear ground, with a clear border.
cook::Image crack_image();

// A copy of a pane, just above it, with UVs that put that image around `center`. `rest` holds the
// pane's undamaged positions.
cook::Mesh crack_overlay(const cook::Mesh& pane, const std::vector<Vec3>& rest, Vec3 center,
                         float radius);

}  // namespace wreck::formats
