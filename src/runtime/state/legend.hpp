// A snapshot's legend: what it takes to read the damage without the asset, so that it can be
// carried onto another cook of the model. An exact restore only steps over it.
#pragma once

#include <string_view>

#include "runtime/state/state.hpp"

namespace wreck::state {

// Where a car is in its own space, and how large. The outer surface's mean and spread hardly change
// when a patch adds an aerial or a tow hook, as its bounds do.
struct Stance {
    Bounds bounds;
    Vec3 middle;
    float spread = 0;  // m: the root mean square distance from the middle
};

Stance stance_of(const Asset& asset);

// The crash shapes' main offsets, by which weights become metres, are smooth. So they are kept on a
// coarse lattice, and only round the dents.
struct OffsetLattice {
    static constexpr size_t most_nodes = 2048;
    static constexpr uint16_t zero = 2048;  // a node is this plus its steps, or 0 if it is not kept

    explicit OffsetLattice(const Grid& fine);

    Grid grid;
    int32_t stride = 3;  // cells of the fine grid in one of its own
    float step;          // m
};

struct Legend {
    bool damaged = false;  // if not, there is no more
    uint32_t record_bytes = 0;
    Grid grid;
    uint32_t shape_count = 0;
    bool folded = false;  // its folds rise early
    Stance stance;
    Powertrain powertrain;
    Bends bends;              // every frame has the same stations, so they need no mapping
    uint32_t part_count = 0;  // that are listed after it
};

// A part with damage that the body's dents do not explain.
struct ListedPart {
    static constexpr size_t longest_name = 127;  // bytes; the rest is cut off

    std::array<char, longest_name + 1> name{};
    uint32_t kind = 0;
    Index3 low{}, high{};  // its bounds from the grid's origin, in steps
    uint32_t attachment = WRECK_ATTACHED, condition = WRECK_INTACT;
    bool away = false;  // it is detached, or on a part that is
    float damage = 0;   // m
    Index3 crack_center{};
    NodeBox nodes;  // of its own layer; empty if it has none

    bool is_freed() const { return attachment != WRECK_ATTACHED || away || !nodes.empty(); }
};

// The place that a ListedPart's steps stand for.
Vec3 place_of(const Grid& grid, Index3 steps);

// As much of a part's name as is listed.
std::string_view listed_name(const Asset& asset, size_t part);

// `record_bytes` is the size of the records that follow. Returns false if there is no damage.
bool write_legend(Bits& io, const Vehicle& vehicle, size_t record_bytes);

// It has room for every part if `parts` is not empty.
Legend read_legend(Bits& io, std::span<ListedPart> parts = {});

// Sets the three channels of a layer that has the lattice's box and is all zeros.
void sample_offsets(const Vehicle& vehicle, const OffsetLattice& lattice, Layer& layer);

// The most bytes that the legend and the offsets take.
size_t legend_bound(const Vehicle& vehicle);

}  // namespace wreck::state
