#include "common/cars.hpp"

#include <cstdio>

#include "common/options.hpp"
#include "cook/cook.hpp"
#include "cook/model/names.hpp"
#include "formats/import.hpp"
#include "formats/lods/lods.hpp"
#include "tools/sample/car.hpp"

namespace example {
namespace {

using namespace wreck;

std::vector<std::byte> cook_car(const std::string& path, uint32_t lod_count) {
    cook::Warnings warnings;
    cook::Model model =
        path.empty() ? sample::make_car() : formats::import_model(path, {}, {}, warnings);
    model.lod_count = lod_count;
    formats::generate_lods(model);
    std::vector<std::byte> bytes = cook::cook(std::move(model), warnings);
    for (const std::string& warning : warnings) {
        std::fprintf(stderr, "warning: %s: %s\n", path.c_str(), warning.c_str());
    }
    return bytes;
}

}  // namespace

host::Asset load_car(const std::string& path, uint32_t lod_count) {
    const bool cooked = cook::lower_case(path).ends_with(".wreck");
    const std::vector<std::byte> file = cooked ? read_file(path) : std::vector<std::byte>();
    try {
        return host::load(cooked ? file : cook_car(path, lod_count));
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(path + ": " + error.what());
    }
}

}  // namespace example
