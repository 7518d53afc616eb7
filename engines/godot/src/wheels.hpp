// Ties the model's wheels to the body's VehicleWheel3Ds, in both directions.
#pragma once

#include <godot_cpp/classes/vehicle_wheel3d.hpp>

#include "car.hpp"

namespace wreck_godot {

std::vector<VehicleWheel3D*> vehicle_wheels_of(const Node* body);

class Wheels {
public:
    explicit Wheels(Car& car);
    Wheels(const Wheels&) = delete;
    ~Wheels();

    // Before the update: what each wheel is doing. It returns the fastest tread's speed.
    float report(const wreck_motion& motion, float seconds);
    // After damage or repair: bends the VehicleWheel3Ds, and lets them down.
    void refit();
    // Puts their mounts back, before the vehicle is replaced.
    void straighten();
    // Poses the wheels, and what hangs on them, and appends the parts that it moved.
    void pose(std::vector<uint32_t>& moved);

    // For a wheel that has no VehicleWheel3D.
    void set_motion(uint32_t wheel, const wreck_wheel_motion& motion);
    VehicleWheel3D* node_of(uint32_t wheel) const { return wheels_[wheel].node.get(); }

private:
    struct Wheel {
        wreck_wheel_state state;
        std::vector<uint32_t> parts;  // its own, and then those that hang on it
        wreck_wheel_motion motion{};
        bool has_moved = true;

        Tracked<VehicleWheel3D> node;
        Transform3D mount;  // as the user made it
        Vector3 offset;     // by which it has been bent, and likewise:
        float toe = 0, radius_share = 1, grip_share = 1;
        std::vector<Tracked<Node3D>> hidden;
        uint64_t ground = 0;
        uint32_t surface = WRECK_SURFACE_TARMAC;
    };

    void bend(Wheel& wheel, VehicleWheel3D& node);
    static void let_down(Wheel& wheel, VehicleWheel3D& node, float radius_share, float grip_share);
    static void show_children(Wheel& wheel, VehicleWheel3D& node, bool is_shown);

    Car& car_;
    std::vector<Wheel> wheels_;
};

}  // namespace wreck_godot
