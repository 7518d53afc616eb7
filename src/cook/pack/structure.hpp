// The optional records that make a car with generated crash shapes behave as steel. One with an
// artist's crash mesh gets none of them unless it asks, and so moves only as the artist drew it.
#pragma once

#include "cook/pack/container_writer.hpp"
#include "cook/pack/parts.hpp"

namespace wreck::cook {

// The simulation's zones must be filled in.
void write_structure(ContainerWriter& file, const Simulation& simulation);

// True unless the config or an artist's crash mesh asks for the plain lerp.
bool is_steel(const Simulation& simulation);

}  // namespace wreck::cook
