#include "formats/assimp/materials.hpp"

#include <assimp/material.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "formats/files/images.hpp"
#include "formats/files/references.hpp"

namespace wreck::formats::assimp {
namespace {

constexpr int clamp_to_edge = 33071;  // OpenGL's code
constexpr float plain_roughness = 0.4F;

struct TextureLoader {
    const Source& source;
    cook::Scene& scene;
    ImageLoader loader;
    std::map<std::string, int> by_name;
    std::map<std::filesystem::path, int> by_file;

    int load(const aiString& name) {
        const std::string label = in_quotes(name_of(name));
        const Reference reference = reference_by_path(name.C_Str());
        const std::string own_name =
            name_of(aiString(reference.path.substr(reference.path.rfind('/') + 1)));
        // Assimp keeps an FBX's embedded file whole, with its size in bytes as the width.
        const aiTexture* embedded = source.scene->GetEmbeddedTexture(name.C_Str());
        if (embedded != nullptr && embedded->mHeight == 0) {
            const auto* first = reinterpret_cast<const uint8_t*>(embedded->pcData);
            return loader.add_bytes(own_name, label, {first, embedded->mWidth});
        }
        // A material library names its textures from its own folder.
        std::optional<std::filesystem::path> path;
        for (auto file = source.files.rbegin(); file != source.files.rend() && !path; ++file) {
            path = search(file->parent_path(), reference);
        }
        if (!path) return loader.add_file(own_name, label, path);
        if (by_file.contains(*path)) return by_file[*path];
        scene.files.push_back(text_of(*path));
        return by_file[*path] = loader.add_file(own_name, label, path);
    }

    int image(const aiMaterial& material, aiTextureType type) {
        aiString name;
        if (material.Get(AI_MATKEY_TEXTURE(type, 0), name) != AI_SUCCESS || name.length == 0)
            return -1;
        if (by_name.contains(name.C_Str())) return by_name[name.C_Str()];
        return by_name[name.C_Str()] = load(name);
    }

