// From a skinned mesh in its own space to meshes in the scene's.
#pragma once

#include <span>
#include <vector>

#include "cook/scene/place.hpp"

namespace wreck::formats {

// A primitive in its own space. Its normals may be absent.
struct Primitive {
    cook::Mesh mesh;
    std::vector<Vec4> joints, weights;  // `joint_sets` of each for a vertex
    size_t joint_sets = 0;
};

// One mesh for each joint that holds most of some triangle, with that joint's index as its `part`.
std::vector<cook::Mesh> place_skinned(Primitive primitive, std::span<const cook::Affine> joints);

}  // namespace wreck::formats
