#include "scene_reader.hpp"

#include <godot_cpp/classes/base_material3d.hpp>
#include <godot_cpp/classes/json.hpp>
#include <godot_cpp/classes/mesh.hpp>

namespace wreck_godot {
namespace {

constexpr int thumbnail_side = 512;
static_assert(sizeof(Vector3) == sizeof(wreck_vec3), "Double-precision builds are not supported");

uint32_t flags_of(const BaseMaterial3D& material) {
    uint32_t flags = 0;
    switch (material.get_transparency()) {
        case BaseMaterial3D::TRANSPARENCY_DISABLED: break;
        case BaseMaterial3D::TRANSPARENCY_ALPHA_SCISSOR:
        case BaseMaterial3D::TRANSPARENCY_ALPHA_HASH: flags = WRECK_COOK_MATERIAL_CUTS_OUT; break;
        default: flags = WRECK_COOK_MATERIAL_BLENDS;
    }
    if (material.get_cull_mode() == BaseMaterial3D::CULL_DISABLED)
        flags |= WRECK_COOK_MATERIAL_IS_DOUBLE_SIDED;
    if (material.get_feature(BaseMaterial3D::FEATURE_NORMAL_MAPPING))
        flags |= WRECK_COOK_MATERIAL_HAS_NORMAL_MAP;
    return flags;
}

}  // namespace

SceneReader::SceneReader(Node3D* root) { read_node(root, WRECK_NONE); }

wreck_cook_scene SceneReader::scene() const {
    auto result = fetch<wreck_cook_scene>(wreck_cook_scene_defaults);
    result.winding = WRECK_WINDING_CLOCKWISE;
    result.nodes = nodes_.data();
    result.node_count = uint32_t(nodes_.size());
    result.node_stride = sizeof(wreck_cook_node);
    result.meshes = meshes_.data();
    result.mesh_count = uint32_t(meshes_.size());
    result.mesh_stride = sizeof(wreck_cook_mesh);
    result.materials = looks_.data();
    result.material_count = uint32_t(looks_.size());
    result.material_stride = sizeof(wreck_cook_look);
    return result;
}

void SceneReader::read_node(Node* node, uint32_t parent) {
    wreck_cook_node described{.name = keep(node->get_name()), .parent = parent};
    const auto* spatial = Object::cast_to<Node3D>(node);
    if (spatial != nullptr && parent != WRECK_NONE) {
        if (!spatial->is_visible()) return;
        const Projection matrix(spatial->get_transform());
        for (int i = 0; i < 16; ++i) described.matrix[i] = matrix.columns[i / 4][i % 4];
    }
    if (node->has_meta("extras"))
        described.extras = keep(JSON::stringify(node->get_meta("extras")));
    const auto index = uint32_t(nodes_.size());
    nodes_.push_back(described);

    auto* instance = Object::cast_to<MeshInstance3D>(node);
    if (instance != nullptr && instance->get_mesh().is_valid()) {
        mesh_names.push_back(node->get_name());
        for (int i = 0; i < instance->get_mesh()->get_surface_count(); ++i)
            read_surface(instance, i, index);
    }
    for (int i = 0; i < node->get_child_count(); ++i) read_node(node->get_child(i), index);
}

template <typename Packed>
wreck_cook_stream SceneReader::stream_of(const Variant& values, uint32_t format) {
    if (values.get_type() == Variant::NIL) return {};
    buffers_.push_back(values);
    const Packed packed = values;  // shares the buffer that was just kept
    return {packed.ptr(), size_t(packed.size()) * sizeof(*packed.ptr()), 0, format};
}

void SceneReader::read_surface(MeshInstance3D* instance, int surface, uint32_t node) {
    const Ref<Mesh> mesh = instance->get_mesh();
    const Ref<ArrayMesh> arrayed = mesh;
    if (arrayed.is_valid() &&
        arrayed->surface_get_primitive_type(surface) != Mesh::PRIMITIVE_TRIANGLES) {
        return;
    }
    const Array arrays = mesh->surface_get_arrays(surface);
    if (arrays.size() < Mesh::ARRAY_MAX) return;
    const wreck_cook_stream indices = stream_of<PackedInt32Array>(arrays[Mesh::ARRAY_INDEX], 0);
    wreck_cook_mesh described{
        .part = node,
        .material = index_of(instance, surface),
        .index_count = uint32_t(indices.capacity / sizeof(int32_t)),
        .indices = indices.data,
        .positions = stream_of<PackedVector3Array>(arrays[Mesh::ARRAY_VERTEX], WRECK_FORMAT_FLOAT3),
        .normals = stream_of<PackedVector3Array>(arrays[Mesh::ARRAY_NORMAL], WRECK_FORMAT_FLOAT3),
        .tangents = stream_of<PackedFloat32Array>(arrays[Mesh::ARRAY_TANGENT], WRECK_FORMAT_FLOAT4),
        .uv0 = stream_of<PackedVector2Array>(arrays[Mesh::ARRAY_TEX_UV], WRECK_FORMAT_FLOAT2),
        .uv1 = stream_of<PackedVector2Array>(arrays[Mesh::ARRAY_TEX_UV2], WRECK_FORMAT_FLOAT2),
        .colors = stream_of<PackedColorArray>(arrays[Mesh::ARRAY_COLOR], WRECK_FORMAT_FLOAT4)};
    described.vertex_count = uint32_t(described.positions.capacity / sizeof(Vector3));
    if (described.indices == nullptr) described.index_count = described.vertex_count;
    meshes_.push_back(described);
}

uint32_t SceneReader::index_of(MeshInstance3D* instance, int surface) {
    const Ref<Material> material = instance->get_active_material(surface);
    const auto [entry, is_new] = material_indices_.emplace(material.ptr(), uint32_t(looks_.size()));
    if (is_new) {
        looks_.push_back(look_of(material));
        materials.push_back(Array::make(material, String(instance->get_name()), surface));
    }
    return entry->second;
}

// Of a ShaderMaterial only the name is known.
wreck_cook_look SceneReader::look_of(const Ref<Material>& material) {
    wreck_cook_look look{.color = {1, 1, 1, 1}, .roughness = 1};
    if (material.is_valid()) look.name = keep(material->get_name());
    const Ref<BaseMaterial3D> base = material;
    if (base.is_null()) return look;

    const Color albedo = base->get_albedo().srgb_to_linear().clamp();
    std::copy_n(albedo.components, 4, look.color);
    look.flags = flags_of(*base.ptr());
    look.metallic = std::clamp(base->get_metallic(), 0.0F, 1.0F);
    look.roughness = std::clamp(base->get_roughness(), 0.0F, 1.0F);
    if (base->get_feature(BaseMaterial3D::FEATURE_CLEARCOAT))
        look.clearcoat = std::clamp(base->get_clearcoat(), 0.0F, 1.0F);
    if (base->get_feature(BaseMaterial3D::FEATURE_EMISSION)) {
        const Color glow =
            base->get_emission().srgb_to_linear() * base->get_emission_energy_multiplier();
        std::copy_n(glow.components, 3, look.emissive);
    }
    const Ref<Image> image = thumbnail_of(base->get_texture(BaseMaterial3D::TEXTURE_ALBEDO));
    if (image.is_valid()) {
        look.pixels = image->ptr();
        look.width = uint32_t(image->get_width());
        look.height = uint32_t(image->get_height());
    }
    return look;
}

Ref<Image> SceneReader::thumbnail_of(const Ref<Texture2D>& texture) {
    if (texture.is_null()) return {};
    const auto [entry, is_new] = thumbnails_.emplace(texture.ptr(), Ref<Image>());
    if (!is_new) return entry->second;
    Ref<Image> image = texture->get_image();
    if (image.is_null() || image->is_empty()) return {};
    image = image->duplicate();
    if (image->is_compressed() && image->decompress() != OK) return {};
    image->clear_mipmaps();
    image->convert(Image::FORMAT_RGBA8);
    // Nearest, so that the swatches of a palette stay apart.
    image->resize(std::min(image->get_width(), thumbnail_side),
                  std::min(image->get_height(), thumbnail_side), Image::INTERPOLATE_NEAREST);
    entry->second = image;
    return image;
}

const char* SceneReader::keep(const String& text) {
    return texts_.emplace_back(text.utf8()).get_data();
}

}  // namespace wreck_godot
