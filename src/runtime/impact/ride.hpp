// Ride-down: the time that a crash takes, for a solver that ends it in one step.
//
// It is a loan. The bodies get back the closing speed that the solver took, at the point where it
// took it, and repay it there step by step as the metal folds. So they end with the solver's own
// answer, and their momentum never changes. Meanwhile the hulls are drawn back (clearance.hpp), so
// the solver sees nothing, and the crash is the same in every engine and at every rate.
#pragma once

#include "runtime/impact/state.hpp"

namespace wreck {

// Null if all are moving.
Ride* free_ride(ImpactProgress& progress);

// Ends the ride that the solver has stopped again with this blow, if there is one, and keeps the
// blow to the speed that was left.
bool interrupt_ride(ImpactProgress& progress, Blow& blow);

// The footprint as it was before it sank into the car, where it has come to `point`.
Footprint backed_out(const format::Car& car, Footprint footprint, Vec3 point);

// The blow's pivot mass, less whatever would give the bodies more back than the solver took.
float mass_to_lend(const Struck& struck, const Blow& blow);

// Completes a ride that has its impact and its last energy. False if it is too short to be one.
bool plan_ride(const Struck& struck, const Blow& blow, Ride& ride);

// Accounts for the step that the host has just taken. True if the metal must follow.
bool advance_ride(const Struck& struck, Ride& ride, float seconds);

// Pushes the bodies to their speed for the next step, taken to be as long as the last.
void pace_ride(const Struck& struck, Ride& ride, float seconds);

// What its impact has absorbed by now.
float energy_due(const Asset& asset, const Ride& ride);

}  // namespace wreck
