// The frame's part in a heavy blow.
#pragma once

#include "runtime/impact/state.hpp"

namespace wreck {

struct Bending {
    Bends bends;
    float work = 0;  // J of the impact's that the frame has then taken
};

// What the frame comes to once an impact has done this much work in all. Nothing if it holds.
std::optional<Bending> bending_under(const Body& body, const Impact& impact, float work);

}  // namespace wreck
