// A vehicle and its systems, from when its node finds a body and a model until it leaves them.
#pragma once

#include <godot_cpp/classes/vehicle_body3d.hpp>
#include <optional>

#include "chassis.hpp"
#include "contacts.hpp"
#include "debris.hpp"
#include "followers.hpp"
#include "link.hpp"
#include "particles.hpp"
#include "view.hpp"
#include "wheels.hpp"

namespace wreck_godot {

class Session {
public:
    // In the editor it has colliders, and meshes if the model is drawn, but changes no node.
    Session(Car made, const WreckAsset& asset, Node3D* node, bool is_in_editor);
    Session(const Session&) = delete;
    ~Session();

    // A physics step is in two halves, and every car takes the first before any takes the second.
    void sense(float seconds);
    void act(float seconds);
    void draw(float seconds);

    // For a change that no update made. The scene follows in the next step.
    void note_damage() { is_damaged_ = true; }
    // The same, but the parts that it took off are just gone, and do not fly.
    void note_restore() { is_damaged_ = is_restored_ = true; }
    // For the editor, where no physics runs: lets what is queued happen.
    void settle();

    std::span<const wreck_event> events() const { return {events_.data(), event_count_}; }
    std::span<const wreck_emitter> emitters() const { return {emitters_.data(), emitter_count_}; }

    Car car;
    Node3D* const rig;  // in the vehicle's frame; it holds every node that the session makes
    Chassis chassis;
    Contacts contacts;
    Wheels wheels;
    Debris debris;
    Link link;
    std::optional<View> view;
    std::optional<Followers> followers;
    std::optional<wreck_engine> engine;  // the game's; otherwise it follows the wheels
    Vector2 rumble;                      // the weak motor, and the strong

private:
    void follow_changes(float seconds);
    void run_engine(float tread_speed);
    void feel(float seconds);

    const VehicleBody3D* driven_;
    bool is_in_editor_;
    bool is_damaged_ = false, is_restored_ = false, has_sensed_ = false;
    std::optional<Particles> particles_;
    wreck::Handle<wreck_haptics> haptics_;
    std::vector<wreck_event> events_;
    std::vector<wreck_emitter> emitters_;
    uint32_t event_count_ = 0, emitter_count_ = 0;
    std::vector<uint32_t> moved_;
};

}  // namespace wreck_godot
