// Turns a hollow, welded body into one that comes apart: cuts its panels, and fills what is behind.
#pragma once

#include "cook/config/config.hpp"

namespace wreck::cook {

// Each of the two stages runs as the config says, or else if `by_default`. The config gains that
// choice and the seams that were settled on. The new parts are appended, and must then be sorted.
// `decode_image` is as in Scene.
void take_apart(Model& model, Config& config, bool by_default,
                Picture (*decode_image)(const Image&) = nullptr);

}  // namespace wreck::cook
