#include "formats/gltf/materials.hpp"

#include <set>

#include "cook/model/names.hpp"
#include "formats/files/images.hpp"
#include "formats/files/references.hpp"
#include "formats/gltf/glb.hpp"
#include "formats/gltf/uri.hpp"

namespace wreck::formats::gltf {

namespace {

// Loads each image and texture the first time that a material uses it.
struct TextureLoader {
    Document& document;
    cook::Preview& preview;
    cook::Warnings& warnings;
    std::map<int, int> images, textures;  // from the file's index to ours, or to -1
    ImageLoader loader{preview.images, warnings};

    int load(const Json& source, const std::string& number) {
        const std::string uri = source.value("uri", "");
        const std::string file = is_data_uri(uri) ? "" : uri;
        const std::string name = source.value("name", file);
        const std::string& shown = file.empty() ? name : file;
        const std::string label = shown.empty() ? number : in_quotes(shown);
        if (source.contains("bufferView")) {
            return loader.add_bytes(name, label, view_bytes(document, source["bufferView"]));
        }
        if (!is_data_uri(uri)) {
            return loader.add_file(name, label,
                                   search(document.path.parent_path(), reference_by_uri(uri)));
        }
        try {
            return loader.add_bytes(name, label, decode_data_uri(uri, "is damaged: it"));
        } catch (const Error& error) {
            return loader.leave_out(label, error.what());
        }
    }

    int image(int index) {
        if (images.contains(index)) return images[index];
        const Json& source = checked(document.json["images"], index, "image");
        return images[index] = load(source, std::to_string(index));
    }

