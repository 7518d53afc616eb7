// Meshes and materials on the graphics card. They need a current OpenGL context for all their life.
#pragma once

#include <wreck/asset.h>

#include <memory>
#include <vector>

#include "render/gl.hpp"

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

// Counter-clockwise triangles. Each attribute is empty, or has one value for each position.
struct Mesh {
    std::vector<Vec3> positions, normals;
    std::vector<Vec4> tangents;
    std::vector<Vec2> uv0, uv1;
    std::vector<Vec4> colors;
    std::vector<uint32_t> indices;
};

struct Geometry {
    Object vertex_array{Object::vertex_array};
    Object indices{Object::buffer};
    std::array<Object, slot_count> buffers;
    uint32_t index_count = 0;
    Bounds bounds;

    Geometry() = default;
    // Positions, normals and indices are needed. To change a mesh, assign a new Geometry.
    explicit Geometry(const Mesh& mesh);

    void set_indices(std::span<const uint32_t> triangles);

    // T is a vector of floats. Nothing is set for no values.
    template <typename T>
    void set(uint32_t slot, const std::vector<T>& values) {
        set(slot, std::as_bytes(std::span(values)), sizeof(T) / sizeof(float));
    }
    void set(uint32_t slot, std::span<const std::byte> floats, int components);
};

using SharedTexture = std::shared_ptr<const Object>;

// How a texture lies on a mesh, as in glTF's KHR_texture_transform.
struct Mapping {
    int uv_set = 0;
    Vec2 offset, scale{1, 1};
    float rotation = 0;
};

enum class AlphaMode : uint8_t { opaque, mask, blend };

struct Material {
    // As in glTF.
    struct Values {
        uint32_t surface = WRECK_SURFACE_UNKNOWN;
        Vec4 base_color{1, 1, 1, 1};
        Vec3 emissive;
        float metallic = 0, roughness = 0.5F, clearcoat = 0, transmission = 0, alpha_cutoff = 0.5F;
        AlphaMode alpha_mode = AlphaMode::opaque;
        bool double_sided = false;
        Mapping base_color_map, metallic_roughness_map, normal_map, emissive_map;
    } values;
    // Null where the material has none, or its image cannot be decoded.
    SharedTexture base_color, metallic_roughness, normal, emissive;
    SharedTexture damage_color, damage_normal, damage_roughness;

    Material() = default;
    // Untextured. Vertex colours multiply `color`, which is linear; alpha below 1 makes glass.
    explicit Material(Vec4 color, float roughness = 0.6F, float metallic = 0);

    bool is_transparent() const {
        return values.alpha_mode == AlphaMode::blend || values.transmission > 0;
    }
};

// One for each material of an asset's or a prop's preview section, in order.
std::vector<Material> upload_materials(std::span<const std::byte> preview_section);

}  // namespace wreck::render
