// The materials that draw chips, dirt, soot and cracks over the user's own.
#pragma once

#include <array>
#include <godot_cpp/classes/image_texture.hpp>
#include <godot_cpp/classes/shader.hpp>
#include <godot_cpp/classes/shader_material.hpp>

#include "car.hpp"

namespace wreck_godot {

// One of the files in addons/wreck/shaders.
Ref<ShaderMaterial> material_with_shader(const String& name);

// One piece's overlay, and what its shader was last given.
struct Dressing {
    Ref<ShaderMaterial> material;
    Transform3D to_texels;
    Vector4 crack;
    std::vector<Vector4> holes;
};

class Overlay {
public:
    explicit Overlay(const Car& car);

    // Uploads the paint that has changed. True if a part has got its first mark, or lost its last.
    bool update();
    // Brings a piece's material up to date with its part, and makes it if it is null. False if
    // there is nothing for it to draw.
    bool dress(const Piece& piece, Dressing& dressing) const;

private:
    struct Shared;
    Ref<ShaderMaterial> make_material(Finish finish) const;
    bool has_marks(uint32_t part) const;

    const Car& car_;
    std::shared_ptr<const Shared> shared_;
    wreck_field_info field_;
    wreck_field_target target_;
    // The 3D field, with its slices one below another: Godot updates a 3D texture slice by slice.
    Ref<Image> image_;
    Ref<ImageTexture> texture_;
    std::vector<uint8_t> is_marked_;
};

}  // namespace wreck_godot
