// Turns the game into a scene. It needs a current OpenGL context.
#pragma once

#include "common/car_view.hpp"
#include "offroad/game.hpp"
#include "offroad/scenery.hpp"
#include "render/particle_view.hpp"

namespace offroad {

// Lifts a camera that a hill or the river would swallow.
wreck::render::Camera above_ground(const Land& land, wreck::render::Camera camera);

// Low, from the front quarter on the sunny side.
wreck::render::Camera portrait_camera(const Game& game);

class View {
public:
    explicit View(const Game& shown);

    // The scene points into this view until it is drawn.
    wreck::render::Scene scene(const wreck::render::Camera& camera);

    // A rev counter, the gear, and bars for the engine and each wheel.
    void add_gauges(wreck::render::Scene& scene, int width, int height) const;

private:
    void add_running_gear(wreck::render::Scene& scene, const Pose& car) const;

    const Game& game_;
    Scenery scenery_;
    std::vector<wreck::render::Material> materials_;
    example::CarView car_;
    wreck::render::ParticleView particles_;
    wreck::render::Geometry rod_;
    wreck::render::Material steel_;
};

}  // namespace offroad
