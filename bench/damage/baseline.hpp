// What a studio writes for itself: a weight on each vertex, a lerp toward one crash mesh, and
// normals rebuilt from the triangles.
#pragma once

#include "subject.hpp"

namespace wreck::bench {

class Baseline {
public:
    explicit Baseline(const Subject& made_from);

    // One pass over all vertices, which lerps those in range.
    void dent(const wreck_contact& contact, float depth);
    void rebuild_normals();
    void reset();

    std::vector<Vec3> positions, normals;

private:
    const Subject& car;
    std::vector<Vec3> offsets;
    std::vector<float> weights;
};

}  // namespace wreck::bench
