// The things to break.
#pragma once

#include "common/props.hpp"

namespace smash {

struct Exhibit {
    example::Prop prop;
    float heading = 0;     // rad
    bool mounted = false;  // held where it stands until it breaks
};

// A vase, a pane, a bollard, a plank, a stone ring and an urn, with `pieces` between them.
std::vector<Exhibit> cook_exhibits(int pieces);

}  // namespace smash
