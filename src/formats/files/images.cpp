#include "formats/files/images.hpp"

#include <stb_image.h>
#include <stb_image_write.h>
#include <webp/decode.h>

#include <memory>
#include <string_view>

#include "cook/model/limits.hpp"

namespace wreck::formats {

namespace {

constexpr int channels = 4;
constexpr int max_converted_side = 8192;  // pixels; it is unpacked in memory

void check_sides(int width, int height, int limit) {
    if (width <= limit && height <= limit) return;
    throw cook::Error("is more than " + std::to_string(limit) + " pixels across");
}

}  // namespace

cook::Image make_image(std::string name, Bytes file) {
    const cook::Error undecodable("cannot be decoded as PNG, JPEG or WebP");
    const std::string_view text(reinterpret_cast<const char*>(file.data()), file.size());
    const auto size = static_cast<int>(file.size());
    int width = 0;
    int height = 0;
    int present = 0;
    const bool webp = WebPGetInfo(file.data(), file.size(), &width, &height) != 0;
    if (!webp && stbi_info_from_memory(file.data(), size, &width, &height, &present) == 0) {
        throw undecodable;
    }
    check_sides(width, height, cook::max_image_side);
    if (text.starts_with("\xFF\xD8")) return {std::move(name), "image/jpeg", std::move(file)};
    if (text.starts_with("\x89PNG")) {
        if (text.rfind("IEND") == std::string_view::npos) throw cook::Error("is truncated");
        return {std::move(name), "image/png", std::move(file)};
    }
    check_sides(width, height, max_converted_side);
    const std::unique_ptr<uint8_t, void (*)(void*)> pixels(
        webp ? WebPDecodeRGBA(file.data(), file.size(), &width, &height)
             : stbi_load_from_memory(file.data(), size, &width, &height, &present, channels),
        webp ? WebPFree : stbi_image_free);
    if (!pixels) throw undecodable;
    const auto count = static_cast<size_t>(width * height * channels);
    return {std::move(name), "image/png", encode_png({pixels.get(), count}, width, height)};
}

Bytes encode_png(std::span<const uint8_t> rgba, int width, int height) {
    Bytes png;
    const auto append = [](void* context, void* data, int size) {
        auto& out = *static_cast<Bytes*>(context);
        out.insert(out.end(), static_cast<uint8_t*>(data), static_cast<uint8_t*>(data) + size);
    };
    if (stbi_write_png_to_func(append, &png, width, height, channels, rgba.data(), 0) == 0) {
        throw std::bad_alloc();
    }
    return png;
}

}  // namespace wreck::formats
