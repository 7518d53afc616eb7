// The sheets of steel that a car's outer skin is made of.
#pragma once

#include "cook/shapes/dimensions.hpp"
#include "cook/shapes/envelope.hpp"

namespace wreck::cook {

struct SkinPoint {
    Vec3 position;
    Vec3 area;     // m^2, along its normal
    Vec3 outward;  // the envelope's smoothed normal
};

struct SteelSheet {
    Bounds bounds;
    std::vector<SkinPoint> points;
};

// The first sheet is the shell: all that is bolted or welded together. The others are lids, which
// only a latch and two hinges hold.
struct SheetMetal {
    std::vector<SteelSheet> sheets;
    std::vector<uint32_t> sheet_of;  // by part; what is fixed to a lid shares its sheet
    float waist = 0;                 // the height of the hood and the deck
};

// Only metal that can be seen from the sides or from above counts: no glass, floor or insides.
SheetMetal find_skin(const Model& model, const Dimensions& dimensions, const Envelope& envelope);

}  // namespace wreck::cook
