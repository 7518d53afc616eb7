// Carries a snapshot's damage onto another cook of its model. The grid, the crash shapes and the
// parts may all differ, so dents go across as metres at places, and parts by name and place.
#pragma once

#include "runtime/state/legend.hpp"

namespace wreck::state {

// From a place on the new cook to the same metal on the old, and back.
struct Mapping {
    Vec3 old_middle, new_middle;
    float scale = 1;  // old over new

    Vec3 to_old(Vec3 place) const { return old_middle + (place - new_middle) * scale; }
    Vec3 to_new(Vec3 place) const { return new_middle + (place - old_middle) / scale; }
};

}  // namespace wreck::state

struct wreck_carry {
    wreck::Block block;
    const wreck::Asset* asset = nullptr;  // the new one
    wreck::state::Legend legend;
    wreck::state::Mapping mapping;

    std::span<wreck::state::ListedPart> listed;
    std::span<uint32_t> successors;    // by listed part: the asset's part, or WRECK_NONE
    std::span<uint32_t> predecessors;  // the other way

    wreck::Layer body;
    std::span<wreck::Layer> layers;  // by listed part
    wreck::Layer offsets;            // of the old crash shapes, on their lattice
};

namespace wreck::state {

wreck_result create_carry(const Asset& asset, std::span<const std::byte> snapshot,
                          const Asset* old_asset, wreck_carry*& carry);

// Fills in the successors and the predecessors.
void match_parts(wreck_carry& carry);

void apply_carry(const wreck_carry& carry, Vehicle& vehicle);

}  // namespace wreck::state
