// A wreck_vehicle as a rigid body: contacts dent it, its collider follows the dents, and parts that
// come off become bodies.
#pragma once

#include <chrono>
#include <map>

#include "physics.hpp"

namespace example {

class Vehicle {
public:
    // The asset is in the default space. It and the world must outlive the vehicle.
    Vehicle(World& world, const wreck_asset* asset, const Pose& pose);

    // Call it after each World::step.
    void update(float seconds);

    wreck_vehicle* handle() const { return vehicle_.get(); }
    wreck_wheel_state wheel(uint32_t index) const {
        return get<wreck_wheel_state>(wreck_vehicle_get_wheel, handle(), index);
    }
    const Hulls& hulls() const { return hulls_; }
    const std::map<uint32_t, Body*>& debris() const { return debris_; }  // by part

    // Of the last update.
    const wreck_health& health() const { return health_; }
    std::span<const wreck_event> events() const { return std::span(events_).first(event_count_); }
    std::chrono::duration<double> time_in_wreck() const { return time_in_wreck_; }

    const wreck_asset* const asset;
    const wreck_asset_info info;

private:
    void add_contacts();
    void apply_pushes();
    void refit();
    wreck_motion describe_motion(float seconds);
    void drop(uint32_t part);

    World& world_;
    wreck::host::Vehicle vehicle_;
    Hulls hulls_;
    wreck_health health_{};
    Vec3 last_velocity_;
    std::map<uint32_t, Body*> debris_;
    std::vector<wreck_event> events_;
    uint32_t event_count_ = 0;
    std::chrono::duration<double> time_in_wreck_{};

public:
    Body& chassis;
};

}  // namespace example
