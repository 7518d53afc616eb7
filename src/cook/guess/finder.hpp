// Finding a car's parts. Each step takes the pieces that it recognises from those still free. Names
// propose and shapes dispose: what is called a mirror is one only if it is at the side of the car.
#pragma once

#include "cook/guess/group.hpp"

namespace wreck::cook {

// What the names above a node say about its meshes.
struct Label {
    std::optional<uint32_t> kind;  // from the nearest node that names one
    uint32_t owner = WRECK_NONE;   // the highest node in the unbroken line that names that kind
    bool inside = false;
};

// The survey is in vehicle space.
struct Finder {
    Survey& survey;
    std::vector<Group> parts;  // the body first
    Words settled = 0;         // kinds that are done with, so that names now mean their next kind
};

std::vector<Label> labels_of(const Finder& finder);
bool has_kind(const Finder& finder, uint32_t kind);
void add_part(Finder& finder, Group group, uint32_t kind);
void add_to_part(Finder& finder, uint32_t part, const Group& group);

// Brings the parts up to date after pieces have been cut, or have changed their part.
void regroup(Finder& finder);

// The large panels, on which other parts are mounted.
constexpr bool is_carrier(uint32_t kind) {
    return kind >= WRECK_PART_DOOR && kind <= WRECK_PART_BUMPER;
}

// A band of glass that runs round the cabin becomes a pane on each side. Returns the panes.
std::vector<uint32_t> cut_wrapped_glass(Finder& finder, uint32_t index);

// One group for each free piece that passes.
std::vector<Group> free_pieces(const Finder& finder,
                               const std::function<bool(const Piece&)>& passes,
                               std::span<const Label> labels = {});

// A box in fractions of the car's width, height and length. Its centre's x and z are from the car's
// middle, and its y from the road.
Bounds relative(const Finder& finder, const Bounds& box);

// The steps, in their order.
void find_wheels(Finder& finder);
void find_mirrors(Finder& finder);
void find_lights(Finder& finder);
void find_panes(Finder& finder);
void find_named_panels(Finder& finder);
void find_wings(Finder& finder);
void find_unnamed_panels(Finder& finder);
void adopt_trim(Finder& finder);
void find_by_color(Finder& finder);
void find_parents(Finder& finder);
void name_parts(Finder& finder);

}  // namespace wreck::cook
