// Doors, lids, bumpers and the like. Sizes and places are fractions of the car's, as relative()
// gives them.
#include "cook/guess/finder.hpp"

namespace wreck::cook {
namespace {

// A range of fractions, without its ends.
struct Range {
    float low, high;

    bool holds(float x) const { return x > low && x < high; }
};

// Each limit's name ends in what it is a fraction of: the car's width (_w), height (_h) or length
// (_l). A place across or along the car is measured from its middle, and a height from the road.

// Parts that have a name.
constexpr float across_size_w = 0.35F, across_place_w = 0.2F;  // what lies across the car
constexpr float end_place_l = 0.25F;
constexpr float least_part_l = 0.05F, longest_part_l = 0.65F;
constexpr float width_over_length = 0.4F;  // of a typical car
constexpr float widest_exhaust_w = 0.9F, least_exhaust_l = 0.02F;
constexpr float widest_end_door_w = 0.5F;  // a wider one is a lid
constexpr float least_named_door_h = 0.15F;
constexpr float least_named_bumper_w = 0.3F;

// Gaps between the pieces of one part, and the share of a piece that must lie within its part.
constexpr float part_gap_l = 0.03F, exhaust_gap_l = 0.01F, panel_gap_l = 0.005F;
constexpr float unnamed_gap_l = 0.02F, twin_tolerance_l = 0.025F;
constexpr float half_within = 0.5F, well_within = 0.55F;

// Parts that are known by their shape.
constexpr float least_unnamed_l = 0.15F;
constexpr float centered_w = 0.05F;
constexpr float least_shown = 0.3F;    // of its largest face
constexpr float wheel_covered = 0.6F;  // of the wheel's length

constexpr float slim_bumper_h = 0.2F, least_slim_bumper_w = 0.65F, least_deep_bumper_w = 0.8F;
constexpr float least_bumper_h = 0.03F, longest_bumper_l = 0.22F, bumper_reach_l = 0.48F;
constexpr float bumper_bottom_h = 0.42F, bumper_top_h = 0.6F;

constexpr float thickest_door_w = 0.25F, door_place_w = 0.3F, door_place_l = 0.28F;
constexpr float door_bottom_h = 0.4F, least_door_skin_h = 0.28F;  // its area over its length
constexpr Range door_size_h{0.26F, 0.88F}, door_size_l{0.15F, 0.38F};

constexpr Range lid_size_w{0.4F, 0.92F};
constexpr float lid_bottom_h = 0.08F, least_block_h = 0.25F;
constexpr float two_faced = 1.5F;  // a fill that only something closed has
constexpr float hood_place_l = 0.2F, hood_top_h = 0.82F, least_hood_fill = 0.55F;
constexpr Range hood_size_l{0.12F, 0.42F};
constexpr float trunk_place_l = 0.32F, longest_trunk_l = 0.3F, least_trunk_l = 0.12F;
constexpr float least_trunk_fill = 0.5F;
constexpr float height_over_length = 0.33F;  // of a typical car
constexpr float spoiler_bottom_h = 0.55F, longest_spoiler_l = 0.15F;

// What a thing with this name is, given where it is: a "back door" across the tail is a trunk, and
// a "wing" at the side is a panel.
std::optional<uint32_t> kind_in_place(const Finder& finder, uint32_t named, const Bounds& bounds) {
    const Survey& survey = finder.survey;
    const Bounds box = relative(finder, bounds);
    const Vec3 size = box.size();
    const Vec3 place = box.center();
    const bool across = size.x > across_size_w && std::abs(place.x) < across_place_w;
    const bool at_end = std::abs(place.z) > end_place_l;
    if (named == WRECK_PART_EXHAUST) {
        const bool fits = size.x < widest_exhaust_w && largest(size) > least_exhaust_l;
        return fits ? std::optional(named) : std::nullopt;
    }
    const float reach = std::max(bounds.size().z / survey.gauge(), width_over_length * size.x);
    if (reach <= least_part_l || size.z > longest_part_l) return std::nullopt;
    // Only a nose has a hood. On a flat front or a bike, what is called one is a cover.
    const uint32_t hood = survey.has_nose ? WRECK_PART_HOOD : WRECK_PART_PANEL;
    switch (named) {
        case WRECK_PART_DOOR:
            if (across && size.x > widest_end_door_w) {
                if (!at_end) return WRECK_PART_PANEL;
                return place.z < 0 ? uint32_t{WRECK_PART_TRUNK} : hood;
            }
            if (size.y < least_named_door_h) return std::nullopt;
            return at_end || std::abs(place.x) > across_place_w ? named
                                                                : uint32_t{WRECK_PART_PANEL};
        case WRECK_PART_HOOD:
            return across ? std::optional(place.z > 0 ? hood : named) : std::nullopt;
        case WRECK_PART_TRUNK:
            if (!across) return std::nullopt;
            // A truck's drop sides may well be named with its tailgate.
            return is_long(survey.vehicle_class) && reach > 2 * longest_trunk_l
                       ? uint32_t{WRECK_PART_PANEL}
                       : named;
        case WRECK_PART_BUMPER:
            return at_end && size.x > least_named_bumper_w ? named : uint32_t{WRECK_PART_PANEL};
        case WRECK_PART_SPOILER: return size.x > across_size_w ? named : uint32_t{WRECK_PART_PANEL};
        default: return named;
    }
}

// One node may hold all the doors, and one door may be spread over many nodes.
std::vector<Group> assemble(const Finder& finder, std::vector<Group> pieces, uint32_t kind) {
    const float length = finder.survey.gauge();
    if (kind == WRECK_PART_EXHAUST) return gather_near(std::move(pieces), exhaust_gap_l * length);
    std::vector<Group> groups;
    for (Group& group : gather_near(std::move(pieces), part_gap_l * length, true)) {
        if (kind != WRECK_PART_DOOR || group.bounds.size().z < door_size_l.high * length) {
            groups.push_back(std::move(group));
            continue;
        }
        std::vector<Group> singles;
        for (const uint32_t piece : group.pieces)
            singles.push_back(group_of(finder.survey, piece, group.node));
        const auto is_abreast = [](const Group& kept, const Group& next) {
            return share_within(next.bounds, kept.bounds, 2) > half_within;
        };
        for (Group& door : gather(std::move(singles), is_abreast))
            groups.push_back(std::move(door));
    }
    const float reach = (kind == WRECK_PART_PANEL ? panel_gap_l : part_gap_l) * length;
    return gather(std::move(groups), [reach](const Group& kept, const Group& next) {
        return share_within(next.bounds, padded(kept.bounds, reach)) > well_within;
    });
}

// How much of the face of its box a group covers, seen along an axis.
float fill(const Group& group, size_t axis) {
    const Vec3 size = group.bounds.size();
    return group.facing[axis] / std::max(size[(axis + 1) % 3] * size[(axis + 2) % 3], 1e-12F);
}

bool covers_a_wheel(const Finder& finder, const Group& group) {
    return std::ranges::any_of(finder.parts, [&](const Group& part) {
        return part.kind == WRECK_PART_WHEEL &&
               share_within(part.bounds, group.bounds, 2) > wheel_covered;
    });
}

bool is_bumper(const Finder& finder, const Group& group, const Bounds& box) {
    const Vec3 size = box.size();
    return std::abs(box.center().x) < centered_w &&
           size.x > (size.y < slim_bumper_h ? least_slim_bumper_w : least_deep_bumper_w) &&
           size.y > least_bumper_h && box.low.y < bumper_bottom_h && box.high.y < bumper_top_h &&
           group.bounds.size().z < longest_bumper_l * finder.survey.gauge() &&
           std::max(box.high.z, -box.low.z) > bumper_reach_l && !covers_a_wheel(finder, group);
}

// A car's doors are between its wheels. A flat-fronted cab's are right at the front, over them.
bool is_door(const Finder& finder, const Group& group, const Bounds& box) {
    const Survey& survey = finder.survey;
    const Vec3 size = box.size();
    const Vec3 place = box.center();
    const bool in_cab = survey.vehicle_class != VehicleClass::car && place.z > end_place_l;
    const bool amidships = !is_long(survey.vehicle_class) && std::abs(place.z) < door_place_l &&
                           !covers_a_wheel(finder, group);
    return (in_cab || amidships) && size.x < thickest_door_w && std::abs(place.x) > door_place_w &&
           box.low.y < door_bottom_h && door_size_h.holds(size.y) &&
           door_size_l.holds(group.bounds.size().z / survey.gauge()) &&
           fill(group, 0) * size.y > least_door_skin_h;
}

std::optional<uint32_t> kind_of_lid(const Survey& survey, const Group& group, const Bounds& box) {
    const Vec3 size = box.size();
    const Vec3 place = box.center();
    if (std::abs(place.x) >= centered_w || !lid_size_w.holds(size.x) || box.low.y < lid_bottom_h)
        return std::nullopt;
    // A lid is a shell. A block that is the whole nose has nothing under it.
    if (fill(group, 0) > two_faced && size.y > least_block_h) return std::nullopt;
    if (survey.has_nose && place.z > hood_place_l && box.high.y < hood_top_h &&
        hood_size_l.holds(group.bounds.size().z / survey.gauge()) &&
        fill(group, 1) > least_hood_fill) {
        return WRECK_PART_HOOD;
    }
    if (is_long(survey.vehicle_class) || place.z >= -trunk_place_l || size.z >= longest_trunk_l ||
        size.z + height_over_length * size.y <= least_trunk_l ||
        std::max(fill(group, 1), fill(group, 2)) <= least_trunk_fill) {
        return std::nullopt;
    }
    const bool aerofoil =
        box.low.y > spoiler_bottom_h && size.z < longest_spoiler_l && fill(group, 1) > two_faced;
    return aerofoil ? WRECK_PART_SPOILER : WRECK_PART_TRUNK;
}

// For a piece that is modelled apart from the body, as panels with real gaps are.
std::optional<uint32_t> kind_by_shape(const Finder& finder, const Group& group) {
    const Survey& survey = finder.survey;
    if (!has_cab(survey.vehicle_class)) return std::nullopt;
    const Bounds box = relative(finder, group.bounds);
    if (is_bumper(finder, group, box)) return WRECK_PART_BUMPER;
    const uint32_t material = survey.pieces[group.pieces[0]].material;
    const bool on_show = group.exposed > least_shown * largest(group.facing);
    if (survey.scene.preview.materials[material].surface != WRECK_SURFACE_PAINT || !on_show)
        return std::nullopt;
    if (is_door(finder, group, box)) return WRECK_PART_DOOR;
    return kind_of_lid(survey, group, box);
}

}  // namespace

void find_named_panels(Finder& finder) {
    const Survey& survey = finder.survey;
    for (const uint32_t kind :
         {WRECK_PART_EXHAUST, WRECK_PART_SPOILER, WRECK_PART_SPINNER, WRECK_PART_TRUNK,
          WRECK_PART_BUMPER, WRECK_PART_DOOR, WRECK_PART_HOOD, WRECK_PART_PANEL}) {
        const std::vector<Label> labels = labels_of(finder);
        const auto is_named = [&](const Piece& piece) {
            const std::optional<uint32_t> by_node = labels[piece.node].kind;
            return (by_node ? by_node
                            : kind_named(survey.material_words[piece.material] &
                                         ~finder.settled)) == kind;
        };
        // A lining goes with its door or lid, but is no part alone.
        const auto is_lining = [&](uint32_t index) {
            const Piece& piece = survey.pieces[index];
            return labels[piece.node].inside ||
                   (survey.material_words[piece.material] & word::inside) != 0;
        };
        for (Group& group : assemble(finder, free_pieces(finder, is_named, labels), kind)) {
            const auto found = kind_in_place(finder, kind, group.bounds);
            if (found && !std::ranges::all_of(group.pieces, is_lining))
                add_part(finder, std::move(group), *found);
        }
        finder.settled |= Words{1} << kind | (kind == WRECK_PART_SPOILER ? word::wing : 0);
    }
}

void find_unnamed_panels(Finder& finder) {
    const float length = finder.survey.gauge();
    const auto is_large = [&](const Piece& piece) {
        return piece.exposed > 0 && span_of(piece.bounds) > least_unnamed_l * length;
    };
    std::vector<Group> groups = free_pieces(finder, is_large);
    for (Group& group : groups) group.kind = kind_by_shape(finder, group).value_or(WRECK_PART_BODY);
    std::erase_if(groups, [](const Group& group) { return group.kind == WRECK_PART_BODY; });
    groups = gather(std::move(groups), [length](const Group& kept, const Group& next) {
        return kept.kind == next.kind &&
               share_within(next.bounds, padded(kept.bounds, unnamed_gap_l * length)) > half_within;
    });
    const std::vector<Group> named = finder.parts;
    for (const Group& group : groups) {
        // An artist who named one door named them all. A bumper is the only one at its end.
        const auto rules_out = [&](const Group& part) {
            return part.kind == group.kind &&
                   (group.kind != WRECK_PART_BUMPER ||
                    part.bounds.center().z * group.bounds.center().z > 0);
        };
        const auto is_twin = [&](const Group& other) {
            return are_twins(group.bounds, other.bounds, twin_tolerance_l * length);
        };
        if (std::ranges::none_of(named, rules_out) && std::ranges::any_of(groups, is_twin))
            add_part(finder, group, group.kind);
    }
}

}  // namespace wreck::cook
