#include "formats/gltf/uri.hpp"

#include <tiny_gltf.h>

#include "cook/model/model.hpp"

namespace wreck::formats::gltf {

bool is_data_uri(const std::string& uri) { return uri.starts_with("data:"); }

Bytes decode_data_uri(const std::string& uri, const std::string& label) {
    // tinygltf knows only a few media types, and the bytes say what they are anyway.
    const size_t payload = uri.find(";base64,");
    Bytes bytes;
    std::string media_type;
    if (payload == std::string::npos ||
        !tinygltf::DecodeDataURI(&bytes, media_type,
                                 "data:application/octet-stream" + uri.substr(payload), 0, false)) {
        throw cook::Error(label + " has a data URI that is not base64");
    }
    return bytes;
}

}  // namespace wreck::formats::gltf
