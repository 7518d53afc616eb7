// Gives any triangle mesh an inside, so that it can be cut.
#pragma once

#include "cook/fracture/shape.hpp"

namespace wreck::cook::fracture {

// Checks and joins the meshes of LOD 0. Throws Error.
Source gather(std::span<const Mesh> meshes, size_t material_count);

enum class Filling : uint8_t {
    as_modelled,  // closed parts are solid, and open ones get a wall
    solid,        // holes are covered first
    hollow        // closed parts get a wall too
};

struct Bodies {
    std::vector<Shape> shapes;  // closed and facing outward, each with its cavities
    double volume = 0;
    double walled_volume = 0;  // the share of it in walls
    double overlap = 0;  // and the share that is counted again where shapes pass through each other
};

// Turns round the parts of the source that are inside out. `thickness` is in the source's units.
Bodies make_bodies(Source& source, Filling filling, float thickness);

}  // namespace wreck::cook::fracture
