// Cuts closed shapes with planes. The planes are flat in a gently warped copy of space, so in real
// space cracks wander and broken faces are uneven, yet neighbours fit and the outside is untouched.
#pragma once

#include "cook/fracture/polygon.hpp"
#include "cook/fracture/shape.hpp"
#include "runtime/base/random.hpp"

namespace wreck::cook::fracture {

// Keeps the side where dot(normal, p) <= offset.
struct Plane {
    Vec3 normal;  // unit
    float offset = 0;

    float height(Vec3 p) const { return dot(normal, p) - offset; }
    Plane reversed() const { return {-normal, -offset}; }
};

struct Warp {
    struct Wave {
        Vec3 rate, push;
        float phase = 0;
    };
    std::vector<Wave> waves;
    float detail = Bounds::huge;  // edges must be this short to follow the waves

    Warp() = default;
    Warp(float piece_size, float roughness, Random& random);
    Vec3 to_real(Vec3 warped) const;
    Vec3 from_real(Vec3 real) const;
};

// A closed shape whose faces are only their boundary edges, in no order. A face that a cut makes
// can then be concave, have holes and be cut again, and it is triangulated once, at the end.
struct Solid {
    struct Point {
        Vec3 warped, real;
    };
    struct Face {
        uint32_t first_edge = 0, edge_count = 0;
        Origin origin;
        Vec3 normal;  // of cracks only; they follow all other faces
    };
    std::vector<Point> points;
    std::vector<Edge> edges;
    std::vector<Face> faces;
};

Solid to_solid(Shape shape, const Warp& warp);
Solid box_solid(const Bounds& box);

// Removes what is above the plane and caps the wound. False if nothing was above it.
bool cut(Solid& solid, const Plane& plane, uint32_t crack, const Warp& warp);

Shape to_shape(const Solid& solid, const Warp& warp);

}  // namespace wreck::cook::fracture
