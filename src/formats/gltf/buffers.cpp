// Loads buffers and unpacks EXT_meshopt_compression and KHR_meshopt_compression.
#ifndef WRECK_NO_MESHOPTIMIZER
#include <meshoptimizer.h>
#endif

#include "formats/files/references.hpp"
#include "formats/gltf/document.hpp"
#include "formats/gltf/uri.hpp"

namespace wreck::formats::gltf {

namespace {

void reserve(Document& document, size_t bytes) {
    cook::check_limit(bytes, cook::max_buffer_bytes, "bytes of buffers");
    cook::check_limit(document.bytes_loaded += bytes, cook::max_buffer_bytes, "bytes of buffers");
}

Bytes load_buffer(Document& document, int index) {
    const Json& buffer = checked(document.json["buffers"], index, "buffer");
    const size_t length = buffer.at("byteLength");
    const std::string label = "buffer " + std::to_string(index);
    const std::string truncated = label + " is truncated; copy or export the model again";
    reserve(document, length);
    if (!buffer.contains("uri")) {
        if (index != 0 || document.chunk_offset == 0) throw Error(label + " has no data");
        if (length > document.chunk_size) throw Error(truncated);
        return read_bytes(document.path, document.chunk_offset, length, "the file");
    }
    const auto& uri = buffer["uri"].get_ref<const std::string&>();
    if (!is_data_uri(uri)) {
        const std::string file =
            "the buffer " + in_quotes(uri) + ", which belongs beside the model,";
        const auto path = follow(document.path.parent_path(), reference_by_uri(uri));
        if (!path) throw Error(file + " does not exist");
        return read_bytes(*path, 0, length, file);
    }
    Bytes bytes = decode_data_uri(uri, label);
    if (bytes.size() < length) throw Error(truncated);
    bytes.resize(length);
    return bytes;
}

std::span<const uint8_t> slice(Document& document, const Json& range, const std::string& label) {
    const int buffer = range.at("buffer");
    if (!document.buffers.contains(buffer)) {
        document.buffers.emplace(buffer, load_buffer(document, buffer));
    }
    const Bytes& bytes = document.buffers[buffer];
    const size_t offset = range.value("byteOffset", size_t{0});
    const size_t length = range.at("byteLength");
    if (offset > bytes.size() || length > bytes.size() - offset) {
        throw Error(label + " is out of range: it runs past the end of its buffer; export the " +
                    "model again");
    }
    return std::span(bytes).subspan(offset, length);
}

#ifdef WRECK_NO_MESHOPTIMIZER
Bytes unpack(Document&, const Json&, const std::string&) {
    throw Error(
        "this wreck was built without meshoptimizer; export the model without that compression");
}
#else
Bytes unpack(Document& document, const Json& packing, const std::string& label) {
    const std::span<const uint8_t> packed = slice(document, packing, label);
    const size_t count = packing.at("count");
    const size_t stride = packing.at("byteStride");
    const std::string mode = packing.at("mode");
    const std::string filter = packing.value("filter", "NONE");
    const Error damaged(label + " has damaged meshopt data; export the model again");

    // KHR_meshopt_compression adds these two to the older extension.
    constexpr uint8_t vertex_codec_1 = 0xA1;
    if (filter == "COLOR" ||
        (mode == "ATTRIBUTES" && !packed.empty() && packed[0] == vertex_codec_1)) {
        throw Error(
            "the file uses the newer codecs of KHR_meshopt_compression, which wreck cannot decode; "
            "export it with EXT_meshopt_compression, as by gltfpack -cc in place of -cz");
    }
    // meshoptimizer asserts these. Its best ratio is 64 to 1, for vertices that never change.
    const bool vertices = mode == "ATTRIBUTES" && stride % 4 == 0 && stride > 0 && stride <= 256;
    const bool indices = (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0)) &&
                         (stride == 2 || stride == 4) && filter == "NONE";
    if (!(vertices || indices) || count == 0 || count > packed.size() * 64 / stride) throw damaged;
    reserve(document, count * stride);

    Bytes bytes(count * stride);
    int (*decode)(void*, size_t, size_t, const unsigned char*, size_t) = meshopt_decodeVertexBuffer;
    if (mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
    if (mode == "INDICES") decode = meshopt_decodeIndexSequence;
    if (decode(bytes.data(), count, stride, packed.data(), packed.size()) != 0) throw damaged;
    if (filter == "OCTAHEDRAL" && stride <= 8) {
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    } else if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    } else if (filter == "EXPONENTIAL") {
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    } else if (filter != "NONE") {
        throw damaged;
    }
    return bytes;
}
#endif

}  // namespace

std::span<const uint8_t> view_bytes(Document& document, int view) {
    const Json& json = checked(document.json["bufferViews"], view, "buffer view");
    const std::string label = "buffer view " + std::to_string(view);
    const Json& newer = extension(json, "KHR_meshopt_compression");
    const bool has_plain_copy =
        !newer.is_null() &&
        checked(document.json["buffers"], json.at("buffer"), "buffer").contains("uri");
    const Json& packing =
        newer.is_null() || has_plain_copy ? extension(json, "EXT_meshopt_compression") : newer;
    if (packing.is_null()) return slice(document, json, label);
    if (!document.unpacked_views.contains(view)) {
        document.unpacked_views.emplace(view, unpack(document, packing, label));
    }
    return document.unpacked_views[view];
}

}  // namespace wreck::formats::gltf
