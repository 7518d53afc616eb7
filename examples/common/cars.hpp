// Any car, ready to simulate and draw.
#pragma once

#include <string>

#include <wreck/host.hpp>

namespace example {

// A .wreck file as it is, or a glTF file or (for an empty path) the sample car, cooked now with
// this many LODs. A game would ship the cooked file. Throws std::runtime_error, naming the file.
wreck::host::Asset load_car(const std::string& path = {}, uint32_t lod_count = 1);

}  // namespace example
