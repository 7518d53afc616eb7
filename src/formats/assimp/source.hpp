// Has Assimp parse a file. It opens nothing itself: it is handed the bytes of the model and of its
// material libraries. Private to this module.
#pragma once

#include <assimp/scene.h>

#include <memory>
#include <string>
#include <vector>

#include "formats/assimp/read.hpp"

namespace Assimp {
class Importer;
}

namespace wreck::formats::assimp {

struct Source {
    std::shared_ptr<Assimp::Importer> importer;  // owns the scene
    const aiScene* scene = nullptr;              // within the limits, and cut into triangles
    std::vector<std::filesystem::path> files;    // the model, then its material libraries
};

Source open_source(const std::filesystem::path& path, Format format, cook::Warnings& warnings);

// Neither format says how names are encoded. Bytes that are not UTF-8 become U+FFFD.
std::string name_of(const aiString& name);

}  // namespace wreck::formats::assimp
