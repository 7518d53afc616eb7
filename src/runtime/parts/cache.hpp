// A cache of what follows from the crush alone, because every tick asks for it and few ticks change
// it. A cached value has the very bits that working it out would give.
#pragma once

#include "runtime/parts/parts.hpp"

namespace wreck {

inline bool is_cache_current(const Body& body, const Parts& parts) {
    return parts.cache.revision == body.field.reshaped;
}

// Null if it must be worked out.
inline const Placement* cached_placement(const Body& body, const Parts& parts, uint32_t part) {
    const uint32_t index = body.asset->layouts[part].cache_slot;
    return index != WRECK_NONE && is_cache_current(body, parts) ? &parts.cache.parts[index]
                                                                : nullptr;
}

inline bool is_swinging_part(const Body& body, const Parts& parts, uint32_t part) {
    return parts[part].swings() || body.asset->layouts[part].is_spinner;
}

// As cached_placement, for the centre, joint and mass, which are cached only for a swinging part.
inline const Placement* cached_swing(const Body& body, const Parts& parts, uint32_t part) {
    return is_swinging_part(body, parts, part) ? cached_placement(body, parts, part) : nullptr;
}

// Call it after changing how a part is attached.
inline void invalidate_cache(Parts& parts) { parts.cache.revision = 0; }

void fill_cache(Body& body, Parts& parts);

}  // namespace wreck
