// What a contact's other body is: its shape, its mass and what it is made of.
#pragma once

#include "car.hpp"

namespace wreck_godot {

// The WRECK_SURFACE_* that an object's "wreck_surface" metadata names.
uint32_t surface_of(const Object* object);

class Strikers {
public:
    // Sets the striker of contacts that all touch one shape of one body.
    void fit(const Car& car, const Transform3D& from_world, const RID& body, int shape_index,
             std::span<wreck_contact> contacts);

private:
    void fit_mesh(const Car& car, const RID& shape, const Transform3D& pose,
                  std::span<wreck_contact> contacts);

    // Godot copies a mesh to hand it over, so the last one is kept through the crash.
    RID mesh_;
    Vector3 mesh_scale_;
    uint64_t mesh_tick_ = 0;
    PackedVector3Array corners_;
};

}  // namespace wreck_godot
