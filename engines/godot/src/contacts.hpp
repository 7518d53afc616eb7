// Tells a vehicle what its body touched in the last physics step, and applies its answer.
#pragma once

#include <godot_cpp/classes/physics_direct_body_state3d.hpp>

#include "strikers.hpp"

namespace wreck_godot {

constexpr int most_contacts = 48;

class Contacts {
public:
    explicit Contacts(const Car& car);
    Contacts(const Contacts&) = delete;
    ~Contacts();

    // Leaves the velocities as they are, so that the other cars still read the solver's own answer.
    void report(PhysicsDirectBodyState3D& state, int first_wheel_shape);
    void report_motion(PhysicsDirectBodyState3D& state, const Vector3& center, float seconds);
    void apply_pushes();

    const wreck_motion& motion() const { return motion_; }

private:
    struct Touch {
        RID body;
        int shape, index;
    };

    void undo_throw(PhysicsDirectBodyState3D& state);
    void report_shape(PhysicsDirectBodyState3D& state, const Transform3D& from_world,
                      std::span<const Touch> touches);

    const Car& car_;
    uint64_t body_id_;
    Strikers strikers_;
    wreck_motion motion_;
    std::vector<Touch> touches_;
    std::vector<wreck_contact> contacts_;
    // As the last two steps began, so that a dead stop and its pushes cancel.
    Vector3 last_velocity_, earlier_velocity_;
    Transform3D last_transform_;
};

}  // namespace wreck_godot
