// From a host's settings for a prop to the fracture cooker's.
#pragma once

#include <wreck/cook_prop.h>

#include "cook/fracture/fracture.hpp"
#include "runtime/base/space.hpp"

namespace wreck::cook_api {

constexpr wreck_cook_prop_settings default_prop_settings{.pattern = WRECK_NONE,
                                                         .piece_count = 40,
                                                         .seed = 1,
                                                         .surface = WRECK_NONE,
                                                         .mass = WRECK_COOK_GUESS,
                                                         .strength = WRECK_COOK_GUESS,
                                                         .thickness = WRECK_COOK_GUESS,
                                                         .roughness = WRECK_COOK_GUESS};

// `host` may be null for the defaults. Throws Refusal.
cook::fracture::Options read_prop_options(const wreck_cook_prop_settings* host, const Space& space);

}  // namespace wreck::cook_api
