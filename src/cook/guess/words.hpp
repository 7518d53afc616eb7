// What the name of a node or a material says about it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace wreck::cook {

// A set of meanings.
using Words = uint64_t;

namespace word {
// Kinds of part have the bit of their WRECK_PART_* constant.
constexpr Words door = 1U << 1, hood = 1U << 2, trunk = 1U << 3, bumper = 1U << 4, mirror = 1U << 5,
                spoiler = 1U << 6, exhaust = 1U << 7, panel = 1U << 8, glass = 1U << 9,
                light = 1U << 10, wheel = 1U << 11, fan = 1U << 12;
constexpr Words front = 1U << 13, rear = 1U << 14;
constexpr Words at_nose = 1U << 15, at_tail = 1U << 16;  // things that are usually there
constexpr Words inside = 1U << 17, steering = 1U << 18, brake = 1U << 19, wing = 1U << 20;
constexpr Words surround = 1U << 21;  // beside a pane or wheel, and no part of it
constexpr Words opening = 1U << 22;   // what a door or lid shuts on
constexpr Words proxy = 1U << 23;     // for the physics, and never drawn
constexpr Words body = 1U << 24, paint = 1U << 25, metal = 1U << 26, plastic = 1U << 27,
                rubber = 1U << 28, fabric = 1U << 29, wood = 1U << 30, decal = 1U << 31;
// Whole vehicles. Each class's words also mean `vehicle`.
constexpr Words vehicle = Words{1} << 32, truck = Words{1} << 33, bus = Words{1} << 34,
                racer = Words{1} << 35, bike = Words{1} << 36, trailer = Words{1} << 37;
constexpr Words spare = Words{1} << 38;
}  // namespace word

// Takes any letter case and separators, or none, and several languages.
Words words_in(std::string_view name);

// The WRECK_PART_* that these words name: "door window" is glass, and "door window seal" a door.
std::optional<uint32_t> kind_named(Words words);

}  // namespace wreck::cook
