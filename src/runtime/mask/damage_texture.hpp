// The default damage material: scraped steel, and small dents with paint flaking off their creases.
#pragma once

#include <cstdint>
#include <span>

namespace wreck::mask {

// `texels` holds side * side * 4 bytes.
void generate_damage_layer(uint32_t layer, uint32_t side, uint32_t seed, std::span<uint8_t> texels);

}  // namespace wreck::mask
