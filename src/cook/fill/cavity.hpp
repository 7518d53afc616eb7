// The room inside a shell, and how it divides into an engine bay, a cabin and a trunk.
#pragma once

#include "cook/modelling/fitments.hpp"
#include "cook/panels/anatomy.hpp"

namespace wreck::cook {

struct Cavity {
    Cavity(const Shell& outside, const Anatomy& anatomy, VehicleClass kind);

    // A place near `point` that is under the skin from every side.
    Vec3 fit(Vec3 point) const;
    // Fits each vertex, and keeps its normal.
    modelling::Shape fit(modelling::Shape shape) const;

    // A sheet with two faces. `point` takes two fractions, and what it gives is fitted.
    modelling::Shape plate(const std::function<Vec3(float, float)>& point) const;

    // How far from the centre line a wall at this height and length can reach: to the skin, or to
    // a wheel's well.
    float half_width_at(float y, float z) const;

    // The z of the skin at one end (1 or -1), or of the body's tip where there is a hole.
    float face_at(float end, float x, float y) const;

    // Square metres of the model's own triangles in a box.
    float area_within(const Bounds& box) const;

    const Shell& shell;
    const Anatomy& car;
    float unit;
    bool furnished = false;            // the model has seats of its own
    float floor = 0;                   // y
    float firewall = 0, bulkhead = 0;  // z of the cabin's two ends
    float well_radius[2]{};            // front and rear
    float well_x[2]{};                 // of their inner walls
};

}  // namespace wreck::cook
