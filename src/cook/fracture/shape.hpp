// The meshes that fracture works on: welded triangles that remember where their looks come from.
#pragma once

#include <functional>
#include <optional>

#include "cook/geometry/blend.hpp"
#include "cook/geometry/moments.hpp"

namespace wreck::cook::fracture {

// All the prop's meshes as one, moved and scaled to be about 1 across.
struct Source {
    Mesh mesh;
    std::vector<uint32_t> materials;  // of each triangle
    Vec3 center;
    float scale = 1;  // metres in one of its units

    Vec3 to_prop(Vec3 p) const { return p * scale + center; }
};

struct Origin {
    enum Kind : uint32_t {
        outside,  // part of the source triangle `index`
        lining,   // the inner wall of a shell, behind that triangle
        edge,     // closes a shell's rim or a hole; `index` tells flat faces apart
        crack     // made by the cut `index`
    };
    Kind kind = outside;
    uint32_t index = 0;
};

struct Facet {
    Triple points;
    Origin origin;
};

struct Shape {
    std::vector<Vec3> points;
    std::vector<Facet> facets;
};

inline uint64_t edge_key(uint32_t from, uint32_t to) { return uint64_t{from} << 32 | to; }

inline Vec3 center_of(const Shape& shape, const Facet& facet) {
    return blend(shape.points, {facet.points, Vec3{1, 1, 1} / 3});
}

// Of the inside of a closed shape.
Moments moments_of(const Shape& shape);
double area_of(const Shape& shape);
Bounds bounds_of(std::span<const Vec3> points);

void append(Shape& to, const Shape& from);
std::vector<Shape> connected_parts(const Shape& shape);

struct Crossing {
    float distance = 0;
    bool leaving = false;
};
std::optional<Crossing> first_crossing(const Shape& shape, Vec3 from, Vec3 direction);

// Halves edges until none is much longer than `longest`, and leaves no T-junctions. `add_midpoint`
// appends the point between two others to the shape.
void split_long_edges(Shape& shape, float longest,
                      const std::function<void(uint32_t, uint32_t)>& add_midpoint);

// The facet's corners, turned so that the first two span its longest edge.
Triple longest_edge_first(std::span<const Vec3> points, Triple corners);

}  // namespace wreck::cook::fracture
