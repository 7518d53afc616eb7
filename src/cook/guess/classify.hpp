// What class of vehicle it is.
#pragma once

#include "cook/guess/arches.hpp"

namespace wreck::cook {

// All that the class is judged by, in one basis and the file's unit.
struct Build {
    Silhouette shape;
    std::vector<Hub> axles;  // from the nose back; from the tyres or, without any, the arches
    size_t tyres = 0;
    size_t open_tyres = 0;      // those that nothing covers
    bool single_track = false;  // it has tyres, and they are all on the centre line
    Words named = 0;            // the classes that the names of most of it speak of
};

Build build_of(const Survey& survey, std::span<const Vec3> fine_cloud, const Basis& basis);

// A motorbike, a trailer and a racer are known whichever way the basis faces. For the others it
// must face forward.
VehicleClass classify(const Build& build);

// Whether there is room for a hood ahead of the windscreen: a car has it, and a truck or bus may.
bool has_hood_room(VehicleClass kind, const Silhouette& shape);

// Whether a cab stands at the front, and the rest is far lower, as on a tractor unit or a flatbed.
// With `reversed`, the same for the other end.
bool has_low_deck(const Silhouette& shape, bool reversed = false);

// Whether the roof drops just behind that end, if only for the gap between a cab and its load.
bool has_cab_at(const Silhouette& shape, bool reversed = false);

// Whether the front end, or with `reversed` the other, is a low and narrow bar to tow it by.
bool has_drawbar(const Silhouette& shape, bool reversed = false);

}  // namespace wreck::cook
