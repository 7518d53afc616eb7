// What the caller tells the cooker about a scene.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cook/model/preview.hpp"

namespace wreck::cook {

// Fetches an image that a config names, or throws Error. `by_model` is true for a config that came
// inside the model, and so may name another machine's paths.
using LoadImage = std::function<Image(const std::string& name, bool by_model)>;

// What is set here wins over the config, and the config wins over the guesses.
struct ImportOptions {
    std::optional<uint32_t> forward, up;  // WRECK_AXIS_*, in the file
    std::optional<float> length;          // m, nose to tail
    std::optional<uint32_t> lod_count;    // as in Model
    bool keep_vertices = false;
    std::vector<std::string> nodes;  // only these and what is under them; all if empty
    bool add_wheels = false;         // on hubs that have none
    std::optional<bool> cut, fill;   // panels out of a welded body; generated insides
    std::string config_text;         // JSON
    std::string config_name;         // of its file, if it has one, for messages
    LoadImage load_image;            // without it, no config may name an image
    std::optional<VehicleClass> vehicle_class;
    bool keep_origin = false;   // where the source has it
    bool write_config = false;  // for the C API to hand back
};

}  // namespace wreck::cook
