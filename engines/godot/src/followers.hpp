// Moves the user's lamps and other nodes with the metal that they sit on.
#pragma once

#include "car.hpp"

namespace wreck_godot {

class Followers {
public:
    // Takes the children of `holder`, and below the body every Light3D and every node of the group
    // "wreck_follow".
    Followers(const Car& car, Node* holder);
    Followers(const Followers&) = delete;
    ~Followers();

    // With WRECK_NONE it goes with the nearest part.
    void add(Node3D* node, uint32_t part);
    void update(bool has_damage_changed, std::span<const uint32_t> moved);

private:
    struct Follower {
        Tracked<Node3D> node;
        uint32_t part;
        bool is_lamp, is_camera;
        Transform3D original;  // the node's own
        Transform3D rest;      // in the vehicle's frame
        Vector3 dented;
        bool is_hidden = false;
    };

    uint32_t part_at(const Vector3& point, bool is_lamp) const;

    const Car& car_;
    std::vector<Follower> followers_;
};

}  // namespace wreck_godot
