// The three crash shapes of a car that has none: crushed in width, in height and in length.
#pragma once

#include "cook/shapes/folds.hpp"

namespace wreck::cook {

class CrashShapes {
public:
    // It keeps references to all three. The model's rig must be complete.
    CrashShapes(const Model& model, const Dimensions& dimensions, const Envelope& envelope);

    // The crush alone, smooth enough for the grid.
    Offsets bulk(Vec3 point) const;

    // With the tent of a lid, but no other folds: what a collider should follow.
    Offsets coarse(Vec3 point, uint32_t part) const;

    Offsets fine(Vec3 point, uint32_t part) const;

    // Where the edge from a to b crosses its sharpest crease, as a share of the way, if a vertex
    // there would move by over `tolerance` m from the straight edge; otherwise 0. It takes no part,
    // so that both sides of a seam get the same answer.
    float find_crease(Vec3 a, Vec3 b, float tolerance) const;

    const Envelope& envelope() const { return envelope_; }

private:
    Offsets crush(Vec3 point) const;
    Offsets relief(Vec3 point, std::optional<uint32_t> sheet, float exposure) const;
    Offsets finish(Offsets offsets, Vec3 point) const;

    const Model& model_;
    const Dimensions& dimensions_;
    const Envelope& envelope_;
    Crush crush_;
    Tyres tyres_;
    SheetMetal skin_;
    std::vector<Folds> folds_;  // by shape
};

}  // namespace wreck::cook
