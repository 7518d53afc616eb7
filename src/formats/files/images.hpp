// Image files, as glTF's core allows them.
#pragma once

#include <span>

#include "cook/model/preview.hpp"
#include "formats/files/files.hpp"

namespace wreck::formats {

// PNG and JPEG stay as they are; WebP, TGA and BMP become PNG. Throws cook::Error, with a cause
// that follows the image's name, for anything else.
cook::Image make_image(std::string name, Bytes file);

Bytes encode_png(std::span<const uint8_t> rgba, int width, int height);

}  // namespace wreck::formats
