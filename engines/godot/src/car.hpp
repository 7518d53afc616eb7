// One vehicle's state, which every system of its node reads.
#pragma once

#include <godot_cpp/classes/convex_polygon_shape3d.hpp>
#include <godot_cpp/classes/rigid_body3d.hpp>

#include "model.hpp"

namespace wreck_godot {

// The node's properties that take effect as it runs.
struct Tuning {
    enum WheelColliders { automatic, always, never };

    float exaggeration = 1;
    bool ride_down = true;
    bool paint_damage = true;
    bool part_damage = true;
    bool replace_colliders = true;
    int wheel_colliders = automatic;
    bool wheel_damage = true;
    int max_debris = 12;
    float debris_lifetime = 30;
    uint32_t debris_layer = 0;
    float particle_amount = 1;
    int vertex_budget = 0;
    int rumble_device = -1;
    bool replicate = false;
    float send_rate = 20;
};

// Time spent by all vehicles. `wreck` is part of `total`.
struct Profile {
    Stopwatch::Clock::duration total{}, wreck{};
};
inline Profile profile;

struct Car {
    wreck_vehicle* handle() const { return vehicle.get(); }
    Transform3D to_world() const { return body->get_global_transform() * to_body; }

    // A car that the scene has scaled keeps its cooked size in wreck's metres, so its speeds there
    // are not Godot's. This makes up for it: a speed takes the same share of every car's nose.
    void apply_exaggeration() const {
        const float total = std::min(tuning.exaggeration * model->units_per_metre, 100.0F);
        succeeded(wreck_vehicle_set_exaggeration(handle(), total), "take the exaggeration");
    }

    PackedVector3Array hull_points(uint32_t index) const {
        const auto hull = fetch<wreck_hull>(wreck_vehicle_get_hull, handle(), index);
        PackedVector3Array points;
        points.resize(hull.point_count);
        std::transform(hull.points, hull.points + hull.point_count, points.ptrw(),
                       [](wreck_vec3 point) { return from_c(point); });
        return points;
    }

    const Tuning& tuning;
    RigidBody3D* body;  // the node's parent
    std::shared_ptr<const Model> model;
    Transform3D to_body;  // from the vehicle's frame; rigid
    wreck::Handle<wreck_vehicle> vehicle;
    std::vector<wreck_part_state> parts;
    // From each part's vertices to the vehicle, with its wheel's motion. While it is away, to the
    // world.
    std::vector<Transform3D> poses;
    // 1 for a part that is away, and whose debris has been cleared.
    std::vector<uint8_t> is_gone;
};

}  // namespace wreck_godot
