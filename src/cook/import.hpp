// From a model file's contents to a car: which way it faces, how big it is and what its parts are.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "cook/scene.hpp"

namespace wreck::cook {

// What is set here wins over the config, and the config wins over the guesses.
struct ImportOptions {
    std::optional<uint32_t> forward, up;  // WRECK_AXIS_*, in the file
    std::optional<float> length;          // m, nose to tail
    std::optional<uint32_t> lod_count;    // as in Model
    bool keep_vertices = false;
    // A JSON config. The file is read only if the text is empty. Images that the config names are
    // looked for beside the file.
    std::filesystem::path config_path;
    std::string config_text;
};

// The car in vehicle space, with its lowest point at y = 0 and its middle at z = 0. Throws Error
// for a bad config, and for a scene that is no vehicle. Joints and masses are left to
// complete_rig().
Model build_model(Scene scene, const ImportOptions& options, Warnings& warnings);

// Every guess about the scene, as a config that cooks to the same car.
std::string write_config(Scene scene, const ImportOptions& options, Warnings& warnings);

}  // namespace wreck::cook
