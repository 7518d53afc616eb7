// One car: its damage, its drive, and the driver who takes over when no person does.
#pragma once

#include <wreck/state.h>

#include "glue/drive.hpp"

namespace derby {

using namespace example;

struct Car {
    Car(World& world, const wreck_asset* asset, const Pose& pose);

    // A tick is these two, with World::step between them.
    void before_step(const wreck_drive_controls& controls, float seconds);
    void after_step(float seconds);

    // Puts it on its wheels, standing still.
    void place(const Pose& pose);
    bool is_running() const { return vehicle.health().engine > 0; }
    Vec3 position() const { return vehicle.chassis.state().center; }

    Vehicle vehicle;
    Drive drive;
    Driver driver;
    float repair_left = 0;  // s: the dents grow out over this long
    Handle<wreck_recorder> recorder;
};

// A car's vertices in memory, kept up to date as a game's vertex buffer is.
class Skin {
public:
    explicit Skin(const Vehicle& vehicle);

    void update();

    const std::vector<Vec3> rest;
    std::vector<Vec3> positions, normals;

private:
    const Vehicle& vehicle_;
    wreck_vertex_target target_;
};

}  // namespace derby
