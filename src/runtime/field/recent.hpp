// The very nodes that the latest dents and strokes changed. A dent is round and deepens unevenly,
// so a reader that keeps up writes fewer vertices by these than by the box round them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace wreck {

// Word (y, z) has bit x % 32 for a changed node in any of the four rows from (y - 1, z - 1) to it.
// All layers share the words, and so do crush and paint. A change that sets no bits takes the field
// past `until`, which makes them void.
struct RecentNodes {
    uint64_t since = 0, until = 0;  // they hold the revisions after the one, up to the other
    bool is_new_tick = false;
    size_t rows_in_slab = 0;
    std::span<uint32_t> rows;

    // Call these before and after a kernel changes nodes, with the field's revision at the time.
    void open(uint64_t revision) {
        if (!is_new_tick && until == revision) return;
        std::ranges::fill(rows, 0U);
        since = until = revision;
        is_new_tick = false;
    }
    void close(uint64_t revision) { until = revision; }

    bool hold_all(uint64_t after, uint64_t newest) const {
        return after >= since && until == newest;
    }
};

}  // namespace wreck
