// Buffers and images that a glTF file holds as text. Private to this module.
#pragma once

#include "formats/files/files.hpp"

namespace wreck::formats::gltf {

bool is_data_uri(const std::string& uri);
Bytes decode_data_uri(const std::string& uri, const std::string& label);

}  // namespace wreck::formats::gltf
