// The folds of one crash shape: how the skin moves across the crushed axis to keep its length.
#pragma once

#include "cook/shapes/lattice.hpp"
#include "cook/shapes/sheets.hpp"
#include "cook/shapes/tyres.hpp"

namespace wreck::cook {

constexpr float deepest_sink_m = 0.07F;  // the frame lies this far behind the skin

class Folds {
public:
    Folds(const SheetMetal& skin, const Crush& crush, const Tyres& tyres, const Envelope& envelope,
          const Dimensions& dimensions, size_t axis);

    // For a point on a sheet, or for anything near it that should move with it.
    Vec3 at(Vec3 point, uint32_t sheet) const {
        return value_at(fields_[sheet < fields_.size() ? sheet : 0], lattice_.locate(point));
    }

private:
    Lattice lattice_;
    std::vector<std::vector<Vec3>> fields_;  // by sheet and node; lids may share the shell's
};

}  // namespace wreck::cook
