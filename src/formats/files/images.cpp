#include "formats/files/images.hpp"

#include <stb_image.h>
#include <stb_image_write.h>
#ifndef WRECK_NO_WEBP
#include <webp/decode.h>
#endif

#include <algorithm>
#include <memory>
#include <string_view>

#include "cook/model/limits.hpp"

namespace wreck::formats {

namespace {

constexpr int channels = 4;
constexpr int max_converted_side = 8192;  // pixels; it is unpacked in memory
constexpr int max_guessed_side = 2048;

struct Pixels {
    int width = 0, height = 0;
    int channels_in_file = 0;
    std::unique_ptr<uint8_t, void (*)(void*)> data{nullptr, stbi_image_free};
};

// Without data if it is too large or cannot be decoded.
Pixels decode(const cook::Image& image, int wanted_channels, int max_side) {
    Pixels pixels;
    const auto size = static_cast<int>(image.bytes.size());
    if (stbi_info_from_memory(image.bytes.data(), size, &pixels.width, &pixels.height,
                              &pixels.channels_in_file) != 0 &&
        std::max(pixels.width, pixels.height) <= max_side) {
        pixels.data.reset(stbi_load_from_memory(image.bytes.data(), size, &pixels.width,
                                                &pixels.height, &pixels.channels_in_file,
                                                wanted_channels));
    }
    return pixels;
}

// The size of a WebP file, and its pixels if they are `wanted`.
#ifdef WRECK_NO_WEBP
Pixels read_webp(const Bytes&, bool /*wanted*/) {
    throw cook::Error("is WebP, which this wreck was built without");
}
#else
Pixels read_webp(const Bytes& file, bool wanted) {
    Pixels pixels;
    WebPGetInfo(file.data(), file.size(), &pixels.width, &pixels.height);
    if (wanted)
        pixels.data = {WebPDecodeRGBA(file.data(), file.size(), nullptr, nullptr), WebPFree};
    return pixels;
}
#endif

void check_sides(int width, int height, int limit) {
    if (width <= limit && height <= limit) return;
    throw cook::Error("is more than " + std::to_string(limit) + " pixels across");
}

}  // namespace

cook::Image make_image(std::string name, Bytes file) {
    const cook::Error undecodable("cannot be decoded as PNG, JPEG or WebP");
    const std::string_view text(reinterpret_cast<const char*>(file.data()), file.size());
    if (text.starts_with("\xABKTX 20\xBB")) return {std::move(name), ktx2_type, std::move(file)};
    const auto size = static_cast<int>(file.size());
    int width = 0;
    int height = 0;
    int present = 0;
    const bool webp = text.starts_with("RIFF");
    if (webp) {
        const Pixels header = read_webp(file, false);
        width = header.width;
        height = header.height;
    } else if (stbi_info_from_memory(file.data(), size, &width, &height, &present) == 0) {
        throw undecodable;
    }
    check_sides(width, height, cook::max_image_side);
    if (text.starts_with("\xFF\xD8")) return {std::move(name), "image/jpeg", std::move(file)};
    if (text.starts_with("\x89PNG")) {
        if (text.rfind("IEND") == std::string_view::npos) throw cook::Error("is truncated");
        return {std::move(name), "image/png", std::move(file)};
    }
    check_sides(width, height, max_converted_side);
    const cook::Image other{.bytes = std::move(file)};
    const auto pixels =
        (webp ? read_webp(other.bytes, true) : decode(other, channels, max_converted_side)).data;
    if (!pixels) throw undecodable;
    const auto count = static_cast<size_t>(width * height * channels);
    return {std::move(name), "image/png", encode_png({pixels.get(), count}, width, height)};
}

cook::Picture decode_picture(const cook::Image& image) {
    const Pixels pixels = decode(image, 3, max_guessed_side);
    if (!pixels.data) return {};
    const uint8_t* first = pixels.data.get();
    return {
        pixels.width, pixels.height, {first, first + ptrdiff_t{3} * pixels.width * pixels.height}};
}

Alpha decode_alpha(const cook::Image& image) {
    if (image.mime_type != "image/png") return {};
    const Pixels pixels = decode(image, 2, max_converted_side);  // grey, then alpha
    if (!pixels.data) return {};
    Alpha alpha{pixels.width, pixels.height,
                Bytes(static_cast<size_t>(pixels.width * pixels.height))};
    for (size_t i = 0; i < alpha.values.size(); ++i) alpha.values[i] = pixels.data.get()[2 * i + 1];
    return alpha;
}

cook::Image with_opacity(const cook::Image& color, const cook::Image& opacity) {
    const Pixels out = decode(color, channels, max_converted_side);
    const Pixels mask = decode(opacity, channels, max_converted_side);
    if (!out.data || !mask.data) return color;
    const int from = mask.channels_in_file % 2 == 0 ? 3 : 1;  // alpha, or green
    for (int y = 0; y < out.height; ++y) {
        for (int x = 0; x < out.width; ++x) {
            const int nearest =
                y * mask.height / out.height * mask.width + x * mask.width / out.width;
            out.data.get()[channels * (y * out.width + x) + 3] =
                mask.data.get()[channels * nearest + from];
        }
    }
    const auto count = static_cast<size_t>(out.width * out.height * channels);
    return {color.name, "image/png", encode_png({out.data.get(), count}, out.width, out.height)};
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

int ImageLoader::add_bytes(std::string name, const std::string& label,
                           std::span<const uint8_t> bytes) try {
    count(bytes.size());
    return add(std::move(name), {bytes.begin(), bytes.end()});
} catch (const cook::Error& error) {
    return leave_out(label, error.what());
}

int ImageLoader::add_file(std::string name, const std::string& label,
                          const std::optional<std::filesystem::path>& path) try {
    if (!path) throw cook::Error("is missing");
    const size_t size = regular_file_size(*path, "exists but");
    count(size);
    return add(std::move(name), read_bytes(*path, 0, size, "exists but"));
} catch (const cook::Error& error) {
    return leave_out(label, error.what());
}

int ImageLoader::leave_out(const std::string& label, const std::string& cause) {
    warnings_.push_back("the texture " + label + " " + cause +
                        ", so it is left out; supply it beside the model to see it");
    return -1;
}

void ImageLoader::count(size_t bytes) {
    if (bytes > cook::max_image_bytes - bytes_) throw cook::Error("is past the limit for images");
    bytes_ += bytes;
}

int ImageLoader::add(std::string name, Bytes file) {
    cook::Image image = make_image(std::move(name), std::move(file));
    if (image.mime_type == ktx2_type &&
        std::ranges::count(images_, image.mime_type, &cook::Image::mime_type) == 0) {
        warnings_.emplace_back(
            "its KTX2 textures are kept for export, but pictures and guesses lack them; export "
            "them as PNG, JPEG or WebP to see them");
    }
    images_.push_back(std::move(image));
    return static_cast<int>(images_.size()) - 1;
}

}  // namespace wreck::formats
