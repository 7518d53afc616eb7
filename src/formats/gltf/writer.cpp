#include "formats/gltf/writer.hpp"

#include <set>

#include "cook/model/names.hpp"
#include "formats/files/images.hpp"
#include "formats/gltf/glb.hpp"
#include "formats/gltf/materials.hpp"

namespace wreck::formats::gltf {

namespace {

void set_texture(Json& holder, const char* key, const cook::TextureUse& use) {
    if (use.texture < 0) return;
    holder[key] = {{"index", use.texture}, {"texCoord", use.uv_set}};
    if (use.offset == Vec2{} && use.scale == Vec2{1, 1} && use.rotation == 0) return;
    holder[key]["extensions"]["KHR_texture_transform"] = {{"offset", {use.offset.x, use.offset.y}},
                                                          {"scale", {use.scale.x, use.scale.y}},
                                                          {"rotation", use.rotation}};
}

// For a material that did not come from a glTF file.
Json describe(const cook::Material& material) {
    const Vec4 color = material.base_color;
    Json pbr{{"baseColorFactor", {color.x, color.y, color.z, color.w}},
             {"metallicFactor", material.metallic},
             {"roughnessFactor", material.roughness}};
    set_texture(pbr, "baseColorTexture", material.base_color_map);
    set_texture(pbr, "metallicRoughnessTexture", material.metallic_roughness_map);
    Json json{{"pbrMetallicRoughness", pbr}, {"doubleSided", material.double_sided}};
    set_texture(json, "normalTexture", material.normal_map);
    set_texture(json, "occlusionTexture", material.occlusion_map);
    set_texture(json, "emissiveTexture", material.emissive_map);
    if (material.alpha_mode == cook::AlphaMode::blend) json["alphaMode"] = "BLEND";
    if (material.alpha_mode == cook::AlphaMode::mask) {
        json["alphaMode"] = "MASK";
        json["alphaCutoff"] = material.alpha_cutoff;
    }
    const Vec3 glow = material.emissive;
    const float strength = std::max({glow.x, glow.y, glow.z, 1.0F});
    json["emissiveFactor"] = {glow.x / strength, glow.y / strength, glow.z / strength};
    const auto extend = [&json](const char* extension, const char* key, float value) {
        json["extensions"][extension][key] = value;
    };
    if (strength > 1) extend("KHR_materials_emissive_strength", "emissiveStrength", strength);
    if (material.clearcoat > 0) {
        extend("KHR_materials_clearcoat", "clearcoatFactor", material.clearcoat);
    }
    if (material.transmission > 0) {
        extend("KHR_materials_transmission", "transmissionFactor", material.transmission);
    }
    return json;
}

// Exporters often overshoot these by a rounding error, which the validator counts as a fault.
void clamp_factors(Json& material) {
    const auto clamp = [](Json& holder, const char* key) {
        if (!holder.contains(key)) return;
        for (Json& value : holder[key]) value = std::clamp(value.get<double>(), 0.0, 1.0);
    };
    clamp(material, "emissiveFactor");
    if (!material.contains("pbrMetallicRoughness")) return;
    for (const char* key : {"baseColorFactor", "metallicFactor", "roughnessFactor"}) {
        clamp(material["pbrMetallicRoughness"], key);
    }
}

void collect_extensions(const Json& object, std::set<std::string>& names) {
    if (!object.is_object()) return;
    for (const auto& entry : object.items()) {
        if (entry.key() == "extras") continue;
        if (is_material_extension(entry.key())) names.insert(entry.key());
        collect_extensions(entry.value(), names);
    }
}

Json parse_material(const std::string& text) {
    size_t depth = 0;  // an asset may come from anywhere, and the walks over this recurse
    const auto measure = [&depth](int level, Json::parse_event_t, Json&) {
        depth = std::max(depth, static_cast<size_t>(level));
        return depth <= cook::max_depth;
    };
    Json json = Json::parse(text, measure, false);
    if (!json.is_object() || depth > cook::max_depth) {
        throw Error("the preview section is damaged; cook the model again");
    }
    return json;
}

template <typename T>
std::span<const float> as_floats(std::span<const T> values) {
    return {reinterpret_cast<const float*>(values.data()), values.size_bytes() / sizeof(float)};
}

void append(std::vector<std::byte>& out, std::span<const std::byte> bytes, char padding) {
    out.insert(out.end(), bytes.begin(), bytes.end());
    out.resize((out.size() + 3) / 4 * 4, static_cast<std::byte>(padding));
}

}  // namespace

Writer::Writer(const cook::Preview& preview)
    : root_{{"asset", {{"version", "2.0"}, {"generator", "wreck"}}}} {
    std::map<int, size_t> images;
    std::map<int, size_t> textures;
    const auto texture_index = [&](int index) {
        if (textures.contains(index)) return textures[index];
        const cook::Texture& texture = checked(preview.textures, index, "texture");
        if (!images.contains(texture.image)) {
            images[texture.image] = add_image(checked(preview.images, texture.image, "image"));
        }
        Json sampler{{"wrapS", texture.wrap_s}, {"wrapT", texture.wrap_t}};
        if (texture.min_filter >= 0) sampler["minFilter"] = texture.min_filter;
        if (texture.mag_filter >= 0) sampler["magFilter"] = texture.mag_filter;
        Json json{{"source", images[texture.image]}};
        if (preview.images[static_cast<size_t>(texture.image)].mime_type == ktx2_type) {
            json = {{"extensions", {{"KHR_texture_basisu", json}}}};
            required_.insert("KHR_texture_basisu");
        }
        json["sampler"] = add("samplers", sampler);
        return textures[index] = add("textures", std::move(json));
    };
    for (const cook::Material& material : preview.materials) {
        Json json =
            material.gltf_json.empty() ? describe(material) : parse_material(material.gltf_json);
        json["name"] = material.name;
        if (material.double_sided) json["doubleSided"] = true;
        clamp_factors(json);
        constexpr const char* old_model = "KHR_materials_pbrSpecularGlossiness";
        if (!extension(json, old_model).is_null() && !json.contains("pbrMetallicRoughness")) {
            required_.insert(old_model);  // it has nothing to fall back on
        }
        if (!json["extras"].is_object()) json["extras"] = Json::object();
        json["extras"]["wreck"] = {
            {"surface", material.surface < cook::surface_names.size()
                            ? Json(cook::name_of(cook::surface_names, material.surface))
                            : Json(material.surface)}};
        int& needed = uv_sets_needed_.emplace_back();
        filter_texture_uses(json, [&](Json& use) {
            use["index"] = texture_index(use["index"]);
            needed = std::max(needed, std::min(use.value("texCoord", 0), 1) + 1);
            return true;
        });
        add("materials", std::move(json));
    }
}

size_t Writer::add(const char* list, Json item) {
    root_[list].push_back(std::move(item));
    return root_[list].size() - 1;
}

size_t Writer::add_view(std::span<const std::byte> bytes, int target) {
    Json view{{"buffer", 0}, {"byteOffset", binary_.size()}, {"byteLength", bytes.size()}};
    if (target != 0) view["target"] = target;
    append(binary_, bytes, 0);
    return add("bufferViews", std::move(view));
}

size_t Writer::add_floats(std::span<const float> values, size_t components, bool with_bounds) {
    Json accessor{{"bufferView", add_view(std::as_bytes(values), TINYGLTF_TARGET_ARRAY_BUFFER)},
                  {"componentType", TINYGLTF_COMPONENT_TYPE_FLOAT},
                  {"count", values.size() / components},
                  {"type", components == 1 ? "SCALAR" : "VEC" + std::to_string(components)}};
    for (size_t c = 0; with_bounds && c < components; ++c) {
        float low = values[c];
        float high = low;
        for (size_t i = c; i < values.size(); i += components) {
            low = std::min(low, values[i]);
            high = std::max(high, values[i]);
        }
        accessor["min"].push_back(low);
        accessor["max"].push_back(high);
    }
    return add("accessors", std::move(accessor));
}

size_t Writer::add_positions(std::span<const Vec3> positions) {
    return add_floats(as_floats(positions), 3, true);
}

size_t Writer::add_image(const cook::Image& image) {
    return add("images", {{"name", image.name},
                          {"mimeType", image.mime_type},
                          {"bufferView", add_view(std::as_bytes(std::span(image.bytes)), 0)}});
}

Json Writer::primitive(const cook::Mesh& mesh) {
    Json attributes{{"POSITION", add_positions(mesh.positions)}};
    const auto set = [&]<typename T>(const char* name, const std::vector<T>& values) {
        if (values.empty()) return;
        attributes[name] = add_floats(as_floats<T>(values), sizeof(T) / sizeof(float));
    };
    set("NORMAL", mesh.normals);
    set("TANGENT", mesh.tangents);
    set("COLOR_0", mesh.colors);
    // A primitive must have every set up to the last that it or its material uses.
    int sets = mesh.material < uv_sets_needed_.size() ? uv_sets_needed_[mesh.material] : 0;
    if (!mesh.uv1.empty()) sets = 2;
    const std::vector<Vec2> zeros(mesh.positions.size());
    set("TEXCOORD_0", mesh.uv0.empty() && sets > 0 ? zeros : mesh.uv0);
    set("TEXCOORD_1", mesh.uv1.empty() && sets > 1 ? zeros : mesh.uv1);
    const size_t view =
        add_view(std::as_bytes(std::span(mesh.indices)), TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    const size_t indices =
        add("accessors", {{"bufferView", view},
                          {"componentType", TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT},
                          {"count", mesh.indices.size()},
                          {"type", "SCALAR"}});
    return {{"attributes", attributes}, {"indices", indices}, {"material", mesh.material}};
}

std::vector<std::byte> Writer::finish(Json scene_extras) && {
    std::set<size_t> roots;
    for (size_t i = 0; i < root_["nodes"].size(); ++i) roots.insert(i);
    for (const Json& node : root_["nodes"]) {
        for (const Json& child : member(node, "children")) roots.erase(child.get<size_t>());
    }
    Json scene{{"nodes", roots}};
    if (!scene_extras.is_null()) scene["extras"] = std::move(scene_extras);
    root_["scene"] = add("scenes", std::move(scene));
    add("buffers", {{"byteLength", binary_.size()}});
    if (!required_.empty()) root_["extensionsRequired"] = required_;
    std::set<std::string> extensions = required_;
    for (const Json& material : member(root_, "materials"))
        collect_extensions(material, extensions);
    if (!extensions.empty()) root_["extensionsUsed"] = extensions;

    const std::string text = root_.dump(-1, ' ', false, Json::error_handler_t::replace);
    const size_t text_size = (text.size() + 3) / 4 * 4;
    const size_t total = glb::header_size + 2 * glb::chunk_header_size + text_size + binary_.size();
    if (total > UINT32_MAX)
        throw Error("the car does not fit in a GLB's 4 GB; use smaller textures");
    std::vector<std::byte> file;
    file.reserve(total);
    const auto words = [&file](std::initializer_list<size_t> values) {
        for (const size_t value : values) {
            const auto word = static_cast<uint32_t>(value);
            append(file, std::as_bytes(std::span(&word, 1)), 0);
        }
    };
    words({glb::magic, glb::version, total, text_size, glb::json_chunk});
    append(file, std::as_bytes(std::span(text)), ' ');
    words({binary_.size(), glb::binary_chunk});
    append(file, binary_, 0);
    return file;
}

}  // namespace wreck::formats::gltf
