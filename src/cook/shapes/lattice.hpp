// A coarse mesh of tetrahedra round a car, on which its folds are solved. An artist's triangles are
// too uneven to simulate, and a field over space moves trim, linings and every LOD with the skin.
//
// The field is linear in each tetrahedron, so it can crease only where two meet. The layers lie
// close together along the axis that is crushed, and wander so that no crease is straight.
#pragma once

#include <span>
#include <vector>

#include "runtime/asset/grid.hpp"

namespace wreck::cook {

class Lattice {
public:
    struct Place {
        std::array<uint32_t, 4> nodes;
        std::array<float, 4> weights;  // barycentric
        uint32_t tetrahedron;          // below tetrahedron_count()
    };

    // Layers beyond each end of the car.
    static constexpr int32_t margin = 2;

    // `unit` is 1 on a typical car.
    Lattice(const Bounds& car, size_t axis, float unit);

    size_t axis() const { return axis_; }
    Vec3 cell() const { return cell_; }
    const NodeBox& box() const { return box_; }
    size_t tetrahedron_count() const { return 6 * box_.count(); }
    const std::vector<Vec3>& positions() const { return positions_; }

    // A point outside takes the nearest place inside.
    Place locate(Vec3 point) const;

private:
    Vec3 wander(Vec3 point) const;

    size_t axis_;
    float unit_;
    Vec3 center_, origin_, cell_;
    NodeBox box_{.low = {}};
    std::vector<Vec3> positions_;
};

inline Vec3 value_at(std::span<const Vec3> values, const Lattice::Place& place) {
    Vec3 sum;
    for (size_t i = 0; i < 4; ++i) sum += values[place.nodes[i]] * place.weights[i];
    return sum;
}

}  // namespace wreck::cook
