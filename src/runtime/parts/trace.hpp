// The surfaces along a line through the dented vehicle. It reads only the simulation section, so a
// server without meshes gets the same bits as a client.
//
// The skin is the asset's samples of the outer surface, each a disc about a cell across. A tyre is
// a cylinder. Panes, lamps, fittings and panels that have swung out are their convex hulls.
#pragma once

#include "runtime/parts/parts.hpp"
#include "runtime/parts/ray.hpp"

namespace wreck {

constexpr float most_stretch = 1.4F;  // of any length by a dent

struct Crossing {
    float distance = 0;  // m along the ray
    uint32_t part = 0;
    Vec3 rest;
    Vec3 normal;  // at rest, and facing either way. A hull gives the ray's own direction.
};

// The nearest crossings, in order.
struct Path {
    std::array<Crossing, 16> slots;
    size_t count = 0;

    std::span<const Crossing> crossings() const { return std::span(slots).first(count); }
};

// Through what is on `carrier`, which is 0 for the vehicle. The ray is in that carrier's frame.
Path trace(const Body& body, const Parts& parts, const Ray& ray, uint32_t carrier = 0);

// How far along the ray it enters a box, or 0 if it starts inside.
std::optional<float> enter_box(const Ray& ray, const Bounds& box);

}  // namespace wreck
