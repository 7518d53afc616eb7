// Breakable props as rigid bodies: contacts become hits, and a broken prop becomes its pieces.
#pragma once

#include <wreck/fracture.h>

#include "physics.hpp"

namespace example {

struct Breakable {
    const wreck_prop* prop = nullptr;
    Handle<wreck_breakable> state;
    Body* whole = nullptr;      // null once it has shattered
    std::vector<Body*> pieces;  // by index; each has the prop's own frame
    Motion last_motion;
};

struct Shattering {
    uint64_t struck = 0, striker = 0;  // bodies' ids
    Vec3 impulse;                      // on the prop
};

class Breakables {
public:
    explicit Breakables(World& world) : world_(world) {}

    // A mounted prop does not move until it breaks. The prop must outlive this.
    void add(const wreck_prop* prop, const Pose& pose, bool mounted = false);

    // Call it after each World::step.
    std::vector<Shattering> update();

    const std::vector<Breakable>& all() const { return all_; }

    bool pieces_collide = true;  // with those of the same prop: they then heap up, at a cost

private:
    Body& add_body(const wreck_prop* prop, uint32_t piece, const Pose& pose, bool fixed,
                   uint64_t group);
    std::optional<Shattering> strike(Breakable& breakable);

    World& world_;
    std::vector<Breakable> all_;
};

}  // namespace example
