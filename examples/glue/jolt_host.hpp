// Jolt as wreck's host. It reports contacts from several threads, before the solver, with no
// impulse.
#pragma once

#include "physics.hpp"

namespace example {

std::unique_ptr<World> make_jolt_world();

}  // namespace example
