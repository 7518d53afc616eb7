// Each target takes any bytes, mends their checksums so as to get past them, and works hard on
// whatever the runtime accepts. It returns whether the runtime did, and throws at a broken promise.
#pragma once

#include <cstddef>
#include <span>

namespace wreck::test::fuzz {

bool asset(std::span<const std::byte> input);  // a car or a prop
bool snapshot(std::span<const std::byte> input);
bool recording(std::span<const std::byte> input);

// Packets and acknowledgements, each after its size in two bytes. True if all were accepted.
bool delta(std::span<const std::byte> input);

// A script of calls on a vehicle with a recorder, a rollback copy and a replica.
bool calls(std::span<const std::byte> input);

}  // namespace wreck::test::fuzz
