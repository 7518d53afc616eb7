// Probes on the folded metal that must stay clear of something: of a tyre, or of the road.
#pragma once

#include "cook/pack/parts.hpp"

namespace wreck::cook {

// Gives guards to each wheel and to each part that can sag, from the panels of LOD 0.
void add_guards(Simulation& simulation, std::span<const Panel> panels);

}  // namespace wreck::cook
