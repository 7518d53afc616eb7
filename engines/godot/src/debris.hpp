// A rigid body for each part that has come off, for a while.
#pragma once

#include "car.hpp"

namespace wreck_godot {

class Debris {
public:
    Debris(Car& car, Node* parent) : car_(car), parent_(parent), has_left_(car.parts.size()) {}

    // Follows a change in a part's state. Without `is_thrown` a part that has left is just gone.
    void follow(uint32_t part, bool is_thrown);
    // Poses the parts that are away, and appends those that moved or went.
    void update(float seconds, std::vector<uint32_t>& moved);

    RigidBody3D* body_of(uint32_t part) const;

private:
    struct Fallen {
        uint32_t part;
        Tracked<RigidBody3D> body;
        float age = 0;
    };

    RigidBody3D* make_body(uint32_t part) const;

    Car& car_;
    Node* parent_;
    std::vector<uint8_t> has_left_;
    std::vector<Fallen> fallen_;  // oldest first
};

}  // namespace wreck_godot
