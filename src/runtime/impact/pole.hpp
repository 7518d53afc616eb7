// An immovable pole that digs into the body. No solver can deal with it: deep between two hulls it
// is pushed out sideways and slices on, and no convex hull can hold it in a wedge. So wreck takes
// the contact over. The wedge becomes two smooth walls, whose apex moves in at the ride's pace, and
// each update pushes the vehicle as much as keeps the pole between them.
#pragma once

#include "runtime/impact/state.hpp"

namespace wreck {

// The widest striker that counts as a pole, by its radius.
constexpr float stoutest_pole_m = 0.5F;

// If this is such a pole, turns its contact to face the way it is heading, and marks it.
void overrule_if_pole(const Struck& struck, Contact& contact);

// Undoes the solver's answer to a marked blow, and starts the grip of its planned ride.
void grip_pole(const Struck& struck, const Blow& blow, Ride& ride);

// Accounts for the step that the host has just taken, and lets go of a pole that is out.
void track_pole(const Struck& struck, Ride& ride, float seconds);

// Pushes the vehicle for the next step, taken to be as long as the last.
void hold_pole(const Struck& struck, Ride& ride, float seconds);

}  // namespace wreck
