// Where a body's panels are: seams start from its landmarks and a typical car's proportions, and
// are then pulled onto the model's own lines. Lengths ending in _m are a typical car's.
#pragma once

#include "cook/config/config.hpp"
#include "cook/panels/anatomy.hpp"
#include "cook/panels/lines.hpp"
#include "cook/rig/outline.hpp"

namespace wreck::cook {

// What two zones share goes to the earlier.
struct PlannedPanel {
    Part part;
    Zone zone;
    bool left_on = false;  // it stays the body's, and still keeps later zones out
};

// Every panel that some vehicle could get, and the two kinds of painted part.
inline constexpr auto panel_names = std::to_array<std::string_view>(
    {"bumper_front", "bumper_rear", "hood", "trunk", "tailgate", "nose_panel", "fender_left",
     "fender_right", "door_left", "door_right", "door_front_left", "door_front_right",
     "door_rear_left", "door_rear_right", "windows", "lamps"});

struct Planner {
    const Model& model;
    const Shell& shell;
    const Anatomy& car;
    const ColorAt& color_at;
    SeamKnots& seams;  // the config's, which gains the rest as they are settled
    Outline outline = outline_of(model);
    std::vector<PlannedPanel> panels;
    std::map<uint32_t, Lines> lines;  // by WRECK_ZONE_*, drawn when first needed

    // The seam of this name: the config's if it has one, or else the guess, moved by `least_m` to
    // `most_m` onto a line that is seen from that WRECK_ZONE_* side.
    Seam settle(const std::string& name, Seam guess, uint32_t side, float least_m, float most_m);

    // The model's own part of this kind on the left or the centre line, furthest towards one end.
    const PartOutline* own(uint32_t kind, float end) const;

    void add(const std::string& name, uint32_t kind, std::vector<Zone::Limit> limits);
    // name_left and name_right.
    void add_pair(const std::string& name, uint32_t kind, std::vector<Zone::Limit> limits);
};

// Knots at evenly spaced places.
Seam sampled(Axis axis, Axis along, float from, float to, int segments,
             const std::function<float(float)>& value);

// `end` is 1 for the front and -1 for the rear.
void plan_bumper(Planner& planner, float end);
// Returns the front doors' leading edge.
Seam plan_doors(Planner& planner);
// The hood, the front fenders and the panel between them.
void plan_nose(Planner& planner, const Seam& door_front);
void plan_trunk(Planner& planner);

// Those that the vehicle's class has and the model lacks. The class must have a cab.
void plan_panels(Planner& planner);

}  // namespace wreck::cook
