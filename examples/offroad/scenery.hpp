// The land's meshes and textures. They need a current OpenGL context.
#pragma once

#include "offroad/land.hpp"
#include "render/scene.hpp"

namespace offroad {

class Scenery {
public:
    explicit Scenery(const Land& land);

    // Grass and pebbles are added only near `focus`.
    void add_to(wreck::render::Scene& scene, Vec3 focus) const;

private:
    wreck::render::Geometry ground_, water_, rocks_, trees_, far_trees_, flags_;
    std::vector<wreck::render::Geometry> undergrowth_;
    wreck::render::Material soil_, river_, stone_, leaves_;
};

}  // namespace offroad
