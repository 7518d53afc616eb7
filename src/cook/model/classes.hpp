// What is usual for each class of vehicle. docs/preparing-a-car.md has the table.
#pragma once

#include <algorithm>
#include <array>

#include "cook/model/names.hpp"
#include "cook/model/preview.hpp"

namespace wreck::cook {

struct ClassFigures {
    Vec3 size;                       // m: a typical one's width, height and length
    float mass;                      // kg, at that size and without a load
    float shortest, longest;         // m
    std::array<float, 6> stiffness;  // by WRECK_ZONE_*, over that of a car of the same scale
};

// By VehicleClass. The stiffnesses are estimates. A full-width vehicle has a scale of 1.4, which
// softens it by 1.4 squared; a 2 here undoes that, so that it crushes as deep as a car does.
inline constexpr std::array<ClassFigures, vehicle_class_names.size()> class_figures{{
    {{1.82F, 1.42F, 4.5F}, 1400, 2, 8, {1, 1, 1, 1, 1, 1}},         // car
    {{1.75F, 1.95F, 4.6F}, 1650, 3, 7, {1.5F, 1, 1, 1, 1, 1}},      // van
    {{2.5F, 3.4F, 8}, 6500, 3, 20, {2, 2, 2, 2, 2, 2}},             // truck
    {{2.55F, 3.2F, 12}, 12000, 5.5F, 19, {2, 2, 2, 2, 2, 2}},       // bus
    {{1.9F, 1, 4.8F}, 750, 1.5F, 6, {1, 1, 2, 2, 2, 1}},            // open-wheel
    {{0.8F, 1.15F, 2.1F}, 200, 1.4F, 3, {0.5F, 0.5F, 1, 1, 1, 1}},  // motorbike
    {{2.55F, 4, 13.6F}, 7000, 2, 17, {2, 2, 2, 2, 2, 2}},           // trailer
}};

constexpr const ClassFigures& figures_of(VehicleClass kind) {
    return class_figures[static_cast<size_t>(kind)];
}

inline std::string name_of(VehicleClass kind) {
    return name_of(vehicle_class_names, static_cast<uint32_t>(kind));
}

// These come in many lengths at one width.
constexpr bool is_long(VehicleClass kind) {
    return kind == VehicleClass::truck || kind == VehicleClass::bus ||
           kind == VehicleClass::trailer;
}

constexpr bool has_engine(VehicleClass kind) { return kind != VehicleClass::trailer; }

// With doors and windows.
constexpr bool has_cab(VehicleClass kind) {
    return kind != VehicleClass::open_wheel && kind != VehicleClass::motorbike &&
           kind != VehicleClass::trailer;
}

// The length of a car whose panels, folds and crumple zones are the size of this vehicle's. A bus
// is nearly three cars long, but its steel is not three times as coarse: it goes by its width.
constexpr float gauge_of(VehicleClass kind, Vec3 size) {
    constexpr Vec3 car = figures_of(VehicleClass::car).size;
    return is_long(kind) ? std::min(size.z, size.x * (car.z / car.x)) : size.z;
}

}  // namespace wreck::cook
