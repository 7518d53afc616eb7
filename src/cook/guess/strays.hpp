// What a file holds besides the car.
#pragma once

#include "cook/guess/survey.hpp"

namespace wreck::cook {

// Takes collision shapes, floors, backdrops and things that lie apart out of the survey, and says
// so. Nodes marked in `kept` stay.
void leave_out_strays(Survey& survey, const std::vector<bool>& kept, Warnings& warnings);

// Throws Error if what is left is empty or flat.
void require_solid(const Survey& survey);

// Throws Error for a model that is empty, or past the limits of size and surface.
void require_measurable(const Survey& survey);

}  // namespace wreck::cook
