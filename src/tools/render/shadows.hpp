// Depth maps of the scene from the sun, and from directions all over the sky. The sky's say how
// enclosed a point is, which darkens the cabin, the wheel wells and the ground under a car.
#pragma once

#include "render/scene.hpp"

namespace wreck::render {

class Shadows {
public:
    explicit Shadows(int sky_directions);

    void draw(Programs& programs, std::span<const Instance* const> casters, const Bounds& region,
              Vec3 sun);

    // Sets the uniforms of shaders/occlusion.glsl.
    void apply(const Program& program) const;

private:
    Target sun_map, sky_maps;
    std::vector<Vec4> directions;  // the sun's, then the sky's
    Vec3 center;
    float radius = 1;
};

}  // namespace wreck::render
