// Mirrors, lights and panes. Sizes and places are fractions of the car's, as relative() gives them.
#include <set>

#include "cook/guess/finder.hpp"

namespace wreck::cook {
namespace {

bool is_glassy(const Survey& survey, const Piece& piece) {
    return survey.scene.preview.materials[piece.material].surface == WRECK_SURFACE_GLASS;
}

// Whether nothing but the group itself reaches as far out as its middle, at the height of its top.
bool sticks_out(const Survey& survey, const Group& group) {
    const float side = group.bounds.center().x > 0 ? 1 : -1;
    Bounds room = group.bounds;
    room.low.y = mix(room.low.y, room.high.y, 0.6F);
    (side > 0 ? room.low.x : room.high.x) = room.center().x;
    (side > 0 ? room.high.x : room.low.x) = side * survey.gauge();
    bool clear = true;
    for (const Piece& piece : survey.pieces) {
        if (contains(group.bounds, piece.bounds) || gap_between(piece.bounds, room) > 0) continue;
        sample(survey.scene, piece, 0.5F * room.size().y,
               [&](Vec3 p) { clear &= !contains(room, p); });
        if (!clear) break;
    }
    return clear;
}

void find_unnamed_mirrors(Finder& finder) {
    const float length = finder.survey.gauge();
    const auto may_be = [&](const Piece& piece) {
        const Bounds box = relative(finder, piece.bounds);
        const Vec3 place = box.center();
        return piece.bounds.size().z < 0.07F * length && box.size().x < 0.25F &&
               box.size().y < 0.3F && std::abs(place.x) > 0.33F && place.y > 0.45F &&
               place.z > -0.05F && (place.z < 0.45F || !finder.survey.has_nose);
    };
    std::array<bool, 2> found{};
    for (Group& group : gather_near(free_pieces(finder, may_be), 0.002F * length)) {
        const Vec3 size = group.bounds.size() / length;
        bool& side = found[group.bounds.center().x > 0 ? 0 : 1];
        if (side || size.x < 0.02F || size.y < 0.013F || size.z > 0.08F || size.z > 1.5F * size.x)
            continue;
        side = sticks_out(finder.survey, group);
        if (side) add_part(finder, std::move(group), WRECK_PART_MIRROR);
    }
}

}  // namespace

void find_mirrors(Finder& finder) {
    const std::vector<Label> labels = labels_of(finder);
    const auto is_named = [&](const Piece& piece) {
        return labels[piece.node].kind == WRECK_PART_MIRROR;
    };
    const float length = finder.survey.gauge();
    for (Group& group : gather_near(free_pieces(finder, is_named, labels), 0.015F * length)) {
        const bool outside = std::abs(relative(finder, group.bounds).center().x) > 0.27F;
        if (outside && span_of(group.bounds) < 0.3F * length)
            add_part(finder, std::move(group), WRECK_PART_MIRROR);
    }
    // What sticks out from a bike is its handlebars.
    if (has_cab(finder.survey.vehicle_class) && !has_kind(finder, WRECK_PART_MIRROR))
        find_unnamed_mirrors(finder);
    finder.settled |= word::mirror;
}

void find_lights(Finder& finder) {
    const Survey& survey = finder.survey;
    const std::vector<Label> labels = labels_of(finder);
    const auto is_light = [&](const Piece& piece) {
        const Material& material = survey.scene.preview.materials[piece.material];
        const Words words = survey.material_words[piece.material];
        const Bounds box = relative(finder, piece.bounds);
        if (box.size().z > 0.25F || box.size().y > 0.55F || (words & word::paint) != 0)
            return false;
        if (labels[piece.node].kind == WRECK_PART_LIGHT) return true;
        if (labels[piece.node].inside || (words & (word::inside | word::decal)) != 0) return false;
        const bool at_end = std::abs(box.center().z) > 0.3F;
        if (kind_named(words) == WRECK_PART_LIGHT) return at_end || piece.exposed > 0;
        const bool glows = largest(material.emissive) > 0.1F && material.emissive_map.texture < 0 &&
                           material.surface != WRECK_SURFACE_PAINT;
        const bool lens = is_glassy(survey, piece) && std::abs(box.center().z) > 0.35F &&
                          box.size().x < 0.35F && box.center().y < 0.62F;
        return (glows && at_end) || lens;
    };
    std::vector<Group> groups = free_pieces(finder, is_light, labels);
    for (Group& group : groups) {
        if (labels[survey.pieces[group.pieces[0]].node].kind != WRECK_PART_LIGHT)
            group.node = WRECK_NONE;
    }
    const float near = 0.01F * survey.gauge();
    // A lens, its bulb and its reflector are one light, whatever their nodes.
    groups = gather(gather_near(std::move(groups), near, true),
                    [near](const Group& kept, const Group& next) {
                        return share_within(next.bounds, padded(kept.bounds, 0.3F * near)) > 0.6F;
                    });
    for (Group& group : groups) {
        if (span_of(group.bounds) > near) add_part(finder, std::move(group), WRECK_PART_LIGHT);
    }
    finder.settled |= word::light;
}

std::vector<uint32_t> cut_wrapped_glass(Finder& finder, uint32_t index) {
    std::vector<Piece>& pieces = finder.survey.pieces;
    std::vector<uint32_t> panes{index};
    const Vec3 size = relative(finder, pieces[index].bounds).size();
    if (size.x < 0.5F || size.z < 0.2F || pieces[index].facing.x < 0.4F * pieces[index].area)
        return panes;
    const Vec3 middle = pieces[index].bounds.center();
    auto added = static_cast<uint32_t>(pieces.size());
    split_piece(finder.survey.scene, pieces, index, [middle](uint32_t, const Triangle& t) {
        const Vec3 place = center_of(t) - middle;
        if (std::abs(normalize(area_vector(t)).x) > 0.65F) return place.x > 0 ? 0U : 1U;
        return place.z > 0 ? 2U : 3U;
    });
    while (added < pieces.size()) panes.push_back(added++);
    return panes;
}

void find_panes(Finder& finder) {
    const Survey& survey = finder.survey;
    const std::vector<Label> labels = labels_of(finder);
    // Where a node called "window" has real glass, the rest of it is the frame.
    std::set<uint32_t> glazed;
    for (const Piece& piece : survey.pieces) {
        if (is_glassy(survey, piece)) glazed.insert(labels[piece.node].owner);
    }
    const auto is_pane = [&](const Piece& piece) {
        const Label& label = labels[piece.node];
        return is_glassy(survey, piece) ||
               (label.kind == WRECK_PART_GLASS && !glazed.contains(label.owner));
    };
    for (const Group& one : free_pieces(finder, is_pane)) cut_wrapped_glass(finder, one.pieces[0]);

    // The faces of one pane lie in each other's boxes and face the same way.
    const float near = 0.006F * survey.gauge();
    const auto is_same_pane = [near](const Group& kept, const Group& next) {
        const bool parallel = dot(normalize(kept.facing), normalize(next.facing)) > 0.85F;
        const bool edge = next.area < 0.03F * square(span_of(next.bounds));
        return (parallel || edge) && share_within(next.bounds, padded(kept.bounds, near)) > 0.75F;
    };
    for (Group& group : gather(free_pieces(finder, is_pane, labels), is_same_pane)) {
        if (group.exposed == 0 || span_of(group.bounds) < 0.04F * survey.gauge()) continue;
        if (labels[survey.pieces[group.pieces[0]].node].kind != WRECK_PART_GLASS)
            group.node = WRECK_NONE;
        add_part(finder, std::move(group), WRECK_PART_GLASS);
    }
    finder.settled |= word::glass;
}

}  // namespace wreck::cook
