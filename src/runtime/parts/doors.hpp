// Doors and lids that the game opens. An open one is still attached, but has its own dents and
// swings as a loose one does.
#pragma once

#include "runtime/parts/parts.hpp"

namespace wreck {

// Whether it, or the opening that it fits, is too bent for its latch to work.
inline bool is_jammed(const Body& body, const Parts& parts, uint32_t part) {
    const PartState& state = parts[part];
    return state.crush - state.baseline > body.asset->layouts[part].jammed_at &&
           state.attachment == WRECK_ATTACHED;
}

// False, changing nothing, if the part cannot do that now.
bool handle_part(Body& body, Parts& parts, uint32_t part, Handling handling);

// Latches the parts that were closing and have come home.
void latch_closed_parts(Body& body, Parts& parts);

// Starts or ends a part's swing after its handling has changed from `before`.
void follow_handling(Body& body, Parts& parts, uint32_t part, const Handling& before);

// The event, if any, for a change of handling.
void announce_handling(Body& body, const Parts& parts, uint32_t part, bool was_open);

}  // namespace wreck
