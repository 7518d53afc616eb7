// Keeps what follows from the crush alone, because every tick asks for it and few ticks change it.
// A kept value has the very bits that working it out would give.
#pragma once

#include "runtime/vehicle/vehicle.hpp"

namespace wreck {

inline bool are_fits_current(const Vehicle& v) { return v.fits.revision == v.field.reshaped; }

// Null if it must be worked out.
inline const Fit* kept_fit(const Vehicle& v, uint32_t part) {
    const uint32_t index = v.asset->layouts[part].fit;
    return index != WRECK_NONE && are_fits_current(v) ? &v.fits.parts[index] : nullptr;
}

inline bool is_swinging_part(const Vehicle& v, uint32_t part) {
    return v.parts[part].attachment == WRECK_LOOSE ||
           v.asset->parts[part].kind == WRECK_PART_SPINNER;
}

// As kept_fit, for the centre, joint and mass, which only a swinging part's fit holds.
inline const Fit* kept_swinging_fit(const Vehicle& v, uint32_t part) {
    return is_swinging_part(v, part) ? kept_fit(v, part) : nullptr;
}

// Call it after changing how a part is attached.
inline void forget_fits(Vehicle& v) { v.fits.revision = 0; }

void renew_fits(Vehicle& vehicle);

}  // namespace wreck
