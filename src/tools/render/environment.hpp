// The textures that every frame shares: the sky that paint reflects, and noise.
#pragma once

#include "render/gl.hpp"

namespace wreck::render {

struct Environment {
    Object noise;  // tiles; its four channels are independent clouds, with the mean at one half
    Object sky;    // a cube map, blurred more at each level for rougher surfaces

    std::array<Object, 3> damage;  // by WRECK_DAMAGE_*; empty until a vehicle is drawn

    explicit Environment(Programs& programs);
    void generate_damage();
};

}  // namespace wreck::render
