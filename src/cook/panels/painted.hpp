// Windows and lamps that exist only in a texture.
#pragma once

#include "cook/geometry/split.hpp"
#include "cook/panels/anatomy.hpp"
#include "cook/panels/lines.hpp"

namespace wreck::cook {

// A convex outline on the skin, as one side of the car shows it.
struct Painted {
    Part part;
    std::vector<Plane> edges;  // facing inwards; the last two bound its depth
};

// Only those whose outline is clear. `kind` is WRECK_PART_GLASS or WRECK_PART_LIGHT.
std::vector<Painted> find_painted(const Model& model, const Shell& shell, const Anatomy& car,
                                  const ColorAt& color_at, uint32_t kind);

// They must be of one kind. Makes each a part, in every LOD, with a copy of its material that is
// not paint.
void cut_painted(Model& model, std::span<const Painted> painted, float unit);

}  // namespace wreck::cook
