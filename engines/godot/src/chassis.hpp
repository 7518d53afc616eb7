// Gives the user's body wreck's colliders and mass. It changes no property of their nodes, so a
// scene that is saved meanwhile is saved as they made it.
#pragma once

#include "car.hpp"

namespace wreck_godot {

class Chassis {
public:
    Chassis(const Car& car, Node* owner, bool has_wheel_colliders);
    Chassis(const Chassis&) = delete;
    ~Chassis();

    // After damage or repair.
    void refit();
    // The game may change the body's mass at any time.
    void follow_body();

    // The body's shapes from this index on are wheels.
    int first_wheel_shape() const;
    // wreck's centre of mass, in the body's frame.
    const Vector3& center() const { return center_; }

private:
    struct Collider {
        uint32_t index;  // of its hull or its wheel
        uint32_t owner;
        Ref<ConvexPolygonShape3D> shape;
        uint64_t revision = 0;  // of a hull
        float radius = 0;       // of a wheel
    };

    Collider add_collider(Node* owner, uint32_t index, const PackedVector3Array& points);
    void refit_wheel(Collider& collider);
    void refit_mass();

    const Car& car_;
    std::vector<Collider> hulls_, wheels_;
    std::vector<uint32_t> disabled_owners_;
    float mass_ = 0, mass_left_ = 0;
    int contacts_asked_ = -1;
    Vector3 center_;
};

}  // namespace wreck_godot
