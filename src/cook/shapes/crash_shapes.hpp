// The three crash shapes of a car that has none: crushed in width, in height and in length.
#pragma once

#include "cook/shapes/envelope.hpp"

namespace wreck::cook {

using Offsets = std::array<Vec3, max_shapes>;

// The car's size and the grid over it.
struct Dimensions {
    Bounds bounds;              // of everything
    Bounds structure;           // without wheels and mirrors
    std::vector<Bounds> parts;  // empty for a part with no triangles
    Grid grid;
    float scale = 1;  // as in format::Car
};

// Throws Error for a model that is flat, or outside the sizes that wreck handles.
Dimensions measure_dimensions(const Model& model, float coarseness = 1);

class CrashShapes {
public:
    // It keeps references to all three. The model's rig must be complete.
    CrashShapes(const Model& model, const Dimensions& dimensions, const Envelope& envelope);

    // The crush alone, smooth enough for the grid.
    Offsets bulk(Vec3 point) const;

    // With the tent of a hood, but no folds: what a collider should follow.
    Offsets coarse(Vec3 point, uint32_t part) const;

    Offsets fine(Vec3 point, uint32_t part) const;

    // Differs between two points when a crease of fine() runs between them. 0 off the skin.
    uint32_t facet(Vec3 point, uint32_t part) const;

    // 1 on the outer skin, 0 behind it.
    float exposure(Vec3 point) const;

private:
    // A lid that is pushed from its end and buckles upwards along a ridge.
    struct Tent {
        Bounds lid;
        float height = 0;
        bool skin_only = false;  // the hood is just part of the body
    };

    Offsets crush(Vec3 point) const;
    Offsets finish(Offsets offsets, Vec3 point) const;
    float ridge_distance(const Tent& tent, Vec3 point) const;
    float tent_lift(Vec3 point, uint32_t part) const;

    const Model& model_;
    const Dimensions& dimensions_;
    const Envelope& envelope_;
    float cabin_front_, cabin_rear_;
    std::vector<Tent> tents_;  // by part
};

}  // namespace wreck::cook
