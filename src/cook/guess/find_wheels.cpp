// Which pieces make up each road wheel.
#include "cook/guess/finder.hpp"
#include "cook/guess/wheels.hpp"

namespace wreck::cook {
namespace {

void cut_axles(Survey& survey) {
    const float shaft = 0.1F * survey.bounds.size().x;
    for (size_t i = 0, count = survey.pieces.size(); i < count; ++i) {
        if (survey.pieces[i].part != WRECK_NONE || !is_axle(survey, survey.pieces[i], {})) continue;
        split_piece(survey.scene, survey.pieces, i, [shaft](uint32_t, const Triangle& t) {
            const auto [right, left] = std::minmax({t[0].x, t[1].x, t[2].x});
            return right > shaft ? 1U : left < -shaft ? 2U : 0U;
        });
    }
}

// Inside the tyre, or on its outer face as a hub cap is.
bool is_in_wheel(const Piece& piece, const Bounds& tyre, bool named) {
    const float diameter = tyre.size().y;
    Bounds room = padded(tyre, (named ? 0.2F : 0.04F) * diameter);
    (std::signbit(tyre.center().x) ? room.low.x : room.high.x) +=
        std::copysign(0.2F * diameter, tyre.center().x);
    const Vec3 off = piece.bounds.center() - tyre.center();
    return contains(room, piece.bounds) && square(off.y) + square(off.z) < square(0.52F * diameter);
}

// A car made of blocks: two or more pairs of like pieces that it stands on.
std::vector<Bounds> square_tyres(const Survey& survey) {
    constexpr size_t most_blocks = 32;
    std::vector<Bounds> blocks;
    for (const Piece& piece : survey.pieces) {
        const Bounds& box = piece.bounds;
        if (stands_like_a_wheel(box, survey.bounds) && box.low.y < 0.02F * box.size().y &&
            box.size().x > 0.1F * box.size().y) {
            blocks.push_back(box);
        }
    }
    const auto has_twin = [&](const Bounds& box) {
        return std::ranges::any_of(blocks, [&](const Bounds& other) {
            return are_twins(box, other, 0.05F * box.size().y);
        });
    };
    if (blocks.size() < 4 || blocks.size() > most_blocks || !std::ranges::all_of(blocks, has_twin))
        blocks.clear();
    return blocks;
}

}  // namespace

void find_wheels(Finder& finder) {
    Survey& survey = finder.survey;
    cut_axles(survey);
    const std::vector<Label> labels = labels_of(finder);
    const auto is_named = [&](const Piece& piece) {
        return labels[piece.node].kind == WRECK_PART_WHEEL ||
               kind_named(survey.material_words[piece.material]) == WRECK_PART_WHEEL;
    };
    const auto is_brake = [&](const Piece& piece) {
        return ((survey.node_words[piece.node] | survey.material_words[piece.material]) &
                word::brake) != 0;
    };
    const auto named_groups = [&](bool by_node) {
        return gather_near(free_pieces(finder, is_named, labels), 0.002F * survey.gauge(), by_node);
    };

    // Names add the wheels that are not round, or are made of many bits.
    std::vector<Bounds> tyres = find_tyres(survey, {});
    for (const Group& group : named_groups(false)) {
        const auto touches = [&](const Bounds& tyre) {
            return gap_between(tyre, group.bounds) == 0;
        };
        if (!stands_like_a_wheel(group.bounds, survey.bounds)) continue;
        const auto found = std::ranges::find_if(tyres, touches);
        if (found == tyres.end()) {
            tyres.push_back(group.bounds);
        } else if (found->size().y < 0.9F * group.bounds.size().y) {
            *found = group.bounds;
        }
    }
    if (tyres.empty()) tyres = square_tyres(survey);
    const float pitch = 0.05F * survey.gauge();
    std::ranges::stable_sort(tyres, std::greater{}, [pitch](const Bounds& tyre) {
        return std::pair(std::round(tyre.center().z / pitch), tyre.center().x);
    });

    for (const Bounds& tyre : tyres) {
        Group wheel;
        Group brake{.rigid = true};  // it stays when the wheel comes off
        const auto belongs = [&](const Piece& piece) {
            return is_in_wheel(piece, tyre, is_named(piece));
        };
        for (const Group& one : free_pieces(finder, belongs, labels)) {
            const Piece& piece = survey.pieces[one.pieces[0]];
            const bool stays = is_brake(piece) && piece.bounds.size().y < 0.85F * tyre.size().y;
            if (labels[piece.node].kind == WRECK_PART_WHEEL && !stays) wheel.node = one.node;
            merge(stays ? brake : wheel, one);
        }
        if (wheel.pieces.empty() || wheel.bounds.size().y < 0.8F * tyre.size().y) continue;
        add_part(finder, std::move(wheel), WRECK_PART_WHEEL);
        if (!brake.pieces.empty()) add_part(finder, std::move(brake), WRECK_PART_BODY);
    }

    // A wheel that is not on the road is a spare: cargo that can fall off.
    const auto overlaps = [](const Group& kept, const Group& next) {
        return share_within(next.bounds, kept.bounds) > 0.8F;
    };
    for (Group& group : gather(named_groups(true), overlaps)) {
        if (tyres.empty() || group.exposed == 0) continue;
        const Piece& first = survey.pieces[group.pieces[0]];
        const float size = largest(group.bounds.size()) / tyres[0].size().y;
        if (size < 0.75F || size > 1.25F || labels[first.node].inside ||
            labels[first.node].kind != WRECK_PART_WHEEL)
            continue;
        group.rigid = true;
        add_part(finder, std::move(group), WRECK_PART_PANEL);
    }
    finder.settled |= word::wheel;
}

}  // namespace wreck::cook
