// Brings a host's paint mask up to date, tile by tile.
#pragma once

#include "runtime/field/field.hpp"
#include "runtime/mask/layout.hpp"

namespace wreck::mask {

// The target has been checked, and `row_pitch` is in bytes.
void write_mask(const Layout& layout, const Field& field, size_t row_pitch,
                wreck_mask_target& target);

}  // namespace wreck::mask
