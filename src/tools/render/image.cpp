#include "render/image.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>
#include <stdexcept>

namespace wreck::render {

std::optional<Image> decode_image(std::span<const uint8_t> file) {
    constexpr int largest_side = 8192;
    const int size = static_cast<int>(file.size());
    Image image;
    int channels = 0;
    if (stbi_info_from_memory(file.data(), size, &image.width, &image.height, &channels) == 0 ||
        image.width > largest_side || image.height > largest_side) {
        return std::nullopt;
    }
    const std::unique_ptr<uint8_t, void (*)(void*)> pixels(
        stbi_load_from_memory(file.data(), size, &image.width, &image.height, &channels, 4),
        stbi_image_free);
    if (!pixels) return std::nullopt;
    image.rgba.assign(pixels.get(), pixels.get() + size_t{4} * image.width * image.height);
    return image;
}

std::vector<std::byte> encode_png(const Image& image) {
    std::vector<uint8_t> rgb;
    rgb.reserve(image.rgba.size());
    for (size_t i = 0; i < image.rgba.size(); ++i) {
        if (i % 4 != 3) rgb.push_back(image.rgba[i]);
    }
    std::vector<std::byte> file;
    const auto append = [](void* context, void* data, int size) {
        auto& bytes = *static_cast<std::vector<std::byte>*>(context);
        const auto* first = static_cast<const std::byte*>(data);
        bytes.insert(bytes.end(), first, first + size);
    };
    if (stbi_write_png_to_func(append, &file, image.width, image.height, 3, rgb.data(), 0) == 0) {
        throw std::runtime_error("there is not enough memory to encode the picture");
    }
    return file;
}

Image side_by_side(const Image& left, const Image& right) {
    Image both{left.width + right.width, left.height, {}};
    for (int y = 0; y < both.height; ++y) {
        for (const Image* half : {&left, &right}) {
            const ptrdiff_t row = ptrdiff_t{4} * half->width;
            const auto first = half->rgba.begin() + y * row;
            both.rgba.insert(both.rgba.end(), first, first + row);
        }
    }
    return both;
}

}  // namespace wreck::render
