// How big a vehicle is, given its class and its size in the file.
#pragma once

#include <optional>

#include "cook/model/model.hpp"

namespace wreck::cook {

// Its length in metres, or nothing if the file is in metres already.
std::optional<float> choose_length(VehicleClass kind, Vec3 size, Warnings& warnings);

// A number for a message, to four figures.
std::string text_of(float number);

}  // namespace wreck::cook
