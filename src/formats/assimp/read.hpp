// Reads an FBX or OBJ file as it stands, knowing nothing about cars.
#pragma once

#include <filesystem>

#include "cook/model/scene.hpp"

namespace wreck::formats::assimp {

enum class Format : uint8_t { fbx, obj };

// As gltf::read_scene. The scene keeps the file's axes; an FBX is scaled to metres by its own unit.
cook::Scene read_scene(const std::filesystem::path& path, Format format, cook::Warnings& warnings);

}  // namespace wreck::formats::assimp
