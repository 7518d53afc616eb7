// Adds parts to a model that has some already.
#pragma once

#include "cook/geometry/split.hpp"
#include "cook/model/model.hpp"

namespace wreck::cook {

// Whether parts of this kind are a body's sheet metal, and open or come off.
constexpr bool is_sheet(uint32_t kind) {
    return kind == WRECK_PART_DOOR || kind == WRECK_PART_HOOD || kind == WRECK_PART_TRUNK ||
           kind == WRECK_PART_BUMPER || kind == WRECK_PART_PANEL;
}

// The generated inner face of a part has that part's name, and this.
constexpr const char* lining_suffix = "_inner";

// Returns its index. If the name is taken, it gets a number.
uint32_t add_part(Model& model, Part part);

// Calls `divide` with the meshes of each LOD, whose triangles are tagged with their part. It may
// split them and change the tags, and the meshes are then parted by tag.
void redivide(Model& model, const std::function<void(std::span<TaggedMesh>)>& divide);

// Moves each parent ahead of its children, and otherwise keeps the order. Throws Error for a loop.
void sort_parts(Model& model);

}  // namespace wreck::cook
