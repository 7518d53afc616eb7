// The default particles. Each is written once, as an instance of a MultiMesh, and its shader works
// out the whole flight. Compatibility's GPUParticles3D cannot be told to emit a single particle.
#pragma once

#include <array>
#include <godot_cpp/classes/multi_mesh.hpp>
#include <godot_cpp/classes/multi_mesh_instance3d.hpp>
#include <godot_cpp/classes/shader_material.hpp>
#include <random>

#include "car.hpp"

namespace wreck_godot {

class Particles {
public:
    Particles(const Car& car, Node* parent);

    // Once a physics step.
    void emit(std::span<const wreck_emitter> emitters, float seconds);
    // Once a frame.
    void advance(float seconds);

private:
    // The particles of one shader. The newest replaces the oldest.
    struct Ring {
        MultiMeshInstance3D* node;
        Ref<MultiMesh> instances;
        Ref<ShaderMaterial> material;
        int written = 0;
        float clock = 0, last_death = 0;
    };

    float between(float low, float high);
    Vector3 within_cone(const Vector3& axis, float cone);
    void spawn(Ring& ring, const wreck_emitter& emitter, const Transform3D& to_world, float ground,
               float seconds);
    float ground_below(const Transform3D& to_world) const;

    const Car& car_;
    std::array<Ring, 3> rings_;
    std::minstd_rand random_;
    StringName clock_name_ = "clock";
};

}  // namespace wreck_godot
