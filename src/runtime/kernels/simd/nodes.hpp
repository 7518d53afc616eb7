// Walks a box of nodes, a vector along x at a time.
#pragma once

#include "runtime/kernels/simd/lanes.hpp"

namespace wreck::WRECK_TARGET {

using Bytes = hn::Rebind<uint8_t, Ints>;
constexpr Bytes bytes;

HWY_INLINE hn::Vec<Bytes> to_bytes(F steps) { return hn::DemoteTo(bytes, whole(steps)); }

// The square of how far a place lies outside the footprint's rectangle, sideways.
HWY_INLINE F overhang_squared(const NodeRange& nodes, const F3& place) {
    return squared(positive(hn::Abs(place.y) - splat(nodes.half_across))) +
           squared(positive(hn::Abs(place.z) - splat(nodes.half_along)));
}

// `strength_at(place)` takes how far nodes are behind, across and along the footprint. Where any is
// above 0, `change(strength, x, y, z)` gets the first node's place in the box, and returns the
// lanes that it changed. Lanes past the end of a row have a strength of 0.
template <typename Strength, typename Change>
HWY_INLINE Changed for_each_vector(const NodeRange& nodes, Strength strength_at, Change change) {
    constexpr int32_t far = 1 << 16;
    Changed out{{far, far, far}, {-1, -1, -1}, 0};
    const F last = splat(static_cast<float>(nodes.high[0]));
    F least_x = splat(far);
    F most_x = splat(-1);
    // Rows are the inner loop, so that no load waits for a store that overlaps it.
    for (int32_t first = nodes.low[0]; first <= nodes.high[0]; first += lanes) {
        const F x = hn::Iota(floats, static_cast<float>(first));
        for (int32_t z = nodes.low[2]; z <= nodes.high[2]; ++z) {
            for (int32_t y = nodes.low[1]; y <= nodes.high[1]; ++y) {
                const auto along = [&](const float(&to)[4]) {
                    return x * splat(to[0]) + splat(static_cast<float>(y) * to[1] +
                                                    (static_cast<float>(z) * to[2] + to[3]));
                };
                const F3 place{along(nodes.to_footprint[0]), along(nodes.to_footprint[1]),
                               along(nodes.to_footprint[2])};
                const F strength = hn::IfThenElseZero(x <= last, strength_at(place));
                if (hn::AllFalse(floats, strength > splat(0))) continue;
                const auto changed = change(strength, static_cast<size_t>(first - nodes.low[0]),
                                            static_cast<size_t>(y - nodes.low[1]),
                                            static_cast<size_t>(z - nodes.low[2]));
                const uint32_t bits = bits_of(floats, changed);
                if (bits == 0) continue;
                uint32_t* const slab = nodes.recent + static_cast<size_t>(z) * nodes.recent_in_slab;
                const uint32_t turned = bits << (first & 31) | bits >> (-first & 31);
                slab[y] |= turned;
                slab[y + 1] |= turned;
                (slab + nodes.recent_in_slab)[y] |= turned;
                (slab + nodes.recent_in_slab)[y + 1] |= turned;
                least_x = hn::Min(least_x, hn::IfThenElse(changed, x, least_x));
                most_x = hn::Max(most_x, hn::IfThenElse(changed, x, most_x));
                out.low[1] = HWY_MIN(out.low[1], y);
                out.high[1] = HWY_MAX(out.high[1], y);
                out.low[2] = HWY_MIN(out.low[2], z);
                out.high[2] = HWY_MAX(out.high[2], z);
            }
        }
    }
    out.low[0] = static_cast<int32_t>(hn::GetLane(hn::MinOfLanes(floats, least_x)));
    out.high[0] = static_cast<int32_t>(hn::GetLane(hn::MaxOfLanes(floats, most_x)));
    return out;
}

}  // namespace wreck::WRECK_TARGET
