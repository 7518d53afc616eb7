// Copies a host's mesh out of its buffers and into vehicle space.
#pragma once

#include "cook/host/checks.hpp"
#include "runtime/base/space.hpp"

namespace wreck::cook_api {

constexpr float longest = 1000;  // m

// Checks their total size, and each one's part, material, LOD and flags.
std::vector<wreck_cook_mesh> list_meshes(const wreck_cook_mesh* host, size_t count, size_t stride,
                                         size_t parts, size_t materials);

// A mesh's numbers as they are, with its triangles counterclockwise. Unless `strict`, only
// positions and shapes must be finite, and indices may be null. `where` names it in messages.
cook::Mesh copy_mesh(const wreck_cook_mesh& host, uint32_t winding, bool strict,
                     const std::string& where);

// A strict copy, in vehicle space.
cook::Mesh read_mesh(const wreck_cook_mesh& host, const Space& space, uint32_t winding,
                     const std::string& where);

// Makes the model's `to_vehicle`, which starts from glTF's axes and unit, start from the host's.
void start_from(const Space& space, cook::Model& model);

}  // namespace wreck::cook_api
