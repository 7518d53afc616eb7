// Pictures in memory, and their files.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace wreck::render {

// sRGB with alpha, the top row first.
struct Image {
    int width = 0, height = 0;
    std::vector<uint8_t> rgba;
};

// Empty for anything but a PNG or JPEG that a texture can hold.
std::optional<Image> decode_image(std::span<const uint8_t> file);

std::vector<std::byte> encode_png(const Image& image);

// Both must have the same height.
Image side_by_side(const Image& left, const Image& right);

}  // namespace wreck::render
