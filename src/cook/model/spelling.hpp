// Comparing names that people typed.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace wreck::cook {

constexpr size_t longest_name = 256;  // bytes that are read; the rest says nothing new

// In lower case and without accents, for comparing names.
std::string folded(std::string_view name);

// A closing remark for an error about `name`: the nearest of `known`, if there is any.
std::string suggestion(std::string_view name, std::span<const std::string> known);

}  // namespace wreck::cook
