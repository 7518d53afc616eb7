#include "sample/file.hpp"

#include "cook/cook.hpp"
#include "formats/lods/lods.hpp"
#include "tools/sample/car.hpp"

namespace wreck::sample {

std::vector<std::byte> cook_file(uint32_t lod_count) {
    cook::Model model = make_car();
    model.lod_count = lod_count;
    formats::generate_lods(model);
    cook::Warnings warnings;
    return cook::cook(std::move(model), warnings);
}

}  // namespace wreck::sample
