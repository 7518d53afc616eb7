// Turns the game into a scene. It needs a current OpenGL context for all its life.
#pragma once

#include "common/car_view.hpp"
#include "derby/game.hpp"
#include "derby/scenery.hpp"
#include "render/particle_view.hpp"

namespace derby {

constexpr uint32_t lod_count = 4;
constexpr Vec3 sun{0.6F, 0.52F, 0.6F};

struct Looks {
    bool dent_in_shader = false;
    bool field = false, hulls = false, hinges = false;  // drawn over the player's car
    float lod_distance = 9;                             // m: each doubling is a coarser LOD
};

class View {
public:
    View(const Game& shown, const Setup& setup);

    // The scene points into this view until it is drawn.
    wreck::render::Scene scene(const wreck::render::Camera& camera);

    Looks looks;
    float vertices_us =
        0;  // to bring the last scene's vertices or fields up to date, and upload them
    size_t bytes_uploaded = 0;

private:
    void add_car(wreck::render::Scene& scene, size_t index);

    const Game& game_;
    Scenery scenery_;
    PropsView props_;
    wreck::render::ParticleView particles_;
    std::vector<std::vector<wreck::render::Material>> liveries_;  // by car
    // By car, LOD and path. Each remembers how old it is, so one that is not drawn costs nothing.
    std::map<std::tuple<size_t, uint32_t, bool>, CarView> cars_;
};

// Lines that show what wreck knows about a car.
void show_field(wreck::render::Scene& scene, const Vehicle& vehicle);
void show_hulls(wreck::render::Scene& scene, const Vehicle& vehicle);
void show_hinges(wreck::render::Scene& scene, const Vehicle& vehicle);

}  // namespace derby
