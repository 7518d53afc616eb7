// Reads a .gltf or .glb file as it stands, knowing nothing about cars.
#pragma once

#include <filesystem>

#include "cook/model/scene.hpp"

namespace wreck::formats::gltf {

// Reads the default scene. Throws cook::Error, whose text does not repeat the path.
//
// A morph target named as a crash mesh lands in shapes[0] alone, and those named for a width, a
// height or a length fill all three. A node's MSFT_lod levels become children named NAME_LOD1 and
// so on. import_model() takes both further.
cook::Scene read_scene(const std::filesystem::path& path, cook::Warnings& warnings);

}  // namespace wreck::formats::gltf
