// A crashed car's metal, measured from its vertices alone.
#pragma once

#include <array>
#include <vector>

#include "tools/scenario/scenario.hpp"

namespace wreck::test {

// Of the skin that moved by over 3 cm: its area after over before, and the shares of it that lost
// and gained over a quarter of their length in some direction.
struct Strain {
    float area_kept = 0, squashed = 0, stretched = 0;
};

struct Wreckage {
    struct Triangle {
        std::array<uint32_t, 3> corners;
        uint32_t part;
    };

    Wreckage(const wreck_asset* crashed, scenario::Kind kind, float km_h);

    const wreck_asset* asset;
    host::Vehicle vehicle;
    scenario::Outcome outcome;
    std::vector<Vec3> rest, now;
    std::vector<Triangle> metal;  // all but wheels, glass and lamps
};

// The triangles that can be seen from above and from each side of the undamaged car.
std::vector<Wreckage::Triangle> skin_of(const Wreckage& wreckage);

Strain strain_of(const Wreckage& wreckage);

// How many vertices of the parts that are still on the car began outside the tyres, and are now
// over `depth` m inside one.
size_t count_in_tyres(const Wreckage& wreckage, float depth);

}  // namespace wreck::test
