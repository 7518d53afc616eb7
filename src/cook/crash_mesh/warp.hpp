// A smooth displacement of space, fitted to scattered points from coarse to fine.
#pragma once

#include <span>
#include <vector>

#include "runtime/base/vec.hpp"

namespace wreck::cook {

// The metal at `rest` should move by `offset`.
struct Pull {
    Vec3 rest, offset;
    float weight = 1;
};

class Warp {
public:
    static constexpr size_t most_levels = 6;

    // Each level halves the cells of the one before, and the first halves the bounds.
    explicit Warp(const Bounds& bounds, size_t level_count = most_levels);

    size_t level_count() const { return levels_.size(); }
    Vec3 offset_at(Vec3 rest) const;
    float cell_size(size_t level) const { return levels_[level].cell; }

    // Removes as much of the pulls' remaining error as that level's cells can express.
    void relax(size_t level, std::span<const Pull> pulls);
    // Starts afresh, and relaxes every level.
    void fit(std::span<const Pull> pulls);

private:
    struct Level {
        float cell = 0;
        std::array<size_t, 3> counts{};
        std::vector<Vec3> offsets;
    };

    template <typename Visit>
    void for_each_node(const Level& level, Vec3 rest, Visit visit) const;

    Vec3 origin_;
    std::vector<Level> levels_;
};

}  // namespace wreck::cook
