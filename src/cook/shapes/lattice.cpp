#include "cook/shapes/lattice.hpp"

namespace wreck::cook {
namespace {

constexpr float layer_m = 0.1F;   // along the crushed axis
constexpr float column_m = 0.2F;  // across it
constexpr float wander_m = 0.05F;

// Like sin(2 pi turns), from two parabolas.
float wave(float turns) {
    const float t = 2 * (turns - std::floor(turns + 0.5F));
    return 4 * t * (1 - std::abs(t));
}

}  // namespace

Lattice::Lattice(const Bounds& car, size_t axis, float unit)
    : axis_(axis), unit_(unit), center_(car.center()) {
    for (size_t i = 0; i < 3; ++i) {
        const float cells = std::ceil(car.size()[i] / ((i == axis ? layer_m : column_m) * unit));
        const int32_t beyond = i == axis ? margin : 0;
        cell_[i] = car.size()[i] / cells;
        origin_[i] = car.low[i] - static_cast<float>(beyond) * cell_[i];
        box_.high[i] = static_cast<int32_t>(cells) + 2 * beyond;
    }
    positions_.resize(box_.count());
    for_each_node(box_, [&](int32_t x, int32_t y, int32_t z) {
        const Vec3 index{static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
        const Vec3 regular = origin_ + multiply(index, cell_);
        Vec3& position = positions_[box_.index(x, y, z)] = regular;
        for (int step = 0; step < 6; ++step) position = regular - wander(position);
    });
}

// Two waves across the axis. Their phase drifts along it, so that neighbouring creases converge.
Vec3 Lattice::wander(Vec3 point) const {
    const Vec3 p = (point - center_) / unit_;
    const float along = p[axis_];
    const float u = p[(axis_ + 1) % 3];
    const float v = p[(axis_ + 2) % 3];
    Vec3 shift;
    shift[axis_] = wander_m * unit_ *
                   (wave(0.53F * u + 0.31F * v + 0.45F * along + 0.1F) +
                    wave(0.83F * v - 0.37F * u - 0.7F * along + 0.3F));
    return shift;
}

// Kuhn's triangulation: a cell's six tetrahedra are the six orders in which to walk its three edges
// from one corner to the opposite one. Odd cells are mirrored, so that diagonals run both ways.
Lattice::Place Lattice::locate(Vec3 point) const {
    const Vec3 local = point + wander(point) - origin_;
    Index3 cell{}, node{}, step{};
    Vec3 share;
    for (size_t i = 0; i < 3; ++i) {
        const float at = std::clamp(local[i] / cell_[i], 0.0F, static_cast<float>(box_.high[i]));
        cell[i] = std::min(static_cast<int32_t>(at), box_.high[i] - 1);
        const int32_t odd = cell[i] & 1;
        node[i] = cell[i] + odd;
        step[i] = 1 - 2 * odd;
        share[i] = std::abs(at - static_cast<float>(node[i]));
    }
    std::array<uint32_t, 3> order{0, 1, 2};
    for (const size_t i : {0U, 1U, 0U}) {
        if (share[order[i]] < share[order[i + 1]]) std::swap(order[i], order[i + 1]);
    }
    const auto index = [this](const Index3& n) {
        return static_cast<uint32_t>(box_.index(n[0], n[1], n[2]));
    };
    Place place{{index(node)}, {1}, 6 * index(cell) + 2 * order[0] + (order[1] > order[2] ? 1 : 0)};
    for (size_t i = 0; i < 3; ++i) {
        node[order[i]] += step[order[i]];
        place.nodes[i + 1] = index(node);
        place.weights[i + 1] = share[order[i]];
        place.weights[i] -= share[order[i]];
    }
    return place;
}

}  // namespace wreck::cook
