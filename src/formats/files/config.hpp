// A config's file and images. The cooker's core takes text, and opens nothing.
#pragma once

#include <filesystem>
#include <vector>

#include "cook/model/options.hpp"

namespace wreck::formats {

// Reads the file into the options, unless they have a text already, and lets them load images from
// beside it. Either path may be empty. `files`, if given, must outlive the options, and gains each
// file as it is read. Throws cook::Error.
void add_config(cook::ImportOptions& options, const std::filesystem::path& config,
                const std::filesystem::path& model, std::vector<std::string>* files = nullptr);

}  // namespace wreck::formats
