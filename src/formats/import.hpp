// From a glTF, FBX or OBJ file to a model that is ready to cook.
#pragma once

#include <filesystem>

#include "cook/import.hpp"

namespace wreck::formats {

// The file's contents as they stand. Its extension says whether it is FBX or OBJ; any other is read
// as glTF. Throws cook::Error, whose text does not repeat the path.
cook::Scene read_scene(const std::filesystem::path& path, cook::Warnings& warnings);

// Turns the meshes of a second file into the scene's offsets. Throws cook::Error, naming that file.
void apply_crash_file(cook::Scene& scene, const std::filesystem::path& path,
                      cook::Warnings& warnings);

// The file's scene with its LODs sorted out and its crash meshes turned into offsets.
// `crash_mesh_path` may be empty. Throws cook::Error; the text does not repeat `path`.
cook::Scene import_scene(const std::filesystem::path& path,
                         const std::filesystem::path& crash_mesh_path, cook::Warnings& warnings);

// That scene as a car.
cook::Model import_model(cook::Scene scene, const cook::ImportOptions& options,
                         cook::Warnings& warnings);
cook::Model import_model(const std::filesystem::path& path, const cook::ImportOptions& options,
                         const std::filesystem::path& crash_mesh_path, cook::Warnings& warnings);

// The file's scene as a prop to break, where it stands. `scale` is metres in one of its units.
cook::Scene import_prop(const std::filesystem::path& path, float scale, cook::Warnings& warnings);

}  // namespace wreck::formats
