// A racer's wings: what lies ahead of its front tyres, and what stands high behind its rear axle.
#include "cook/guess/finder.hpp"

namespace wreck::cook {
namespace {

constexpr float least_span = 0.4F;    // of the width
constexpr float least_chord = 0.04F;  // of the length
constexpr float mostly = 0.8F;        // of a piece's area: it is then taken whole
constexpr float barely = 0.03F;       // it is then left whole

// Takes the free triangles in a room, if they have a wing's span and are a blade in plan.
void take_wing(Finder& finder, const Bounds& room) {
    Survey& survey = finder.survey;
    const auto is_there = [&room](const Group& part) {
        return part.kind == WRECK_PART_SPOILER && contains(room, part.bounds.center());
    };
    if (std::ranges::any_of(finder.parts, is_there)) return;
    const auto is_inside = [&room](const Triangle& t) {
        return std::ranges::all_of(t, [&room](Vec3 p) { return contains(room, p); });
    };
    std::vector<float> inside(survey.pieces.size());
    Bounds level;  // of its surfaces that face up or down
    for (size_t i = 0; i < inside.size(); ++i) {
        const Piece& piece = survey.pieces[i];
        if (piece.part != WRECK_NONE || gap_between(piece.bounds, room) > 0) continue;
        for (const uint32_t index : piece.triangles) {
            const Triangle t = positions_of(survey.scene.meshes[piece.mesh], index);
            if (!is_inside(t)) continue;
            const Vec3 area = area_vector(t);
            inside[i] += length(area);
            for (const Vec3 corner : t) {
                if (std::abs(area.y) > 0.5F * length(area)) level.add(corner);
            }
        }
    }
    if (level.empty()) return;
    const Vec3 size = relative(finder, level).size();
    if (size.x < least_span || size.z < least_chord) return;

    Group wing;
    for (uint32_t i = 0; i < inside.size(); ++i) {
        const float area = survey.pieces[i].area;
        if (inside[i] <= barely * area) continue;
        if (inside[i] < mostly * area) {
            split_piece(survey.scene, survey.pieces, i,
                        [&](uint32_t, const Triangle& t) { return is_inside(t) ? 0U : 1U; });
        }
        merge(wing, group_of(survey, i));
    }
    if (!wing.pieces.empty()) add_part(finder, std::move(wing), WRECK_PART_SPOILER);
}

}  // namespace

void find_wings(Finder& finder) {
    std::vector<Bounds> tyres;
    for (const Group& part : finder.parts) {
        if (part.kind == WRECK_PART_WHEEL && !part.pieces.empty()) tyres.push_back(part.bounds);
    }
    if (tyres.size() < 4) return;
    const auto [rear, front] =
        std::ranges::minmax(tyres, {}, [](const Bounds& b) { return b.low.z; });
    const Bounds all = padded(finder.survey.bounds, 0.01F * finder.survey.gauge());
    Bounds nose = all;
    nose.low.z = front.high.z - 0.1F * front.size().z;
    nose.high.y = 1.1F * front.high.y;
    take_wing(finder, nose);
    Bounds tail = all;
    tail.high.z = rear.center().z + 0.2F * rear.size().z;
    tail.low.y = 0.72F * rear.high.y;
    take_wing(finder, tail);
}

}  // namespace wreck::cook
