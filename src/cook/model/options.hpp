// What the caller tells the cooker about a scene.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cook/model/preview.hpp"

namespace wreck::cook {

// What is set here wins over the config, and the config wins over the guesses.
struct ImportOptions {
    std::optional<uint32_t> forward, up;  // WRECK_AXIS_*, in the file
    std::optional<float> length;          // m, nose to tail
    std::optional<uint32_t> lod_count;    // as in Model
    bool keep_vertices = false;
    std::vector<std::string> nodes;  // only these and what is under them; all if empty
    bool add_wheels = false;         // on hubs that have none
    std::optional<bool> cut, fill;   // panels out of a welded body; generated insides
    // A JSON config. The file is read only if the text is empty. Images that the config names are
    // looked for beside the file.
    std::filesystem::path config_path;
    std::string config_text;
    std::optional<VehicleClass> vehicle_class;
};

}  // namespace wreck::cook
