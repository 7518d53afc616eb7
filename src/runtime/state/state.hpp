// A vehicle's whole state: hashed, copied, saved and restored.
#pragma once

#include <wreck/state.h>

#include "runtime/vehicle/vehicle.hpp"

namespace wreck::state {

uint64_t hash_damage(const Vehicle& vehicle);

// The assets must have one hash, and `to` room for the contacts that `from` has queued.
void copy_state(Vehicle& to, const Vehicle& from);

// Derives what follows from a state that was just put in, and forgets the last update's results.
// Events added afterwards wait for the next update.
void settle_in(Vehicle& vehicle);

// Makes the damage a new vehicle's to the bit, whatever state a snapshot had put it in.
void clear_damage(Vehicle& vehicle);

constexpr uint32_t first_version_with_legend = 2;

size_t snapshot_bound(const Vehicle& vehicle);

// Returns the snapshot's size, and writes as much of it as fits.
size_t write_snapshot(const Vehicle& vehicle, std::span<std::byte> out);

// Checks the envelope, which no version changes.
wreck_result open_snapshot(std::span<const std::byte> bytes, wreck_snapshot_info& info);

// What is inside the envelope of one that has been opened.
std::span<const std::byte> body_of_snapshot(std::span<const std::byte> bytes);

wreck_result restore_snapshot(Vehicle& vehicle, std::span<const std::byte> bytes);

}  // namespace wreck::state
