// The lattice of nodes that carries the damage, laid over the undamaged car.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "runtime/base/vec.hpp"
#include "runtime/kernels/blocks.hpp"

namespace wreck {

using Index3 = std::array<int32_t, 3>;

constexpr int32_t brick_cells = 4;  // along each side of a brick, the unit of change
constexpr int32_t max_grid_nodes = 256;

// Nodes from `low` to `high` inclusive, stored with x fastest.
struct NodeBox {
    Index3 low{max_grid_nodes, max_grid_nodes, max_grid_nodes};
    Index3 high{-1, -1, -1};

    constexpr bool empty() const {
        return low[0] > high[0] || low[1] > high[1] || low[2] > high[2];
    }
    constexpr size_t extent(size_t axis) const {
        return static_cast<size_t>(high[axis] - low[axis]) + 1;
    }
    constexpr size_t count() const { return empty() ? 0 : extent(0) * extent(1) * extent(2); }
    constexpr size_t index(int32_t x, int32_t y, int32_t z) const {
        assert(x >= low[0] && x <= high[0] && y >= low[1] && y <= high[1] && z >= low[2] &&
               z <= high[2]);
        const auto from_low = [this](size_t axis, int32_t i) {
            return static_cast<size_t>(i - low[axis]);
        };
        return (from_low(2, z) * extent(1) + from_low(1, y)) * extent(0) + from_low(0, x);
    }
    constexpr void add(const NodeBox& other) {
        for (size_t i = 0; i < 3; ++i) {
            low[i] = std::min(low[i], other.low[i]);
            high[i] = std::max(high[i], other.high[i]);
        }
    }
};

constexpr NodeBox intersect(NodeBox a, const NodeBox& b) {
    for (size_t i = 0; i < 3; ++i) {
        a.low[i] = std::max(a.low[i], b.low[i]);
        a.high[i] = std::min(a.high[i], b.high[i]);
    }
    return a;
}

// A box that is not empty, packed into one word for SWAR (SIMD within a register). Its six fields
// are the lows, then how far each high is from the last node, so that in all six more means
// smaller:
//
//     bit 61                                      32    29                          0
//         | last-high.z | last-high.y | last-high.x |   |  low.z  |  low.y  |  low.x  |
//     each is  G 0 v v v v v v v v : a guard bit, which is clear, and an 8-bit value
struct SmallBox {
    static constexpr int32_t last = max_grid_nodes - 1;
    static constexpr size_t field_bits = reach_field_bits;
    static constexpr uint64_t guard_bits = uint64_t{reach_guards} << 32 | reach_guards;
    uint64_t fields = 0;

    SmallBox() = default;
    explicit constexpr SmallBox(const NodeBox& box) {
        for (size_t i = 0; i < 3; ++i) {
            fields |= static_cast<uint64_t>(box.low[i]) << (i * field_bits) |
                      static_cast<uint64_t>(last - box.high[i]) << (32 + i * field_bits);
        }
    }
    constexpr NodeBox box() const {
        const auto at = [this](size_t i) {
            return static_cast<int32_t>(fields >> (i / 3 * 32 + i % 3 * field_bits) & last);
        };
        return {{at(0), at(1), at(2)}, {last - at(3), last - at(4), last - at(5)}};
    }
    bool operator==(const SmallBox&) const = default;
};

// Boxes a and b overlap if, on each axis, b.low <= a.high and last - b.high <= last - a.low. Those
// limits are a's SmallBox with its corners swapped. One subtraction compares all six: each limit
// has its guard bit set, and a field that would go negative borrows that bit, and no neighbour's.
class OverlapTest {
public:
    explicit constexpr OverlapTest(const NodeBox& box)
        : limits_(SmallBox({box.high, box.low}).fields | SmallBox::guard_bits) {}

    constexpr bool operator()(SmallBox box) const {
        return ((limits_ - box.fields) & SmallBox::guard_bits) == SmallBox::guard_bits;
    }

    constexpr uint64_t limits() const { return limits_; }

private:
    uint64_t limits_;
};

template <typename Visit>
constexpr void for_each_node(const NodeBox& box, Visit visit) {
    for (int32_t z = box.low[2]; z <= box.high[2]; ++z) {
        for (int32_t y = box.low[1]; y <= box.high[1]; ++y) {
            for (int32_t x = box.low[0]; x <= box.high[0]; ++x) visit(x, y, z);
        }
    }
}

// Where a point falls among the nodes of a box.
struct Cell {
    Index3 node;  // its lowest corner
    Vec3 fraction;
};

struct Grid {
    Vec3 origin;
    float cell = 0;  // m
    Index3 nodes{};

    constexpr NodeBox box() const {
        return {{0, 0, 0}, {nodes[0] - 1, nodes[1] - 1, nodes[2] - 1}};
    }
    constexpr NodeBox bricks() const {
        const auto last = [this](size_t axis) { return (nodes[axis] - 2) / brick_cells; };
        return {{0, 0, 0}, {last(0), last(1), last(2)}};
    }
    constexpr Vec3 position(int32_t x, int32_t y, int32_t z) const {
        return origin +
               Vec3{static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)} * cell;
    }

    // A point outside `within` takes the nearest place inside.
    constexpr Cell locate(Vec3 point, const NodeBox& within) const {
        const Vec3 scaled = (point - origin) * (1 / cell);
        Cell found{};
        const auto along = [&](size_t axis, float place) {
            const float at = std::min(static_cast<float>(within.high[axis]),
                                      std::max(static_cast<float>(within.low[axis]), place));
            found.node[axis] = std::min(static_cast<int32_t>(at), within.high[axis] - 1);
            return at - static_cast<float>(found.node[axis]);
        };
        found.fraction = {along(0, scaled.x), along(1, scaled.y), along(2, scaled.z)};
        return found;
    }

    constexpr uint32_t brick_at(Vec3 point) const {
        const Index3 node = locate(point, box()).node;
        return static_cast<uint32_t>(
            bricks().index(node[0] / brick_cells, node[1] / brick_cells, node[2] / brick_cells));
    }

    // Every node that a point within `bounds` is interpolated from.
    constexpr NodeBox cover(const Bounds& bounds) const {
        const Index3 last = locate(bounds.high, box()).node;
        return {locate(bounds.low, box()).node, {last[0] + 1, last[1] + 1, last[2] + 1}};
    }

    // Every point that is interpolated from a node of `changed`.
    constexpr Bounds reach(const NodeBox& changed) const {
        return {position(changed.low[0] - 1, changed.low[1] - 1, changed.low[2] - 1),
                position(changed.high[0] + 1, changed.high[1] + 1, changed.high[2] + 1)};
    }
};

// Trilinear interpolation of `value(index)`, with the indices of a box's nodes.
template <typename Value>
constexpr auto interpolate(const NodeBox& box, const Cell& cell, Value value) {
    const size_t row = box.extent(0);
    const Vec3 fraction = cell.fraction;
    const auto along_x = [&](size_t i) { return mix(value(i), value(i + 1), fraction.x); };
    const auto along_y = [&](size_t i) { return mix(along_x(i), along_x(i + row), fraction.y); };
    const size_t first = box.index(cell.node[0], cell.node[1], cell.node[2]);
    return mix(along_y(first), along_y(first + row * box.extent(1)), fraction.z);
}

}  // namespace wreck
