// Buckles a sheet that can bend but not stretch, and whose bends are plastic.
//
// A blow moves each point of the sheet to
//
//     rest + slide + gain r
//
// where `slide` is the smooth crush, r is the unknown fold, and `gain` is how much of r the
// runtime's weight at that point brings out along each axis. One r has to serve every blow, so it
// is solved for several at once.
#pragma once

#include "cook/shapes/lattice.hpp"

namespace wreck::cook {

// The part of a sheet that lies in one tetrahedron.
struct Facet {
    std::array<uint32_t, 4> nodes{};
    Vec3 area;  // m^2, along its normal
};

struct Blow {
    float importance = 1;
    std::vector<Vec3> slides, gains;  // by node
};

// How the car's frame holds a node.
struct Support {
    Vec3 outward;                  // unit, across the axis; or zero
    float least = 0;               // m; the fold along `outward` is at least this
    float lowest = -Bounds::huge;  // m; and so is its height
    Vec3 grip;  // 1/m^2; how firmly it is tied to `anchor`, alike on both axes across the crush
    Vec3 anchor;
};

// `folds` has an entry for each node: the imperfection to start from, and then the answer. Nodes
// that no facet uses are left alone.
void buckle(const Lattice& lattice, std::span<const Facet> facets, std::span<const Blow> blows,
            std::span<const Support> supports, std::span<Vec3> folds);

}  // namespace wreck::cook
