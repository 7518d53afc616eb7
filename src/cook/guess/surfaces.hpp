// What each material is made of, which decides what chips and what sparks.
#pragma once

#include "cook/guess/group.hpp"

namespace wreck::cook {

// What the words of its name, or its transparency, say that it is. May be unknown.
uint32_t surface_by_name(const Material& material, Words words);

// Sets each material's surface that is still unknown. Wheels must have been found.
void classify_surfaces(Survey& survey, std::span<const Group> parts);

// Where tyres, panes or seats share the paintwork's material, as with a palette texture, gives
// their pieces a copy of it that is not paint.
void unpaint(Survey& survey, std::span<const Group> parts);

}  // namespace wreck::cook
