// The very nodes that the latest dents and strokes changed. A dent is round and deepens unevenly,
// so a reader that keeps up writes fewer vertices by these than by the box round them.
#pragma once

#include <bit>
#include <span>

#include "runtime/asset/grid.hpp"

namespace wreck {

// A word for each row of the grid, with bit x % 32 for a node. All layers share it, and so do crush
// and paint. A change that sets no bits takes the field past `until`, which makes them void.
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

    bool any_in(const NodeBox& box) const {
        const size_t width = std::min<size_t>(box.extent(0), 32);
        const uint32_t bits = std::rotl(~0U >> (32 - width), box.low[0]);
        for (int32_t z = box.low[2]; z <= box.high[2]; ++z) {
            const uint32_t* slab = &rows[static_cast<size_t>(z) * rows_in_slab];
            uint32_t changed = slab[box.low[1]] | slab[box.high[1]];  // most boxes have no more
            for (int32_t y = box.low[1] + 1; y < box.high[1]; ++y) changed |= slab[y];
            if ((changed & bits) != 0) return true;
        }
        return false;
    }
};

}  // namespace wreck
