// A model file's contents before anything is known about it as a car.
#pragma once

#include <string>
#include <vector>

#include "cook/model/model.hpp"

namespace wreck::cook {

struct Node {
    std::string name;
    uint32_t parent = WRECK_NONE;  // a lower index
    Vec3 origin;
    std::string extras;  // JSON, or empty
};

// Meshes are in the file's own axes and unit, with every transform, instance and skin applied. The
// `part` of a mesh is its node; a skinned mesh is split among its joints' nodes.
struct Scene {
    std::vector<Node> nodes;
    std::vector<Mesh> meshes;
    Preview preview;
    uint32_t shape_count = 3;  // as in Model
    std::string extras;        // the scene's own; JSON, or empty
};

}  // namespace wreck::cook
