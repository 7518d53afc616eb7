// A picture of a model before it is cooked.
#pragma once

#include "render/renderer.hpp"

namespace wreck::render {

// The most detailed LOD, intact, standing on the ground and filling the frame. `from` points from
// the model to the camera.
Image picture_model(Renderer& renderer, const cook::Model& model, Vec3 from, int width, int height);

// A sun over the left shoulder of a camera on the side `from`.
Vec3 key_light(Vec3 from);

}  // namespace wreck::render