    int texture(int index) {
        if (textures.contains(index)) return textures[index];
        const Json& source = checked(document.json["textures"], index, "texture");
        cook::Texture texture;
        for (const Json* holder :
             {&source, &extension(source, "EXT_texture_webp"),
              &extension(source, "KHR_texture_basisu"), &extension(source, "EXT_texture_avif")}) {
            if (texture.image < 0 && holder->contains("source")) {
                texture.image = image(holder->at("source"));
            }
        }
        if (texture.image < 0) return textures[index] = -1;
        if (source.contains("sampler")) {
            const Json& sampler = checked(document.json["samplers"], source["sampler"], "sampler");
            texture.wrap_s = sampler.value("wrapS", texture.wrap_s);
            texture.wrap_t = sampler.value("wrapT", texture.wrap_t);
            texture.min_filter = sampler.value("minFilter", -1);
            texture.mag_filter = sampler.value("magFilter", -1);
        }
        preview.textures.push_back(texture);
        return textures[index] = static_cast<int>(preview.textures.size()) - 1;
    }
};

// Sets 0 and 1 keep their places. A higher one that the material uses takes a free place.
UvSets choose_uv_sets(const std::set<int>& used) {
    UvSets sets{0, 1};
    auto higher = used.lower_bound(2);
    for (int& set : sets) {
        if (!used.contains(set) && higher != used.end()) set = *higher++;
    }
    return sets;
}

template <size_t count>
std::array<float, count> numbers(const Json& object, const char* key,
                                 std::array<float, count> fallback) {
    const Json& given = member(object, key);
    if (given.is_null()) return fallback;
    const auto values = given.get<std::array<float, count>>();
    for (const float value : values) {
        if (!std::isfinite(value)) throw Error(std::string(key) + " of a material is not finite");
    }
    return values;
}

float number(const Json& object, const char* key, float fallback) {
    const Json& given = member(object, key);
    const float value = given.is_null() ? fallback : given.get<float>();
    if (!std::isfinite(value)) throw Error(std::string(key) + " of a material is not finite");
    return value;
}

uint32_t surface_of(const Json& material) {
    constexpr uint32_t last_user_surface = 65535;
    const Json& given = member(member(member(material, "extras"), "wreck"), "surface");
    if (given.is_null()) return WRECK_SURFACE_UNKNOWN;
    if (given.is_number_unsigned() && given >= WRECK_SURFACE_USER && given <= last_user_surface)
        return given;
    if (given.is_string()) {
        if (const auto surface = cook::value_of(cook::surface_names, given.get<std::string>()))
            return *surface;
    }
    throw Error("the extras of the material " + in_quotes(material.value("name", "")) +
                " give an unknown surface; use one such as paint, metal, glass, plastic or rubber");
}

cook::Material describe(const Json& json) {
    cook::Material material;
    material.name = json.value("name", "");
    material.surface = surface_of(json);
    const Json& pbr = member(json, "pbrMetallicRoughness");
    auto color = numbers<4>(pbr, "baseColorFactor", {1, 1, 1, 1});
    material.metallic = number(pbr, "metallicFactor", 1);
    material.roughness = number(pbr, "roughnessFactor", 1);
    material.base_color_map = texture_use(member(pbr, "baseColorTexture"));
    material.metallic_roughness_map = texture_use(member(pbr, "metallicRoughnessTexture"));
    if (const Json& old = extension(json, "KHR_materials_pbrSpecularGlossiness"); old.is_object()) {
        color = numbers<4>(old, "diffuseFactor", {1, 1, 1, 1});
        material.metallic = 0;
        material.roughness = 1 - number(old, "glossinessFactor", 1);
        material.base_color_map = texture_use(member(old, "diffuseTexture"));
    }
    material.base_color = {color[0], color[1], color[2], color[3]};
    material.clearcoat = number(extension(json, "KHR_materials_clearcoat"), "clearcoatFactor", 0);
    material.transmission =
        number(extension(json, "KHR_materials_transmission"), "transmissionFactor", 0);
    const auto glow = numbers<3>(json, "emissiveFactor", {0, 0, 0});
    material.emissive =
        Vec3{glow[0], glow[1], glow[2]} *
        number(extension(json, "KHR_materials_emissive_strength"), "emissiveStrength", 1);
    const std::string alpha = json.value("alphaMode", "OPAQUE");
    if (alpha == "MASK") material.alpha_mode = cook::AlphaMode::mask;
    if (alpha == "BLEND") material.alpha_mode = cook::AlphaMode::blend;
    material.alpha_cutoff = number(json, "alphaCutoff", 0.5F);
    material.double_sided = json.value("doubleSided", false);
    material.normal_map = texture_use(member(json, "normalTexture"));
    material.occlusion_map = texture_use(member(json, "occlusionTexture"));
    material.emissive_map = texture_use(member(json, "emissiveTexture"));
    material.gltf_json = json.dump();
    return material;
}

// Other extensions may point at things outside the material, which an export would not have.
void drop_foreign_extensions(Json& object) {
    if (!member(object, "extensions").is_object()) return;
    std::erase_if(object["extensions"].get_ref<Json::object_t&>(),
                  [](const auto& entry) { return !is_material_extension(entry.first); });
    if (object["extensions"].empty()) object.erase("extensions");
}

void add_material(Json json, const std::set<int>& quantized, TextureLoader& loader,
                  Materials& materials) {
    materials.uv_ranges.push_back(take_uv_ranges(json, quantized));
    drop_foreign_extensions(json);
    const bool had_glow_map = json.contains("emissiveTexture");
    std::set<int> used;
    filter_texture_uses(json, [&](Json& use) {
        use["index"] = loader.texture(use["index"]);
        if (use["index"] >= 0) used.insert(uv_set_of(use));
        return use["index"] >= 0;
    });
    const UvSets sets = choose_uv_sets(used);
    size_t needed = 0;
    filter_texture_uses(json, [&](Json& use) {
        const auto place =
            static_cast<size_t>(std::ranges::find(sets, uv_set_of(use)) - sets.begin());
        if (place == sets.size()) return false;
        drop_foreign_extensions(use);
        if (extension(use, "KHR_texture_transform").is_object()) {
            use["extensions"]["KHR_texture_transform"].erase("texCoord");
        }
        use["texCoord"] = place;
        needed = std::max(needed, place + 1);
        return true;
    });
    // Without the map that confines it, the whole car would glow.
    if (had_glow_map && !json.contains("emissiveTexture")) json.erase("emissiveFactor");
    materials.preview.materials.push_back(describe(json));
    materials.uv_sets.push_back(sets);
    materials.uv_sets_needed.push_back(needed);
    if (used.size() > sets.size()) {
        loader.warnings.push_back("the material " + in_quotes(json.value("name", "")) +
                                  " uses more than two UV sets, so the textures on the others are "
                                  "left out; move them to the first two");
    }
}

void warn_of_variants(const Document& document, cook::Warnings& warnings) {
    constexpr size_t most_named = 8;
    const Json& variants = member(extension(document.json, "KHR_materials_variants"), "variants");
    if (!variants.is_array() || variants.empty()) return;
    std::string names;
    for (size_t i = 0; i < std::min(variants.size(), most_named); ++i) {
        names += (i > 0 ? ", " : "") + in_quotes(variants[i].value("name", ""));
    }
    warnings.push_back("its KHR_materials_variants (" + names +
                       (variants.size() > most_named ? " and more" : "") +
                       ") are not kept: the car wears its default materials; export it wearing the "
                       "variant that you want");
}

}  // namespace

int uv_set_of(const Json& use) {
    const Json& override = member(extension(use, "KHR_texture_transform"), "texCoord");
    return override.is_null() ? use.value("texCoord", 0) : override.get<int>();
}

cook::TextureUse texture_use(const Json& use) {
    if (!use.is_object()) return {};
    const Json& transform = extension(use, "KHR_texture_transform");
    const auto offset = numbers<2>(transform, "offset", {0, 0});
    const auto scale = numbers<2>(transform, "scale", {1, 1});
    return {use.at("index"),
            uv_set_of(use),
            {offset[0], offset[1]},
            {scale[0], scale[1]},
            number(transform, "rotation", 0)};
}

void filter_texture_uses(Json& material, const std::function<bool(Json& use)>& keep) {
    if (!material.is_object()) return;
    for (auto entry = material.begin(); entry != material.end();) {
        const bool is_use = entry.key().ends_with("Texture") && entry->contains("index");
        if (!is_use && entry.key() != "extras") filter_texture_uses(*entry, keep);
        entry = is_use && !keep(*entry) ? material.erase(entry) : std::next(entry);
    }
}

Materials read_materials(Document& document, cook::Warnings& warnings) {
    Materials materials;
    TextureLoader loader{document, materials.preview, warnings};
    const Json& sources = member(document.json, "materials");
    cook::check_limit(sources.size(), cook::max_materials, "materials");
    std::map<size_t, std::set<int>> quantized = quantized_uv_sets(document);
    for (uint32_t i = 0; i < sources.size(); ++i) {
        add_material(sources[i], quantized[i], loader, materials);
        materials.preview.materials.back().source = i;
    }
    warn_of_variants(document, warnings);
    // glTF's own default is rough white metal, which hides dents. Plain paint shows them.
    const Json paint{
        {"baseColorFactor", {0.6, 0.6, 0.6, 1}}, {"metallicFactor", 0}, {"roughnessFactor", 0.4}};
    add_material({{"name", "default"}, {"pbrMetallicRoughness", paint}}, {}, loader, materials);
    return materials;
}

}  // namespace wreck::formats::gltf
