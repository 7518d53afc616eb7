// Finds where each vertex of a pristine surface went in an artist's crashed one.
#pragma once

#include <optional>

#include "cook/crash_mesh/surface.hpp"
#include "cook/crash_mesh/warp.hpp"

namespace wreck::cook {

// Gives the pristine meshes offsets in shapes[0] alone; vertices at one place share theirs. The two
// sides may differ in vertex order and in topology. Each method takes what the ones before left:
// the same indices, the same connections between points, the same UVs, and the nearest surface once
// a smooth warp has laid one on the other. `car_size`, the diagonal of the whole car's box, sets
// how fine that warp is.
void set_crash_offsets(std::span<Mesh* const> pristine_meshes,
                       std::span<const Mesh* const> crashed_meshes, float car_size);

// Where points are known to have gone, by the index of their first vertex.
using Targets = std::vector<std::optional<Vec3>>;

std::vector<Pull> pulls_of(const Surface& pristine, const Targets& targets);

// Exact, for every connected patch that the crashed surface has too, with at most a few edges
// turned.
void match_by_connections(const Surface& pristine, const Surface& crashed, Warp warp,
                          Targets& targets);

}  // namespace wreck::cook
