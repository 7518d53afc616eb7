// How a car looks: materials and textures in glTF's terms, kept for pictures and for export.
#pragma once

#include <wreck/core.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "runtime/base/vec.hpp"

namespace wreck::cook {

struct Image {
    std::string name;
    std::string mime_type;
    std::vector<uint8_t> bytes;  // the file, still encoded
};

struct Texture {
    int image = -1;
    int wrap_s = 10497, wrap_t = 10497;  // OpenGL's codes, as in glTF
    int min_filter = -1, mag_filter = -1;
};

struct TextureUse {
    int texture = -1;
    int uv_set = 0;  // 0 or 1
    Vec2 offset, scale{1, 1};
    float rotation = 0;
};

enum class AlphaMode : uint8_t { opaque, mask, blend };

struct Material {
    std::string name;
    uint32_t surface = WRECK_SURFACE_UNKNOWN;
    Vec4 base_color{1, 1, 1, 1};  // linear
    float metallic = 0, roughness = 0.5F;
    float clearcoat = 0, transmission = 0;
    Vec3 emissive;
    AlphaMode alpha_mode = AlphaMode::opaque;
    float alpha_cutoff = 0.5F;
    bool double_sided = false;
    TextureUse base_color_map, metallic_roughness_map, normal_map, occlusion_map, emissive_map;
    // An artist's damage material, as images. Without them the generated one is used.
    int damage_color_image = -1, damage_normal_image = -1, damage_roughness_image = -1;
    std::string gltf_json;  // the source's own description, if any, so that export loses nothing

    // These are not in the preview section.
    uint32_t source = WRECK_NONE;  // its index in the source, which a copy keeps
    // For a normal map that only the host has: 1 if its green points along V, -1 if against.
    float host_normal_map = 0;
};

// In the order of vehicle_class_names. A car has a nose, so pickups, SUVs and most vans are cars;
// a van is flat-fronted.
enum class VehicleClass : uint8_t { car, van, truck, bus, open_wheel, motorbike, trailer };

// Who made a part, in the order of part_source_names: the artist, or the cooker, by cutting it from
// the body or out of nothing.
enum class PartSource : uint8_t { model, cut, generated };

struct Preview {
    std::vector<Material> materials;
    std::vector<Texture> textures;
    std::vector<Image> images;
    // These are filled by cook(), so that a cooked file can say.
    std::string source_forward = "+z";
    VehicleClass vehicle_class = VehicleClass::car;
    std::vector<PartSource> part_sources;  // by part; empty if all are the model's own
};

inline PartSource source_of(const Preview& preview, size_t part) {
    return part < preview.part_sources.size() ? preview.part_sources[part] : PartSource::model;
}

// The bytes of an asset's preview section. Decoding throws Error on damaged bytes.
std::vector<std::byte> encode_preview(const Preview& preview);
Preview decode_preview(std::span<const std::byte> bytes);

}  // namespace wreck::cook
