// Bullet holes. They are far finer than the field, so each part keeps a list of its latest.
#pragma once

#include <wreck/paint.h>

#include "runtime/asset/asset.hpp"
#include "runtime/base/bits.hpp"

namespace wreck {

struct Hole {
    Vec3 rest, axis;
    float radius = 0;  // m
};

// Oldest first, and then zeros. From its lowest bit, each is a radius of 7 bits, then for x, y and
// z 14 bits of its place in the grid and 5 of its axis.
using Holes = std::array<uint64_t, WRECK_MAX_HOLES>;

constexpr uint32_t hole_sizes = 127;

void transfer_holes(Bits& io, Holes& holes);

inline size_t count_of(const Holes& holes) {
    return static_cast<size_t>(std::ranges::find(holes, 0U) - holes.begin());
}

Hole unpack_hole(const format::Car& car, uint64_t packed);

// A full list loses its oldest.
void add_hole(const format::Car& car, Holes& holes, const Hole& hole);

// Makes a hole smaller by some of `hole_sizes`, or takes it out of the list.
void close_hole(Holes& holes, size_t index, uint32_t steps);

}  // namespace wreck
