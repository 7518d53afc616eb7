#include "formats/files/files.hpp"

#include <fstream>

#include "cook/model/model.hpp"

namespace wreck::formats {

namespace fs = std::filesystem;
using cook::Error;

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

Bytes read_whole(const fs::path& path, size_t limit, const std::string& label) {
    const size_t size = regular_file_size(path, label);
    if (size > limit) {
        throw Error(label + " is larger than the limit of " + std::to_string(limit >> 20) + " MiB");
    }
    return read_bytes(path, 0, size, label);
}

fs::path path_of(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string text_of(const fs::path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

}  // namespace wreck::formats
