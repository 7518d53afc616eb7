// Doors, lids, bumpers and the like. Sizes and places are fractions of the car's, as relative()
// gives them.
#include "cook/guess/finder.hpp"

namespace wreck::cook {
namespace {

// What a thing with this name is, given where it is: a "back door" across the tail is a trunk, and
// a "wing" at the side is a panel.
std::optional<uint32_t> kind_in_place(uint32_t named, const Bounds& box) {
    const Vec3 size = box.size();
    const Vec3 place = box.center();
    const bool across = size.x > 0.35F && std::abs(place.x) < 0.2F;
    const bool at_end = std::abs(place.z) > 0.25F;
    const bool sizeable = std::max(size.z, 0.4F * size.x) > 0.05F;
    if (named == WRECK_PART_EXHAUST)
        return size.x < 0.9F && largest(size) > 0.02F ? std::optional(named) : std::nullopt;
    if (!sizeable || size.z > 0.65F) return std::nullopt;
    switch (named) {
        case WRECK_PART_DOOR:
            if (across && size.x > 0.5F) {
                if (!at_end) return WRECK_PART_PANEL;
                return place.z < 0 ? WRECK_PART_TRUNK : WRECK_PART_HOOD;
            }
            if (size.y < 0.15F) return std::nullopt;
            return at_end || std::abs(place.x) > 0.2F ? named : uint32_t{WRECK_PART_PANEL};
        case WRECK_PART_HOOD:
        case WRECK_PART_TRUNK: return across ? std::optional(named) : std::nullopt;
        case WRECK_PART_BUMPER: return at_end && size.x > 0.3F ? named : uint32_t{WRECK_PART_PANEL};
        case WRECK_PART_SPOILER: return size.x > 0.35F ? named : uint32_t{WRECK_PART_PANEL};
        default: return named;
    }
}

// One node may hold all the doors, and one door may be spread over many nodes.
std::vector<Group> assemble(const Finder& finder, std::vector<Group> pieces, uint32_t kind) {
    const float length = finder.survey.length();
    if (kind == WRECK_PART_EXHAUST) return gather_near(std::move(pieces), 0.01F * length);
    std::vector<Group> groups;
    for (Group& group : gather_near(std::move(pieces), 0.03F * length, true)) {
        if (kind != WRECK_PART_DOOR || group.bounds.size().z < 0.38F * length) {
            groups.push_back(std::move(group));
            continue;
        }
        std::vector<Group> singles;
        for (const uint32_t piece : group.pieces)
            singles.push_back(group_of(finder.survey, piece, group.node));
        const auto is_abreast = [](const Group& kept, const Group& next) {
            return share_within(next.bounds, kept.bounds, 2) > 0.5F;
        };
        for (Group& door : gather(std::move(singles), is_abreast))
            groups.push_back(std::move(door));
    }
    const float reach = (kind == WRECK_PART_PANEL ? 0.005F : 0.03F) * length;
    return gather(std::move(groups), [reach](const Group& kept, const Group& next) {
        return share_within(next.bounds, padded(kept.bounds, reach)) > 0.55F;
    });
}

// How much of the face of its box a group covers, seen along an axis.
float fill(const Group& group, size_t axis) {
    const Vec3 size = group.bounds.size();
    return group.facing[axis] / std::max(size[(axis + 1) % 3] * size[(axis + 2) % 3], 1e-12F);
}

bool between(float x, float low, float high) { return x > low && x < high; }

bool covers_a_wheel(const Finder& finder, const Group& group) {
    return std::ranges::any_of(finder.parts, [&](const Group& part) {
        return part.kind == WRECK_PART_WHEEL && share_within(part.bounds, group.bounds, 2) > 0.6F;
    });
}

// For a piece that is modelled apart from the body, as panels with real gaps are.
std::optional<uint32_t> kind_by_shape(const Finder& finder, const Group& group) {
    const Survey& survey = finder.survey;
    const Bounds box = relative(finder, group.bounds);
    const Vec3 size = box.size();
    const Vec3 place = box.center();
    const bool centered = std::abs(place.x) < 0.05F;
    if (centered && size.x > (size.y < 0.2F ? 0.65F : 0.8F) && box.low.y < 0.42F &&
        size.z < 0.22F && std::max(box.high.z, -box.low.z) > 0.48F && box.high.y < 0.6F &&
        size.y > 0.03F && !covers_a_wheel(finder, group)) {
        return WRECK_PART_BUMPER;
    }
    const uint32_t material = survey.pieces[group.pieces[0]].material;
    const bool on_show = group.exposed > 0.3F * largest(group.facing);
    if (survey.scene.preview.materials[material].surface != WRECK_SURFACE_PAINT || !on_show)
        return std::nullopt;
    if (size.x < 0.25F && std::abs(place.x) > 0.3F && std::abs(place.z) < 0.28F &&
        box.low.y < 0.4F && between(size.y, 0.26F, 0.88F) && between(size.z, 0.15F, 0.38F) &&
        fill(group, 0) * size.y > 0.28F && !covers_a_wheel(finder, group)) {
        return WRECK_PART_DOOR;
    }
    if (!centered || !between(size.x, 0.4F, 0.92F) || box.low.y < 0.08F) return std::nullopt;
    // A lid is a shell. A block that is the whole nose has nothing under it.
    if (fill(group, 0) > 1.5F && size.y > 0.25F) return std::nullopt;
    if (place.z > 0.2F && between(size.z, 0.12F, 0.42F) && box.high.y < 0.82F &&
        fill(group, 1) > 0.55F) {
        return WRECK_PART_HOOD;
    }
    if (place.z < -0.32F && size.z < 0.3F && size.z + 0.33F * size.y > 0.12F &&
        std::max(fill(group, 1), fill(group, 2)) > 0.5F) {
        const bool aerofoil = box.low.y > 0.55F && size.z < 0.15F && fill(group, 1) > 1.5F;
        return aerofoil ? WRECK_PART_SPOILER : WRECK_PART_TRUNK;
    }
    return std::nullopt;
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
            const auto found = kind_in_place(kind, relative(finder, group.bounds));
            if (found && !std::ranges::all_of(group.pieces, is_lining))
                add_part(finder, std::move(group), *found);
        }
        finder.settled |= Words{1} << kind | (kind == WRECK_PART_SPOILER ? word::wing : 0);
    }
}

void find_unnamed_panels(Finder& finder) {
    const float length = finder.survey.length();
    const auto is_large = [&](const Piece& piece) {
        return piece.exposed > 0 && span_of(piece.bounds) > 0.15F * length;
    };
    std::vector<Group> groups = free_pieces(finder, is_large);
    for (Group& group : groups) group.kind = kind_by_shape(finder, group).value_or(WRECK_PART_BODY);
    std::erase_if(groups, [](const Group& group) { return group.kind == WRECK_PART_BODY; });
    groups = gather(std::move(groups), [length](const Group& kept, const Group& next) {
        return kept.kind == next.kind &&
               share_within(next.bounds, padded(kept.bounds, 0.02F * length)) > 0.5F;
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
            return are_twins(group.bounds, other.bounds, 0.025F * length);
        };
        if (std::ranges::none_of(named, rules_out) && std::ranges::any_of(groups, is_twin))
            add_part(finder, group, group.kind);
    }
}

}  // namespace wreck::cook
