// Which of a file's pieces are the vehicle.
#pragma once

#include "cook/config/config.hpp"
#include "cook/guess/survey.hpp"

namespace wreck::cook {

// Leaves out what the config does not choose, a loose wheel and strays. `tags` are by node. Throws
// Error if what is left is no vehicle, or several.
void choose_pieces(Survey& survey, const Config& config,
                   std::span<const std::optional<PartRule>> tags, Warnings& warnings);

}  // namespace wreck::cook
