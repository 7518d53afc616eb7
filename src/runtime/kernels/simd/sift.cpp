// Finds the blocks of vertices that a change has reached, a vector of blocks at a time.
#include "runtime/kernels/simd/lanes.hpp"

namespace wreck::WRECK_TARGET {
namespace {

constexpr hn::RebindToUnsigned<Ints> naturals;
using U = hn::Vec<hn::RebindToUnsigned<Ints>>;

HWY_INLINE U all(size_t value) { return hn::Set(naturals, static_cast<uint32_t>(value)); }

template <int Axis>
HWY_INLINE U reach_along(U half) {
    return hn::And(hn::ShiftRight<Axis * reach_field_bits>(half), all(255));
}

// A word stands for two nodes each way, so every other one covers a block. The few blocks that
// would take more than nine are taken to have changed.
template <typename Mask>
HWY_INLINE Mask meets_recent(const SiftJob& job, U lows, U rests, Mask near) {
    const U x0 = reach_along<0>(lows);
    const U y0 = reach_along<1>(lows) + all(1);
    const U z0 = reach_along<2>(lows) + all(1);
    const U x1 = all(255) - reach_along<0>(rests);
    const U y1 = all(255) - reach_along<1>(rests);
    const U z1 = all(255) - reach_along<2>(rests);
    U changed = hn::Zero(naturals);
    const auto add = [&](U y, U z) {
        int32_t offsets[lanes];
        const U word = hn::IfThenElseZero(near, z * all(job.recent_in_slab) + y);
        hn::StoreU(hn::BitCast(ints, hn::ShiftLeftSame(word, 2)), ints, offsets);
        changed = hn::Or(changed, hn::BitCast(naturals, gather(job.recent, offsets)));
    };
    const auto has_middle = [&](U from, U to) {
        return !hn::AllFalse(naturals, hn::And(near, to - from > all(2)));
    };
    const auto add_slab = [&, is_high = has_middle(y0, y1)](U z) {
        add(y0, z);
        add(y1, z);
        if (is_high) add(hn::Min(y0 + all(2), y1), z);
    };
    add_slab(z0);
    add_slab(z1);
    if (has_middle(z0, z1)) add_slab(hn::Min(z0 + all(2), z1));
    const U from_x0 =
        hn::Or(changed >> hn::And(x0, all(31)), changed << hn::And(all(0) - x0, all(31)));
    const U within = from_x0 << (all(31) - hn::Min(x1 - x0, all(31)));
    const auto is_small = hn::Max(y1 - y0, z1 - z0) < all(5);
    return hn::And(near, hn::Not(hn::And(is_small, within == all(0))));
}

}  // namespace

HWY_FLATTEN uint64_t sift(const SiftJob& job, size_t first, size_t count) {
    const uint32_t* const halves = static_cast<const uint32_t*>(job.reaches) + 2 * first;
    const U guards = all(reach_guards);
    const U low_limits = all(static_cast<uint32_t>(job.limits));
    const U rest_limits = all(static_cast<uint32_t>(job.limits >> 32));
    uint64_t passed = 0;
    for (size_t i = 0; i < count; i += lanes) {
        U lows;
        U rests;
        hn::LoadInterleaved2(naturals, halves + 2 * i, lows, rests);
        auto near =
            hn::And(hn::And(hn::And(low_limits - lows, rest_limits - rests), guards) == guards,
                    hn::FirstN(naturals, count - i));
        if (hn::AllFalse(naturals, near)) continue;
        if (job.recent != nullptr) near = meets_recent(job, lows, rests, near);
        passed |= uint64_t{bits_of(naturals, near)} << i;
    }
    return passed;
}

}  // namespace wreck::WRECK_TARGET
