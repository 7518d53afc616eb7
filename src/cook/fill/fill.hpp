// Generates what a hollow body lacks: inner faces, structure, machinery and furniture.
#pragma once

#include "cook/panels/anatomy.hpp"
#include "cook/panels/lines.hpp"

namespace wreck::cook {

// Every part that some vehicle could get, besides the linings.
inline constexpr auto inside_names = std::to_array<std::string_view>(
    {"floor", "firewall", "engine_bay", "engine", "radiator", "fan", "battery", "frame_front",
     "frame_rear", "wheel_wells", "brake_disc_front_left", "brake_disc_front_right",
     "brake_disc_rear_left", "brake_disc_rear_right", "dashboard", "seats", "trunk_floor"});

using IsLeftOut = std::function<bool(const std::string& name)>;

// Appends the parts that the vehicle's class has and the model lacks, in every LOD, each hidden
// until something that covers it gives way. `shell` and `car` may be from before it was cut.
void fill_body(Model& model, const Shell& shell, const Anatomy& car, const ColorAt& color_at,
               const IsLeftOut& is_left_out);

}  // namespace wreck::cook
