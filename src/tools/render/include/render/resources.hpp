// Meshes and materials on the graphics card. They need a current OpenGL context for all their life.
#pragma once

#include <memory>
#include <vector>

#include "cook/model/model.hpp"
#include "tools/render/gl.hpp"

namespace wreck::render {

// Attribute locations, as in shaders/vertex.glsl.
enum Slot : uint8_t {
    slot_position,
    slot_normal,
    slot_tangent,
    slot_uv0,
    slot_uv1,
    slot_color,
    slot_rest_position,  // these three are for the vertex path
    slot_rest_normal,
    slot_paint,
    slot_shapes = slot_rest_position,  // for the shader path: offsets, then both kinds of slope
    slot_count = 16
};

struct Geometry {
    Object vertex_array{Object::vertex_array};
    Object indices{Object::buffer};
    std::array<Object, slot_count> buffers;
    uint32_t index_count = 0;
    Bounds bounds;

    Geometry() = default;
    // Positions, normals and indices are needed. To change a mesh, assign a new Geometry.
    explicit Geometry(const cook::Mesh& mesh);

    void set_indices(std::span<const uint32_t> triangles);

    // T is a vector of floats. Nothing is set for no values.
    template <typename T>
    void set(uint32_t slot, const std::vector<T>& values) {
        set(slot, std::as_bytes(std::span(values)), sizeof(T) / sizeof(float));
    }
    void set(uint32_t slot, std::span<const std::byte> floats, int components);
};

using SharedTexture = std::shared_ptr<const Object>;

struct Material {
    cook::Material values;
    // Null where the material has none, or its image cannot be decoded.
    SharedTexture base_color, metallic_roughness, normal, emissive;
    SharedTexture damage_color, damage_normal, damage_roughness;

    Material() = default;
    // Untextured. Vertex colours multiply `color`, which is linear; alpha below 1 makes glass.
    explicit Material(Vec4 color, float roughness = 0.6F, float metallic = 0);

    bool is_transparent() const {
        return values.alpha_mode == cook::AlphaMode::blend || values.transmission > 0;
    }
};

// One for each of the preview's materials, in order.
std::vector<Material> upload_materials(const cook::Preview& preview);

}  // namespace wreck::render
