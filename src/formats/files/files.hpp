// The files that a model consists of.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "cook/model/names.hpp"

namespace wreck::formats {

using cook::in_quotes;
using Bytes = std::vector<uint8_t>;

// These throw cook::Error, and call the file `label`.
size_t regular_file_size(const std::filesystem::path& path, const std::string& label);
Bytes read_bytes(const std::filesystem::path& path, size_t offset, size_t count,
                 const std::string& label);
Bytes read_whole(const std::filesystem::path& path, size_t limit, const std::string& label);

std::filesystem::path path_of(std::string_view utf8);
std::string text_of(const std::filesystem::path& path);

}  // namespace wreck::formats
