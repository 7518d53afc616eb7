// How a prop's pieces leave a blow.
#pragma once

#include "runtime/fracture/prop.hpp"

namespace wreck::fracture {

struct Motion {
    Vec3 velocity;  // m/s, of the centre of mass
    Vec3 spin;      // rad/s
};

// All that a break needs to be played again. It is saved as it lies in memory.
struct Burst {
    Vec3 point;
    Vec3 direction;          // unit, of the blow; or zero
    Motion motion;           // of the whole, after the blow
    float spread_speed = 0;  // m/s: the pieces have M v^2 / 2 more energy than the whole would
    uint32_t seed = 0;
};

// The change that an impulse at a point makes to a rigid body.
Motion response(const format::Mass& body, Vec3 point, Vec3 impulse);

// The pieces move with the whole, plus a scatter from the point of impact. The part of the scatter
// that would move or turn the whole is taken out, so it adds energy and no momentum.
class Scatter {
public:
    Scatter(const Prop& prop, const Burst& burst);
    Motion of(size_t piece) const;

private:
    Motion raw(size_t piece) const;
    Motion balanced(size_t piece) const;

    const Prop& prop_;
    const Burst& burst_;
    Motion drift_;
    float scale_ = 0;
};

}  // namespace wreck::fracture
