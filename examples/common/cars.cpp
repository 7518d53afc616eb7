#include "common/cars.hpp"

#include <algorithm>
#include <cctype>
#include <cstdio>

#include "common/options.hpp"
#include "sample/file.hpp"

namespace example {
namespace {

using namespace wreck;

bool is_cooked(std::string path) {
    std::ranges::transform(path, path.begin(), [](unsigned char c) { return std::tolower(c); });
    return path.ends_with(".wreck");
}

std::vector<std::byte> cook_car(const std::string& path, uint32_t lod_count) {
    if (path.empty()) return sample::cook_file(lod_count);
    auto file = host::get<wreck_cook_file>(wreck_cook_file_defaults);
    file.path = path.c_str();
    auto settings = host::get<wreck_cook_settings>(wreck_cook_settings_defaults);
    settings.lod_count = lod_count;
    settings.flags = WRECK_COOK_ADD_WHEELS;
    Handle<wreck_cooked> cooked;
    wreck_cook_gltf(&file, &settings, out_ptr(cooked));
    for (uint32_t i = 0; i < wreck_cooked_warning_count(cooked.get()); ++i) {
        std::fprintf(stderr, "warning: %s: %s\n", file.path, wreck_cooked_warning(cooked.get(), i));
    }
    const std::span<const std::byte> bytes = host::bytes_of(cooked.get());
    return {bytes.begin(), bytes.end()};
}

}  // namespace

host::Asset load_car(const std::string& path, uint32_t lod_count) {
    const std::vector<std::byte> file =
        is_cooked(path) ? read_file(path) : cook_car(path, lod_count);
    try {
        return host::load(file);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(path + ": " + error.what());
    }
}

}  // namespace example
