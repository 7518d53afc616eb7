// Which way a car faces in its file, and how big it is.
#pragma once

#include <optional>

#include "cook/config/config.hpp"
#include "cook/guess/classify.hpp"

namespace wreck::cook {

// Moves the survey's meshes into vehicle space. Guesses what `given` leaves unset, warns where the
// evidence is weak, and returns what it used. Sets the survey's class.
Placement orient(Survey& survey, Placement given, std::optional<VehicleClass> given_class,
                 Warnings& warnings);

// Evidence that the nose is at the basis's +Z end if positive, or at the other if negative.
struct Heading {
    float by_names = 0;  // 1 is one telling name at its end of the car
    float by_shape = 0;  // about 1 for a typical car
};

Heading heading_of(const Survey& survey, const Basis& basis, const Build& build);

// Whether a material is the red of a tail light, or of red paint.
bool is_red(const Material& material);

}  // namespace wreck::cook
