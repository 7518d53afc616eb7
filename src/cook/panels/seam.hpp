// The lines along which a body is cut. Each is drawn in one of the car's three views and runs
// straight through it. They read x as the distance from the centre line, so both sides are alike.
#pragma once

#include <cstdint>
#include <vector>

#include "runtime/base/vec.hpp"

namespace wreck::cook {

enum Axis : uint8_t { axis_x, axis_y, axis_z };

// One coordinate as a function of another: straight between its knots, and level beyond them.
struct Seam {
    Axis axis = axis_z, along = axis_y;
    std::vector<Vec2> knots;  // {along, axis}, in rising order; at least one

    float at(float place) const {
        if (place <= knots.front().x) return knots.front().y;
        for (size_t i = 1; i < knots.size(); ++i) {
            const auto [from, to] = std::pair(knots[i - 1], knots[i]);
            if (place < to.x) return mix(from.y, to.y, (place - from.x) / (to.x - from.x));
        }
        return knots.back().y;
    }

    // How far a point is past it, along its axis.
    float beyond(Vec3 p) const {
        p.x = std::abs(p.x);
        return p[axis] - at(p[along]);
    }
};

inline Seam straight(Axis axis, float value) {
    return {axis, axis == axis_y ? axis_z : axis_y, {{0, value}}};
}

// What lies on the right side of several seams.
struct Zone {
    struct Limit {
        Seam seam;
        float sign = 1;  // 1 keeps what is beyond it, -1 the rest
    };
    std::vector<Limit> limits;
    float side = 0;  // 1 for the left half of the car alone, -1 for the right

    // Negative outside.
    float margin(Vec3 p) const {
        float least = side == 0 ? Bounds::huge : side * p.x;
        for (const auto& [seam, sign] : limits) least = std::min(least, sign * seam.beyond(p));
        return least;
    }
};

inline Zone::Limit above(Seam seam) { return {std::move(seam), 1}; }
inline Zone::Limit below(Seam seam) { return {std::move(seam), -1}; }

}  // namespace wreck::cook
