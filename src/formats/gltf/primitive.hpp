// From a glTF primitive to a mesh in its own space. Private to this module.
#pragma once

#include "formats/gltf/document.hpp"
#include "formats/gltf/materials.hpp"
#include "formats/meshes/place.hpp"

namespace wreck::formats::gltf {

// From the accessors' descriptions alone. It is 0 for points and lines.
size_t count_triangles(const Document& document, const tinygltf::Primitive& primitive);

// `morph_weights` pose the morph targets that are not crash meshes. Only positions are sure to be
// finite.
Primitive read_primitive(Document& document, int mesh, size_t primitive,
                         std::span<const double> morph_weights, const UvSets& uv_sets);

// The names of a mesh's morph targets; empty where it gives none.
std::vector<std::string> morph_target_names(const Document& document, int mesh);

// A mesh's only morph target, which has no name of its own and is neither posed nor animated, can
// hardly be anything else.
bool has_nameless_crash_target(const Document& document, int mesh, std::span<const double> weights);

}  // namespace wreck::formats::gltf
