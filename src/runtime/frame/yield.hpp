// When a blow bends the frame, and how far: plastic hinges in a free beam.
//
// Nothing holds a car but its own inertia, so the moment at each station is that of the blow less
// that which accelerates the car ahead of it (inertia relief). Each hinge has a load u, its moment
// over its yield. If the greatest is over 1, the frame takes 1 - 1 / sqrt(u) of the blow's work.
// The hinges share that by how far each is past 1, and turn against their yield times sqrt(u).
#pragma once

#include "runtime/frame/frame.hpp"

namespace wreck {

// How a blow's force is spread over the car.
class Bearing {
public:
    explicit Bearing(const format::Frame& record) : record_(record) {}

    // Adds a share of it, in any unit, at a rest position.
    void add(Vec3 rest, float share);

    // Signed, by station and mode, for a force in N for each kg of car.
    using Loads = std::array<std::array<float, format::frame_modes>, format::station_count>;
    Loads loads(Vec3 force) const;

private:
    const format::Frame& record_;
    std::array<float, format::station_count> shares_{};
    std::array<Vec3, format::station_count> arms_;  // from each station, times their shares
    float above_waist_ = 0;                         // m, times the shares
    float total_ = 0;
};

// The share of a blow's work that goes into the frame: 0 below the yield.
float frame_share(const Bearing::Loads& loads);

// Bends further, by `work` in J for each kg of car. False, changing nothing, if that is too little
// to be worth moving every vertex for.
bool absorb(const format::Frame& record, const Bearing::Loads& loads, float work, Bends& bends);

}  // namespace wreck
