// The golden scene: two minutes in which the fixture car uses every part of the runtime.
#pragma once

#include <map>
#include <string>

#include "stress/mayhem.hpp"

namespace wreck::test {

// By subsystem, so that a difference shows where it began.
using Digests = std::map<std::string, Digest>;

// Throws if a call fails, if peers or replays disagree, or if some kind of event never happens.
Digests play_scene(uint32_t simd);

}  // namespace wreck::test
