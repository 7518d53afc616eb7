#include "render/resources.hpp"

#include <bit>
#include <tuple>

#include "cook/model/preview.hpp"
#include "render/image.hpp"

namespace wreck::render {
namespace {

// Uploads each image once for each way in which it is sampled.
class TextureCache {
public:
    explicit TextureCache(const cook::Preview& source) : preview(source) {}

    SharedTexture get(const cook::TextureUse& use, GLint format) {
        const auto index = static_cast<size_t>(use.texture);
        return index < preview.textures.size() ? get(preview.textures[index], format) : nullptr;
    }

    SharedTexture get(const cook::Texture& texture, GLint format) {
        if (static_cast<size_t>(texture.image) >= preview.images.size()) return nullptr;
        const auto [entry, is_new] = uploaded.try_emplace(
            {texture.image, texture.wrap_s, texture.wrap_t, texture.mag_filter, format});
        if (is_new) entry->second = upload(texture, format);
        return entry->second;
    }

private:
    SharedTexture upload(const cook::Texture& texture, GLint format) const {
        const std::optional<Image> image = decode_image(preview.images[texture.image].bytes);
        if (!image) return nullptr;
        Object object = make_mipmapped(image->width, image->height, image->rgba.data(), format);
        const auto known = [](GLint wrap) {
            return wrap == GL_CLAMP_TO_EDGE || wrap == GL_MIRRORED_REPEAT ? wrap : GL_REPEAT;
        };
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, known(texture.wrap_s));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, known(texture.wrap_t));
        if (texture.mag_filter == GL_NEAREST) {
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        }
        return std::make_shared<const Object>(std::move(object));
    }

    const cook::Preview& preview;
    std::map<std::tuple<int, int, int, int, GLint>, SharedTexture> uploaded;
};

Mapping mapping_of(const cook::TextureUse& use) {
    return {use.uv_set, {use.offset.x, use.offset.y}, {use.scale.x, use.scale.y}, use.rotation};
}

Material::Values values_of(const cook::Material& source) {
    return {.surface = source.surface,
            .base_color = std::bit_cast<Vec4>(source.base_color),
            .emissive = std::bit_cast<Vec3>(source.emissive),
            .metallic = source.metallic,
            .roughness = source.roughness,
            .clearcoat = source.clearcoat,
            .transmission = source.transmission,
            .alpha_cutoff = source.alpha_cutoff,
            .alpha_mode = static_cast<AlphaMode>(source.alpha_mode),
            .double_sided = source.double_sided,
            .base_color_map = mapping_of(source.base_color_map),
            .metallic_roughness_map = mapping_of(source.metallic_roughness_map),
            .normal_map = mapping_of(source.normal_map),
            .emissive_map = mapping_of(source.emissive_map)};
}

}  // namespace

Geometry::Geometry(const Mesh& mesh) {
    set(slot_position, mesh.positions);
    set(slot_normal, mesh.normals);
    set(slot_tangent, mesh.tangents);
    set(slot_uv0, mesh.uv0);
    set(slot_uv1, mesh.uv1);
    set(slot_color, mesh.colors);
    set_indices(mesh.indices);
    for (const Vec3 position : mesh.positions) bounds.add(position);
}

void Geometry::set_indices(std::span<const uint32_t> triangles) {
    glBindVertexArray(vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(triangles.size_bytes()),
                 triangles.data(), GL_STATIC_DRAW);
    index_count = static_cast<uint32_t>(triangles.size());
}

void Geometry::set(uint32_t slot, std::span<const std::byte> floats, int components) {
    if (floats.empty()) return;
    buffers.at(slot) = Object(Object::buffer);
    glBindVertexArray(vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[slot]);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(floats.size()), floats.data(),
                 GL_DYNAMIC_DRAW);
    glVertexAttribPointer(slot, components, GL_FLOAT, GL_FALSE, 0, nullptr);
    glEnableVertexAttribArray(slot);
}

Material::Material(Vec4 color, float roughness, float metallic) {
    values.base_color = color;
    values.roughness = roughness;
    values.metallic = metallic;
    if (color.w < 1) values.alpha_mode = AlphaMode::blend;
}

std::vector<Material> upload_materials(std::span<const std::byte> preview_section) {
    const cook::Preview preview = cook::decode_preview(preview_section);
    TextureCache textures(preview);
    std::vector<Material> materials;
    for (const cook::Material& source : preview.materials) {
        Material& material = materials.emplace_back();
        material.values = values_of(source);
        material.base_color = textures.get(source.base_color_map, GL_SRGB8_ALPHA8);
        material.metallic_roughness = textures.get(source.metallic_roughness_map, GL_RGBA8);
        material.normal = textures.get(source.normal_map, GL_RGBA8);
        material.emissive = textures.get(source.emissive_map, GL_SRGB8_ALPHA8);
        // A factor whose texture is missing would light or mirror the whole surface.
        if (source.emissive_map.texture >= 0 && !material.emissive) material.values.emissive = {};
        if (source.metallic_roughness_map.texture >= 0 && !material.metallic_roughness) {
            material.values.metallic = 0;
        }
        const auto damage = [&](int image, GLint format) {
            return textures.get(cook::Texture{.image = image}, format);
        };
        material.damage_color = damage(source.damage_color_image, GL_SRGB8_ALPHA8);
        material.damage_normal = damage(source.damage_normal_image, GL_RGBA8);
        material.damage_roughness = damage(source.damage_roughness_image, GL_RGBA8);
    }
    return materials;
}

}  // namespace wreck::render
