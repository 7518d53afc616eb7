#include "cook/model/preview.hpp"

#include <nlohmann/json.hpp>

#include "cook/model/model.hpp"

namespace wreck {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Vec2, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Vec3, x, y, z)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Vec4, x, y, z, w)

namespace cook {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Texture, image, wrap_s, wrap_t, min_filter,
                                                mag_filter)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TextureUse, texture, uv_set, offset, scale,
                                                rotation)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Material, name, surface, base_color, metallic,
                                                roughness, clearcoat, transmission, emissive,
                                                alpha_mode, alpha_cutoff, double_sided,
                                                base_color_map, metallic_roughness_map, normal_map,
                                                occlusion_map, emissive_map, damage_color_image,
                                                damage_normal_image, damage_roughness_image,
                                                gltf_json)

std::vector<std::byte> encode_preview(const Preview& preview) {
    nlohmann::json images = nlohmann::json::array();
    for (const Image& image : preview.images) {
        images.push_back({{"name", image.name},
                          {"mime_type", image.mime_type},
                          {"bytes", nlohmann::json::binary(image.bytes)}});
    }
    const std::vector<uint8_t> cbor =
        nlohmann::json::to_cbor({{"materials", preview.materials},
                                 {"textures", preview.textures},
                                 {"images", images},
                                 {"source_forward", preview.source_forward},
                                 {"class", preview.vehicle_class},
                                 {"part_sources", preview.part_sources}});
    const auto bytes = std::as_bytes(std::span(cbor));
    return {bytes.begin(), bytes.end()};
}

Preview decode_preview(std::span<const std::byte> bytes) try {
    const auto* first = reinterpret_cast<const char*>(bytes.data());
    const nlohmann::json root = nlohmann::json::from_cbor(first, first + bytes.size());
    Preview preview{root.at("materials"), root.at("textures"), {}, root.at("source_forward")};
    preview.vehicle_class = root.value("class", preview.vehicle_class);
    preview.part_sources = root.value("part_sources", preview.part_sources);
    for (const nlohmann::json& image : root.at("images")) {
        preview.images.push_back(
            {image.at("name"), image.at("mime_type"), image.at("bytes").get_binary()});
    }
    return preview;
} catch (const nlohmann::json::exception&) {
    throw Error("the preview section is damaged; cook the model again");
}

}  // namespace cook
}  // namespace wreck
