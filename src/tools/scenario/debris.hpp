// Lets detached parts tumble to rest beside a vehicle that stands still. A game has a physics
// engine for this.
#pragma once

#include "tools/scenario/host.hpp"

namespace wreck::scenario {

class Debris {
public:
    Debris(const wreck_asset* asset, const wreck_vehicle* vehicle);

    void add(uint32_t part);
    void step(float seconds);

    // By part: where the frame of its vertices is. The identity for one that is still on.
    const std::vector<Pose>& poses() const { return poses_; }

private:
    struct Body {
        uint32_t part;
        Vec3 center;  // of mass, among its vertices
        Vec3 velocity, spin;
        float gyration;  // m^2, the same about every axis
        std::vector<Vec3> points;
    };

    void fall(Body& body, const Bounds& car, float seconds);

    const wreck_asset* asset_;
    const wreck_vehicle* vehicle_;
    float ground_;
    std::vector<Body> bodies_;
    std::vector<Pose> poses_;
};

// The box round the chassis's hulls as they are now.
Bounds chassis_bounds(const wreck_asset* asset, const wreck_vehicle* vehicle);

}  // namespace wreck::scenario
