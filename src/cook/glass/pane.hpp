// How flat glass breaks: cracks run out from the blow, and others cross between them.
#pragma once

#include <vector>

#include "cook/model/model.hpp"
#include "runtime/base/random.hpp"

namespace wreck::cook {

constexpr size_t max_rim_triangles = 480;

// Where `count` radial cracks leave the blow, as rising fractions of a turn below 1. With six or
// more, no gap reaches half a turn.
std::vector<float> radial_cracks(size_t count, Random& random);

// The shards that stay in the frame when the glass is gone: they lie on its surface, along the
// outline of each pane, with its attributes, and are drawn only while the part is broken. Both
// skins of a pane get the same shards. It is empty only for glass with no area.
Mesh make_rim(const Mesh& glass, uint64_t seed);

}  // namespace wreck::cook
