// From a glTF primitive to meshes in the scene's space. Private to this module.
#pragma once

#include "cook/geometry/affine.hpp"
#include "formats/gltf/document.hpp"
#include "formats/gltf/materials.hpp"

namespace wreck::formats::gltf {

// A primitive in its own space. Its normals may be absent.
struct Primitive {
    cook::Mesh mesh;
    std::vector<Vec4> joints, weights;  // `joint_sets` of each for a vertex
    size_t joint_sets = 0;
};

// From the accessors' descriptions alone. It is 0 for points and lines.
size_t count_triangles(const Document& document, const tinygltf::Primitive& primitive);

// `morph_weights` pose the morph targets that are not crash meshes.
Primitive read_primitive(Document& document, int mesh, size_t primitive,
                         std::span<const double> morph_weights, const UvSets& uv_sets);

// The names of a mesh's morph targets; empty where it gives none.
std::vector<std::string> morph_target_names(const Document& document, int mesh);

// A mesh's only morph target, which has no name of its own and is neither posed nor animated, can
// hardly be anything else.
bool has_nameless_crash_target(const Document& document, int mesh);

cook::Mesh place(cook::Mesh mesh, const cook::Affine& transform);

// One mesh for each joint that holds most of some triangle, with that joint's index as its `part`.
std::vector<cook::Mesh> place_skinned(Primitive primitive, std::span<const cook::Affine> joints);

}  // namespace wreck::formats::gltf
