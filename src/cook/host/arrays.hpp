// From a host's description of its car to the cooker's.
#pragma once

#include "cook/host/checks.hpp"
#include "cook/import.hpp"

namespace wreck::cook_api {

//  Throws Refusal or cook::Error.
cook::Model read_model(const wreck_cook_model& host, const cook::ImportOptions& options);

}  // namespace wreck::cook_api
