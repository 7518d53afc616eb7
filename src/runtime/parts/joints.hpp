// Loose parts as pendulums in the chassis's frame, and spinners.
#pragma once

#include "runtime/parts/parts.hpp"

namespace wreck {

void swing_joints(Body& body, Parts& parts, float seconds);

// Turns a part that the game holds or is closing towards where it should be.
void guide_joint(Body& body, Parts& parts, uint32_t part, float seconds);

// Starts a part that has just come loose. `sprung` if damage burst its latch, which flings it open.
void release_joint(Body& body, Parts& parts, uint32_t part, bool sprung);

// An impulse at a point, both in the frame of the part's vertices. Only one that swings free
// answers.
void push_joint(Body& body, Parts& parts, uint32_t part, Vec3 point, Vec3 impulse);

}  // namespace wreck
