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
    std::string extras;            // JSON, or empty
    uint32_t source = WRECK_NONE;  // its number in the file, if it has one
};

// An image's pixels, top row first. One that cannot be decoded has none.
struct Picture {
    int width = 0, height = 0;
    std::vector<uint8_t> rgb;
};

// Meshes are in the file's own axes and unit, with every transform, instance and skin applied. The
// `part` of a mesh is its node; a skinned mesh is split among its joints' nodes.
struct Scene {
    std::vector<Node> nodes;
    std::vector<Mesh> meshes;
    Preview preview;
    uint32_t shape_count = 3;  // as in Model
    std::string extras;        // the scene's own; JSON, or empty

    uint32_t up = WRECK_AXIS_POSITIVE_Y;  // what the file claims, which settles a close call
    std::vector<std::string> files;       // the paths of all that it was read from
    // The cooker decodes no image itself. Without this, it guesses nothing from textures.
    Picture (*decode_image)(const Image&) = nullptr;
};

}  // namespace wreck::cook
