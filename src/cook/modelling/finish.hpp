// What a modelled surface is made of.
#pragma once

#include <cstdint>

namespace wreck::modelling {

// The sample car has a material for each, in this order. Generated insides share a few.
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

}  // namespace wreck::modelling
