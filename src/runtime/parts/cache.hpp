// A cache of what follows from the crush alone, because every tick asks for it and few ticks change
// it. A cached value has the very bits that working it out would give.
#pragma once

#include "runtime/parts/parts.hpp"

namespace wreck {

inline bool is_cache_current(const Body& body, const Parts& parts) {
    return parts.cache.revision == body.field.reshaped;
}

// Null if it must be worked out.
inline const Carry* cached_carry(const Body& body, const Parts& parts, uint32_t part) {
    const uint32_t slot = body.asset->layouts[part].carry_slot;
    return slot != WRECK_NONE && is_cache_current(body, parts) ? &parts.cache.carries[slot]
                                                               : nullptr;
}

inline bool is_swinging_part(const Body& body, const Parts& parts, uint32_t part) {
    const PartLayout& layout = body.asset->layouts[part];
    return (parts[part].swings() || layout.is_spinner) && layout.swing_slot != WRECK_NONE;
}

inline const Placement* cached_swing(const Body& body, const Parts& parts, uint32_t part) {
    if (!is_swinging_part(body, parts, part) || !is_cache_current(body, parts)) return nullptr;
    return &parts.cache.swings[body.asset->layouts[part].swing_slot];
}

// Call it after changing how a part is attached.
inline void invalidate_cache(Parts& parts) { parts.cache.revision = 0; }

void fill_cache(Body& body, Parts& parts);

}  // namespace wreck
