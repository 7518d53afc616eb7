// Copies a host's mesh out of its buffers and into vehicle space.
#pragma once

#include "cook/host/checks.hpp"
#include "runtime/base/space.hpp"

namespace wreck::cook_api {

constexpr float longest = 1000;  // m

// `where` names the mesh in messages. Its part, material and LOD are not checked here.
cook::Mesh read_mesh(const wreck_cook_mesh& host, const Space& space, uint32_t winding,
                     const std::string& where);

}  // namespace wreck::cook_api
