// Constants of the glTF format that reading and writing share.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace wreck::formats::gltf {

namespace glb {
constexpr uint32_t magic = 0x46546C67;  // "glTF"
constexpr uint32_t version = 2;
constexpr uint32_t json_chunk = 0x4E4F534A;
constexpr uint32_t binary_chunk = 0x004E4942;
constexpr size_t header_size = 12;
constexpr size_t chunk_header_size = 8;
}  // namespace glb

// Extensions that lie wholly inside a material, so that they can be carried to an export.
inline bool is_material_extension(std::string_view name) {
    constexpr std::array<std::string_view, 14> names{"KHR_materials_anisotropy",
                                                     "KHR_materials_clearcoat",
                                                     "KHR_materials_diffuse_transmission",
                                                     "KHR_materials_dispersion",
                                                     "KHR_materials_emissive_strength",
                                                     "KHR_materials_ior",
                                                     "KHR_materials_iridescence",
                                                     "KHR_materials_pbrSpecularGlossiness",
                                                     "KHR_materials_sheen",
                                                     "KHR_materials_specular",
                                                     "KHR_materials_transmission",
                                                     "KHR_materials_unlit",
                                                     "KHR_materials_volume",
                                                     "KHR_texture_transform"};
    return std::ranges::find(names, name) != names.end();
}

}  // namespace wreck::formats::gltf
