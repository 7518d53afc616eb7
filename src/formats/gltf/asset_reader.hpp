// Reads a loaded asset back through the public API.
#pragma once

#include <wreck/parts.h>

#include <span>

#include "cook/model/model.hpp"
#include "tools/scenario/host.hpp"

namespace wreck::formats::gltf {

cook::Preview read_preview(const wreck_asset* asset);

// A whole LOD, undamaged, as one mesh with every attribute that it has.
struct Lod {
    cook::Mesh mesh;
    std::vector<wreck_draw> draws;
};

Lod read_lod(const wreck_asset* asset, uint32_t lod, bool with_shapes);

// One draw as a mesh of its own, and which of the LOD's vertices that has.
struct Piece {
    cook::Mesh mesh;
    std::vector<uint32_t> vertices;
};

Piece cut_draw(const Lod& lod, const wreck_draw& draw);

}  // namespace wreck::formats::gltf
