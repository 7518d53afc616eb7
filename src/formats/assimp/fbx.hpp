// What must be known of an FBX file before Assimp reads it. Private to this module.
#pragma once

#include "formats/files/files.hpp"

namespace wreck::formats::assimp {

// Returns its kind for messages, such as "binary FBX 7.4". Throws cook::Error for a version that
// Assimp cannot read, and for what would exhaust Assimp's stack or memory: records or nodes nested
// too deep, and nodes in a cycle or with several parents.
std::string check_fbx(const Bytes& file);

// Assimp spreads a node with pivots over a chain of helpers, each with one step of its transform.
inline bool is_pivot_helper(std::string_view node_name) {
    return node_name.find("_$AssimpFbx$_") != std::string_view::npos;
}

}  // namespace wreck::formats::assimp
