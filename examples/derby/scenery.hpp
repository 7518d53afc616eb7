// The arena's meshes. They need a current OpenGL context.
#pragma once

#include "render/scene.hpp"

namespace derby {

class Scenery {
public:
    Scenery();

    void add_to(wreck::render::Scene& scene) const;

private:
    wreck::render::Geometry concrete_, steel_, crowd_, mud_, water_;
    wreck::render::Material grimy_, painted_, matt_, wet_earth_, rippled_;
};

}  // namespace derby
