// Draws the game, and a plot of the force over the last second and a half.
#pragma once

#include "render/renderer.hpp"
#include "smash/game.hpp"

namespace smash {

struct Ray {
    Vec3 from, direction;
};

// Needs a current OpenGL context for all its life.
class View {
public:
    explicit View(const Game& game);

    wreck::render::Scene scene(const Game& game, int width, int height) const;

    // Through a point of the picture, with x and y from 0 to 1 and the origin at the top left.
    Ray ray(float x, float y, float aspect) const;

private:
    wreck::render::Camera camera(float aspect) const;

    example::PropsView props_;
    wreck::render::Geometry ball_;
    wreck::render::Material steel_{{0.75F, 0.75F, 0.78F, 1}, 0.2F, 1};
    Bounds stage_;
};

}  // namespace smash
