// A vehicle's crush and paint fields, as 3D textures that are kept up to date brick by brick.
#pragma once

#include <wreck/paint.h>

#include <vector>

#include "render/gl.hpp"

namespace wreck::render {

class FieldTextures {
public:
    explicit FieldTextures(const wreck_asset* asset);

    // Returns the bytes uploaded.
    size_t update(const wreck_vehicle* vehicle);

    // Sets the uniforms that shaders/vertex.glsl and damage.glsl have for the vehicle as a whole.
    void apply(const Program& program) const;

private:
    wreck_field_info info;
    float vehicle_length;
    uint64_t revision = 0;
    std::vector<uint16_t> crush_texels;
    std::vector<uint8_t> paint_texels;
    Object crush, paint;
};

}  // namespace wreck::render
