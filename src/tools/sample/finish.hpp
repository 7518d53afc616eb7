// The sample car's materials.
#pragma once

#include <cstdint>
#include <vector>

#include "cook/model/preview.hpp"

namespace wreck::sample {

// In the order of make_materials().
enum class Finish : uint8_t {
    paint,
    stripe,
    primer,
    underseal,
    satin_black,
    chrome,
    alloy,
    steel,
    iron,
    zinc_plating,
    filter_paper,
    engine_enamel,
    rubber,
    tyre_band,
    glass,
    clear_lens,
    bulb,
    red_lens,
    amber_lens,
    upholstery,
    vinyl,
    plate,
};

std::vector<cook::Material> make_materials();

}  // namespace wreck::sample
