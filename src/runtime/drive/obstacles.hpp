// What the driver's probes have found, and the room that it leaves.
#pragma once

#include "runtime/drive/driver.hpp"

namespace wreck::drive {

wreck_probe make_probe(const Driver& driver, uint32_t index);

// Adds what the probes hit, and forgets what is old or what they now pass through.
void observe(Driver& driver, const Pose& pose, std::span<const wreck_probe> probes, float seconds);

void remember(Driver& driver, Vec3 point, bool felt);

// The remembered points in the stance's own frame.
struct Surroundings {
    std::array<Vec3, max_obstacles> points;
    size_t count = 0;
    Bounds box;         // the vehicle
    float range = 0;    // m that the probes reach
    float margin = 0;   // m: the clearance, or less if something is already nearer than that
    float passage = 0;  // m: half the width of a gap worth heading for
};

Surroundings look_around(const Driver& driver, const Stance& stance);

// Metres that the box can travel on an arc, up to |reach|, which is negative for reversing.
float free_arc(const Surroundings& around, float curvature, float reach);

// Metres to the first point within `half_width` of a line, up to `reach`.
float free_line(const Surroundings& around, Vec3 from, Vec3 direction, float reach,
                float half_width);

// True if it is hemmed in on both sides, with no room to turn round.
bool is_in_alley(const Surroundings& around);

}  // namespace wreck::drive
