#include "formats/files/files.hpp"

#include <tiny_gltf.h>

#include <algorithm>
#include <charconv>
#include <fstream>

#include "cook/model/model.hpp"

namespace wreck::formats {

namespace fs = std::filesystem;
using cook::Error;

namespace {

// A percent sign that starts no escape stands for itself, as exporters that escape nothing intend.
std::string unescape(const std::string& uri) {
    std::string text;
    for (size_t i = 0; i < uri.size(); ++i) {
        uint8_t code = 0;
        const char* digits = uri.data() + i + 1;
        if (uri[i] == '%' && i + 2 < uri.size() &&
            std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2 && code != 0) {
            text += static_cast<char>(code);
            i += 2;
        } else {
            text += uri[i];
        }
    }
    return text;
}

}  // namespace

size_t regular_file_size(const fs::path& path, const std::string& label) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found) throw Error(label + " does not exist");
    if (!error && !fs::is_regular_file(status)) throw Error(label + " is not a regular file");
    const size_t size = error ? 0 : fs::file_size(path, error);
    if (error) throw Error(label + " cannot be read: " + error.message());
    return size;
}

Bytes read_bytes(const fs::path& path, size_t offset, size_t count, const std::string& label) {
    const size_t size = regular_file_size(path, label);
    if (offset > size || count > size - offset) {
        throw Error(label + " is truncated: it has " + std::to_string(size) + " of " +
                    std::to_string(offset + count) + " bytes; copy or export it again");
    }
    Bytes bytes(count);
    std::ifstream file(path, std::ios::binary);
    file.seekg(static_cast<std::streamoff>(offset));
    file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(count));
    if (!file) throw Error(label + " cannot be read; check its permissions");
    return bytes;
}

bool is_data_uri(const std::string& uri) { return uri.starts_with("data:"); }

Bytes decode_data_uri(const std::string& uri, const std::string& label) {
    // tinygltf knows only a few media types, and the bytes say what they are anyway.
    const size_t payload = uri.find(";base64,");
    Bytes bytes;
    std::string media_type;
    if (payload == std::string::npos ||
        !tinygltf::DecodeDataURI(&bytes, media_type,
                                 "data:application/octet-stream" + uri.substr(payload), 0, false)) {
        throw Error(label + " has a data URI that is not base64");
    }
    return bytes;
}

fs::path resolve_uri(const fs::path& model, const std::string& uri) {
    std::string name = unescape(uri);
    std::ranges::replace(name, '\\', '/');
    const size_t first_mark = name.find_first_of(":/");
    if (first_mark != std::string::npos && (first_mark == 0 || name[first_mark] == ':')) {
        throw Error("the URI " + in_quotes(uri) +
                    " is absolute or remote; put the file beside the model and name it by a "
                    "relative path");
    }
    fs::path path = model.parent_path() / std::u8string(name.begin(), name.end());
    std::error_code error;
    if (fs::exists(path, error) && !fs::is_regular_file(path, error)) {
        throw Error("the URI " + in_quotes(uri) + " is not a regular file; export the model again");
    }
    return path;
}

}  // namespace wreck::formats
