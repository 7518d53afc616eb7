// How each kind of particle looks.
#pragma once

#include "render/particles.hpp"
#include "render/scene.hpp"

namespace wreck::render {

class ParticleView {
public:
    // Adds sprites, solid bits and the light of any fire. The scene points into this view until it
    // is drawn, so call it once for each frame.
    void add_to(Scene& scene, std::span<const Particle> particles);

private:
    std::array<Geometry, 3> bits;  // of metal, glass and mud
    std::array<Material, 3> materials{Material({1, 1, 1, 1}, 0.35F, 0.7F),
                                      Material({1, 1, 1, 1}, 0.12F, 0.6F),
                                      Material({1, 1, 1, 1}, 0.7F)};
};

}  // namespace wreck::render
