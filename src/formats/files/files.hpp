// The files that a model consists of.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "cook/model/names.hpp"

namespace wreck::formats {

using cook::in_quotes;
using Bytes = std::vector<uint8_t>;

// These throw cook::Error, and call the file `label`.
size_t regular_file_size(const std::filesystem::path& path, const std::string& label);
Bytes read_bytes(const std::filesystem::path& path, size_t offset, size_t count,
                 const std::string& label);

bool is_data_uri(const std::string& uri);
Bytes decode_data_uri(const std::string& uri, const std::string& label);

// The file that a relative URI names. It may not exist. Throws for an absolute or remote URI, and
// for one that names a folder, device or pipe.
std::filesystem::path resolve_uri(const std::filesystem::path& model, const std::string& uri);

}  // namespace wreck::formats
