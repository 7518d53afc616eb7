// Replication over Godot's multiplayer API. The node's authority decides the damage. Each other
// peer asks to join, so nothing is sent to one that has not yet got the node.
#pragma once

#include <map>

#include "car.hpp"

namespace wreck_godot {

class Link {
public:
    // Names the node's RPCs, which call the three functions below.
    static void configure(Node& node);

    Link(const Car& car, Node& node) : car_(car), node_(node) {}

    void update(float seconds);
    void on_join(uint32_t stream);
    // True if it was for this vehicle.
    bool on_packet(const PackedByteArray& packet);
    void on_acknowledgement(const PackedByteArray& reply);

    bool is_replica() const { return receiver_ != nullptr; }
    bool is_complete() const;
    // Until it has first been complete.
    bool is_joining() const { return is_replica() && !has_joined_; }

private:
    struct Peer {
        uint32_t stream;
        wreck::Handle<wreck_sender> sender;
    };

    void follow(int authority);
    void send();
    void acknowledge();

    const Car& car_;
    Node& node_;
    double now_ = 0, next_send_ = 0, next_join_ = 0;
    std::map<int, Peer> peers_;
    int authority_ = 0;  // that the receiver listens to
    uint32_t stream_ = 0;
    bool has_heard_ = false, has_joined_ = false;
    wreck::Handle<wreck_receiver> receiver_;
};

}  // namespace wreck_godot
