// A model's image files.
#pragma once

#include <optional>
#include <span>

#include "cook/model/scene.hpp"
#include "formats/files/files.hpp"

namespace wreck::formats {

constexpr const char* ktx2_type = "image/ktx2";

// PNG, JPEG and KTX2 stay as they are; WebP, TGA and BMP become PNG. Throws cook::Error, with a
// cause that follows the image's name, for anything else.
cook::Image make_image(std::string name, Bytes file);

// For Scene::decode_image. It leaves out images too large to be worth guessing from.
cook::Picture decode_picture(const cook::Image& image);

// An image's alpha, top row first. It has none if the file has none or cannot be decoded.
struct Alpha {
    int width = 0, height = 0;
    Bytes values;
};
Alpha decode_alpha(const cook::Image& image);

// `color` with the alpha of `opacity`, or with its brightness if it has no alpha.
cook::Image with_opacity(const cook::Image& color, const cook::Image& opacity);

Bytes encode_png(std::span<const uint8_t> rgba, int width, int height);

// Gathers a model's images within the limits. One that cannot be used is left out with a warning.
class ImageLoader {
public:
    ImageLoader(std::vector<cook::Image>& images, cook::Warnings& warnings)
        : images_(images), warnings_(warnings) {}

    // These return the image's index, or -1. `label` is what a warning calls it.
    int add_bytes(std::string name, const std::string& label, std::span<const uint8_t> bytes);
    int add_file(std::string name, const std::string& label,
                 const std::optional<std::filesystem::path>& path);
    int leave_out(const std::string& label, const std::string& cause);

private:
    void count(size_t bytes);
    int add(std::string name, Bytes file);

    std::vector<cook::Image>& images_;
    cook::Warnings& warnings_;
    size_t bytes_ = 0;
};

}  // namespace wreck::formats
