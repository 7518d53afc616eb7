// OBJ and MTL text as people save it, rewritten as Assimp's parser expects it. Private to this
// module.
#pragma once

#include "formats/files/files.hpp"

namespace wreck::formats::assimp {

// These throw cook::Error for what is not text, and for an OBJ with too many triangles or nodes.
Bytes plain_obj(const Bytes& file);
Bytes plain_mtl(const Bytes& file, const std::string& label);

}  // namespace wreck::formats::assimp