    // The first of these types that the material has.
    cook::TextureUse use(const aiMaterial& material, std::initializer_list<aiTextureType> types) {
        for (const aiTextureType type : types) {
            cook::Texture texture{image(material, type)};
            if (texture.image < 0) continue;
            int wrap = aiTextureMapMode_Wrap;
            material.Get(AI_MATKEY_MAPPINGMODE_U(type, 0), wrap);
            if (wrap == aiTextureMapMode_Clamp) texture.wrap_s = texture.wrap_t = clamp_to_edge;
            scene.preview.textures.push_back(texture);

            int set = 0;
            material.Get(AI_MATKEY_UVWSRC(type, 0), set);
            aiUVTransform map;
            material.Get(AI_MATKEY_UVTRANSFORM(type, 0), map);
            // These formats count v upwards, and glTF downwards: v' = 1 - (scale (1 - v) + offset).
            const Vec3 offset{map.mTranslation.x, 1 - map.mScaling.y - map.mTranslation.y, 0};
            cook::TextureUse result{static_cast<int>(scene.preview.textures.size()) - 1,
                                    set == 1 ? 1 : 0};
            if (is_finite(offset) && std::isfinite(map.mScaling.x)) {
                result.offset = {offset.x, offset.y};
                result.scale = {map.mScaling.x, map.mScaling.y};
            }
            return result;
        }
        return {};
    }
};

float number(const aiMaterial& material, const char* key, unsigned type, unsigned index,
             float fallback) {
    ai_real value = fallback;
    material.Get(key, type, index, value);
    return std::isfinite(value) ? value : fallback;
}

Vec3 color(const aiMaterial& material, const char* key, unsigned type, unsigned index,
           Vec3 fallback) {
    aiColor3D value(fallback.x, fallback.y, fallback.z);
    material.Get(key, type, index, value);
    const Vec3 given{value.r, value.g, value.b};
    return is_finite(given) ? min(max(given, {}), {1, 1, 1}) : fallback;
}

// A Blinn-Phong lobe with the exponent n is as wide as GGX with alpha = sqrt(2 / (n + 2)), and
// glTF's roughness is the root of alpha.
float roughness_of(const aiMaterial& material) {
    const float given = number(material, AI_MATKEY_ROUGHNESS_FACTOR, 1);
    if (given > 0 && given < 1) return given;
    const float exponent = number(material, AI_MATKEY_SHININESS, 0);
    return exponent > 0 ? std::sqrt(std::sqrt(2 / (exponent + 2))) : plain_roughness;
}

// MTL has one statement for height maps and normal maps, so only the name tells them apart.
bool has_normals_as_bump(const aiMaterial& material) {
    aiString path;
    material.Get(AI_MATKEY_TEXTURE(aiTextureType_HEIGHT, 0), path);
    const std::string name = cook::lower_case(path.C_Str());
    return std::ranges::any_of(std::array{"norm", "nrm", "_n."}, [&name](const char* word) {
        return name.find(word) != std::string::npos;
    });
}

void read_opacity(const aiMaterial& source, TextureLoader& textures, cook::Material& material) {
    // No artist means a material to be invisible: exporters disagree on which end is opaque.
    const float opacity = number(source, AI_MATKEY_OPACITY, 1);
    if (opacity > 0 && opacity < 1) {
        material.base_color.w = opacity;
        material.alpha_mode = cook::AlphaMode::blend;
    }
    if (material.base_color_map.texture < 0) return;
    const int mask = textures.image(source, aiTextureType_OPACITY);
    if (mask < 0) return;
    material.alpha_mode = cook::AlphaMode::blend;
    cook::Preview& preview = textures.scene.preview;
    int& image = preview.textures[static_cast<size_t>(material.base_color_map.texture)].image;
    if (mask == image) return;
    preview.images.push_back(with_opacity(preview.images[static_cast<size_t>(image)],
                                          preview.images[static_cast<size_t>(mask)]));
    image = static_cast<int>(preview.images.size()) - 1;
}

cook::Material describe(const aiMaterial& source, TextureLoader& textures) {
    aiString name;
    source.Get(AI_MATKEY_NAME, name);
    cook::Material material{.name = name_of(name)};
    if (material.name == AI_DEFAULT_MATERIAL_NAME) material.name = "default";
    material.double_sided = true;  // neither format says, and modelling programs draw both sides
    material.base_color_map =
        textures.use(source, {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR});
    // In the programs that write these formats, a map takes the place of the colour.
    const Vec3 base = material.base_color_map.texture >= 0
                          ? Vec3{1, 1, 1}
                          : color(source, AI_MATKEY_COLOR_DIFFUSE, {0.6F, 0.6F, 0.6F});
    material.base_color = {base.x, base.y, base.z, 1};
    read_opacity(source, textures, material);
    material.metallic = saturate(number(source, AI_MATKEY_METALLIC_FACTOR, 0));
    material.roughness = roughness_of(source);
    material.normal_map =
        has_normals_as_bump(source)
            ? textures.use(source, {aiTextureType_NORMALS, aiTextureType_HEIGHT})
            : textures.use(source, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA});
    material.emissive_map =
        textures.use(source, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR});
    if (material.emissive_map.texture >= 0) {
        material.emissive = {1, 1, 1};
    } else if (source.GetTextureCount(aiTextureType_EMISSIVE) == 0) {
        // Without the map that confines it, the whole car would glow.
        material.emissive = color(source, AI_MATKEY_COLOR_EMISSIVE, {});
    }
    return material;
}

}  // namespace

void read_materials(const Source& source, cook::Scene& scene, cook::Warnings& warnings) {
    TextureLoader textures{source, scene, {scene.preview.images, warnings}};
    std::map<uint32_t, uint32_t> places;
    for (const cook::Mesh& mesh : scene.meshes) places.emplace(mesh.material, 0);
    for (auto& [index, place] : places) {
        place = static_cast<uint32_t>(scene.preview.materials.size());
        if (index >= source.scene->mNumMaterials) {
            throw cook::Error("a mesh's material is out of range; export the model again");
        }
        scene.preview.materials.push_back(describe(*source.scene->mMaterials[index], textures));
        scene.preview.materials.back().source = index;
    }
    for (cook::Mesh& mesh : scene.meshes) {
        mesh.material = places[mesh.material];
        const cook::Material& material = scene.preview.materials[mesh.material];
        for (const cook::TextureUse& use :
             {material.base_color_map, material.normal_map, material.emissive_map}) {
            if (use.texture < 0) continue;
            mesh.uv0.resize(mesh.positions.size());
            if (use.uv_set == 1 && mesh.uv1.empty()) mesh.uv1 = mesh.uv0;
        }
    }
}

}  // namespace wreck::formats::assimp
