// The ranges, in cells, of the frame's lengths in the crush texture's 16 bits. wreck.glsl has them
// too.
#pragma once

namespace wreck {

constexpr float table_place_cells = 256;
constexpr float table_spacing_cells = 32;
constexpr float table_shift_cells = 64;  // either way
constexpr float table_steps = 65535;
constexpr float table_zero = 32768;  // a signed number's step for 0, and its steps either way

}  // namespace wreck
