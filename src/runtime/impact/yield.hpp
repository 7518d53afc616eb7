// Whether the metal yields. There are two ways to make it:
//   a hit    a sudden loss of closing speed, whose energy the metal absorbs past its elastic range;
//   a press  a steady force, which crushes at the striker's own pace while the metal bears less.
// A rigid solver stops anything in one step, so the force of a hit means nothing, and it holds
// anything still, so the work of a press means nothing.
#pragma once

#include "runtime/impact/budget.hpp"
#include "runtime/impact/state.hpp"

namespace wreck {

// A body at rest still closes at g dt before each solve. Slower than this does no work.
float resting_speed(const Body& body, float seconds);

// A smaller loss of speed than this is a solver's jitter or a nudge, and never a hit.
float gentle_speed(const Body& body, float seconds);

// The energy that this blow adds to its impact as a hit, before exaggeration; 0 if it is none.
float energy_of_hit(const Body& body, const Blow& blow, Impact& impact, float seconds);

struct Load {
    float force = 0;   // N; 0 if the body bears it whatever the footprint
    float travel = 0;  // m that the striker would come on
};

// A press's dent may grow as wide as that of a hit at this speed.
constexpr float fastest_press_m_s = 12;

Load load_of(const Body& body, const Blow& blow, const Backing& backing, float seconds);

// The energy that takes the dent as far as the load goes, or to the end of the elastic range; 0 if
// the metal holds. That travel is taken off the load. The impact's resistance has been measured, if
// its elastic range is used up.
float energy_of_press(const Body& body, Load& load, const Impact& impact);

}  // namespace wreck
