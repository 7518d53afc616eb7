#include "cook/guess/finder.hpp"

#include <set>

#include "cook/model/names.hpp"
#include "cook/model/spelling.hpp"

namespace wreck::cook {
namespace {

// A node that holds much of the car is no part of it, though it be called "four-door".
std::vector<bool> whole_car_nodes(const Survey& survey) {
    const std::vector<Node>& nodes = survey.scene.nodes;
    std::vector<Group> below(nodes.size());
    float total = 0;
    for (const Piece& piece : survey.pieces) {
        merge(below[piece.node], {.bounds = piece.bounds, .exposed = piece.exposed});
        total += piece.exposed;
    }
    std::vector<bool> whole(nodes.size());
    for (size_t i = nodes.size(); i-- > 0;) {
        if (nodes[i].parent != WRECK_NONE) merge(below[nodes[i].parent], below[i]);
        whole[i] = below[i].exposed > 0.4F * total;
    }
    return whole;
}

// "door_left", or "door_front_left" where there is another behind it.
std::string name_by_place(const Finder& finder, const Group& part) {
    const Vec3 place = relative(finder, part.bounds).center();
    const auto side_of = [](float x) { return x > 0.12F ? "_left" : x < -0.12F ? "_right" : ""; };
    const std::string side = side_of(place.x);
    const bool is_brake = part.kind == WRECK_PART_BODY;
    size_t ahead = 0;
    size_t behind = 0;
    for (const Group& other : finder.parts) {
        if (other.kind != part.kind || other.bounds.empty() || &other == &finder.parts[0]) continue;
        const Vec3 there = relative(finder, other.bounds).center();
        if (side_of(there.x) != side) continue;
        ahead += there.z > place.z + 0.1F;
        behind += there.z < place.z - 0.1F;
    }
    std::string end = ahead > 0 && behind > 0 ? "_middle"
                      : ahead > 0             ? "_rear"
                      : behind > 0            ? "_front"
                                              : "";
    if (part.kind == WRECK_PART_BUMPER || part.kind == WRECK_PART_LIGHT)
        end = place.z > 0 ? "_front" : "_rear";
    return (is_brake ? "brake" : name_of(part_kind_names, part.kind)) + end + side;
}

}  // namespace

std::vector<Label> labels_of(const Finder& finder) {
    const Survey& survey = finder.survey;
    const std::vector<bool> whole = whole_car_nodes(survey);
    std::vector<Label> labels(whole.size());
    for (uint32_t i = 0; i < labels.size(); ++i) {
        if (whole[i]) continue;
        const uint32_t parent = survey.scene.nodes[i].parent;
        Label& label = labels[i];
        if (parent != WRECK_NONE) label = labels[parent];
        const Words words = survey.node_words[i];
        label.inside |= (words & word::inside) != 0;
        const auto kind = kind_named((words & ~finder.settled) | (label.inside ? word::inside : 0));
        if (kind && kind != label.kind) label = {kind, i, label.inside};
    }
    return labels;
}

bool has_kind(const Finder& finder, uint32_t kind) {
    return std::ranges::count(finder.parts, kind, &Group::kind) > 0;
}

void add_part(Finder& finder, Group group, uint32_t kind) {
    if (finder.parts.size() == max_parts) return;
    for (const uint32_t piece : group.pieces) {
        finder.survey.pieces[piece].part = static_cast<uint32_t>(finder.parts.size());
    }
    group.kind = kind;
    finder.parts.push_back(std::move(group));
}

void add_to_part(Finder& finder, uint32_t part, const Group& group) {
    for (const uint32_t piece : group.pieces) finder.survey.pieces[piece].part = part;
    merge(finder.parts[part], group);
}

void regroup(Finder& finder) {
    for (Group& part : finder.parts) {
        part = {.name = part.name,
                .kind = part.kind,
                .node = part.node,
                .parent = part.parent,
                .rigid = part.rigid,
                .source = part.source};
    }
    for (uint32_t i = 0; i < finder.survey.pieces.size(); ++i) {
        const uint32_t part = finder.survey.pieces[i].part;
        if (part != WRECK_NONE) merge(finder.parts[part], group_of(finder.survey, i));
    }
}

std::vector<Group> free_pieces(const Finder& finder,
                               const std::function<bool(const Piece&)>& passes,
                               std::span<const Label> labels) {
    std::vector<Group> groups;
    for (uint32_t i = 0; i < finder.survey.pieces.size(); ++i) {
        const Piece& piece = finder.survey.pieces[i];
        if (piece.part != WRECK_NONE || !passes(piece)) continue;
        groups.push_back(
            group_of(finder.survey, i, labels.empty() ? WRECK_NONE : labels[piece.node].owner));
    }
    return groups;
}

Bounds relative(const Finder& finder, const Bounds& box) {
    const Vec3 size = finder.survey.bounds.size();
    const Vec3 scale{1 / size.x, 1 / size.y, 1 / size.z};
    return {multiply(box.low, scale), multiply(box.high, scale)};
}

// A part that is all of one node keeps the artist's name for it.
void name_parts(Finder& finder) {
    std::set<std::string> taken;
    for (const Group& part : finder.parts) taken.insert(folded(part.name));
    for (Group& part : finder.parts) {
        if (!part.name.empty()) continue;
        std::string stem;
        if (part.node != WRECK_NONE && std::ranges::count_if(finder.parts, [&](const Group& other) {
                                           return other.node == part.node &&
                                                  other.kind == part.kind;
                                       }) == 1) {
            stem = finder.survey.scene.nodes[part.node].name;
        }
        if (taken.contains(folded(stem)) || stem.empty()) stem = name_by_place(finder, part);
        part.name = stem;
        for (int number = 2; !taken.insert(folded(part.name)).second; ++number) {
            part.name = stem + "_" + std::to_string(number);
        }
    }
}

}  // namespace wreck::cook
