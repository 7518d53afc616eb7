// A parsed glTF file whose buffers are loaded only when asked for, so that limits come first.
// Private to this module.
#pragma once

#include <tiny_gltf.h>

#include <map>
#include <nlohmann/json.hpp>
#include <span>

#include "cook/model/limits.hpp"
#include "formats/files/files.hpp"

namespace wreck::formats::gltf {

using cook::Error;
using Json = nlohmann::json;

struct Document {
    std::filesystem::path path;
    Json json;              // everything; extensions, extras and materials are read from here
    tinygltf::Model model;  // the typed scenes, nodes, skins, meshes, accessors and views
    size_t chunk_offset = 0, chunk_size = 0;  // of a GLB's binary data
    std::map<int, Bytes> buffers, unpacked_views;
    size_t bytes_loaded = 0;
    std::vector<std::string> files;  // itself, and those of its buffers and images that exist
};

Document open_document(const std::filesystem::path& path);

// The bytes of a buffer view, unpacked if it is meshopt-compressed. They live as long as
// `document`.
std::span<const uint8_t> view_bytes(Document& document, int view);

// The member of an object, or null.
const Json& member(const Json& object, const char* key);
const Json& extension(const Json& object, const char* name);

template <typename List>
const auto& checked(const List& list, int index, const char* what) {
    if (index < 0 || static_cast<size_t>(index) >= list.size()) {
        throw Error(std::string(what) + " " + std::to_string(index) +
                    " is out of range: the file has " + std::to_string(list.size()) +
                    "; export the model again");
    }
    return list[static_cast<size_t>(index)];
}

}  // namespace wreck::formats::gltf
