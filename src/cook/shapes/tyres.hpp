// A tyre does not shrink with its arch, so the metal round it has to give way.
#pragma once

#include "cook/shapes/crush.hpp"

namespace wreck::cook {

class Tyres {
public:
    // It keeps a reference to the crush.
    Tyres(const Model& model, const Dimensions& dimensions, const Crush& crush);

    // The crush at a point, but metal ahead of a tyre piles up against it, and metal behind one is
    // shoved along.
    Vec3 travel(Vec3 point) const;

    // What is left of a fold when it may close only part of the gap to each tyre.
    Vec3 keep_clear(Vec3 point, Vec3 fold) const;

    // A point's offset in the shape that crushes the length, changed as little as leaves it outside
    // every tread at the depths of the barrier tests.
    Vec3 off_treads(Vec3 point, Vec3 offset) const;

private:
    struct Tyre {
        Vec3 center;
        float radius, half_width;
    };

    const Crush& crush_;
    float unit_;
    std::vector<Tyre> tyres_;
};

}  // namespace wreck::cook
