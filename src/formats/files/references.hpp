// How a model names its other files: buffers, material libraries and textures. The rules are the
// same in every format. Nothing is ever opened by an absolute path or a URL.
#pragma once

#include <optional>

#include "formats/files/files.hpp"

namespace wreck::formats {

struct Reference {
    std::string path;      // with forward slashes and no escapes
    bool foreign = false;  // absolute or remote, so only its last name is of use
};

// As OBJ and FBX write one, and as glTF does.
Reference reference_by_path(std::string path);
Reference reference_by_uri(const std::string& uri);

// The file that a relative reference leads to from `folder`, in any letter case. Throws cook::Error
// if that is a folder, a device or a pipe.
std::optional<std::filesystem::path> follow(const std::filesystem::path& folder,
                                            const Reference& reference);

// That file, or else one with the same last name in `folder` or in a folder "textures" in or
// beside it.
std::optional<std::filesystem::path> search(const std::filesystem::path& folder,
                                            const Reference& reference);

}  // namespace wreck::formats
