// Windows and lamps that are only patches of colour, as on low-polygon cars with one palette
// material. Sizes and places are fractions of the car's, as relative() gives them.
#include "cook/guess/colors.hpp"
#include "cook/guess/finder.hpp"

namespace wreck::cook {
namespace {

constexpr size_t most_triangles = 60'000;  // a more detailed car is not coloured this way
constexpr size_t most_swatches = 64, most_patches = 4096;
constexpr float same_color = 0.1F;

// The car cut into connected patches of one colour. A patch's `part` is the piece that it came
// from, and its `material` is its swatch.
struct Patchwork {
    std::vector<Piece> patches;
    std::vector<Vec3> swatches;
    uint32_t paint = 0;  // the swatch that is most on show
};

Patchwork patchwork_of(Finder& finder) {
    Survey& survey = finder.survey;
    Patchwork work;
    Pictures pictures;
    const auto swatch_of = [&](const Piece& piece, uint32_t triangle) {
        const std::optional<Vec3> color = plain_color(survey.scene, piece, triangle, pictures);
        if (!color) return WRECK_NONE;
        const auto found = std::ranges::find_if(
            work.swatches, [&](Vec3 known) { return largest(abs(known - *color)) < same_color; });
        const auto index = static_cast<uint32_t>(found - work.swatches.begin());
        if (index == most_swatches) return WRECK_NONE;
        if (found == work.swatches.end()) work.swatches.push_back(*color);
        return index;
    };
    for (uint32_t i = 0; i < survey.pieces.size(); ++i) {
        const Piece& piece = survey.pieces[i];
        const bool open = piece.part == WRECK_NONE || is_carrier(finder.parts[piece.part].kind);
        std::map<uint32_t, std::vector<uint32_t>> by_swatch;
        for (const uint32_t triangle : piece.triangles)
            by_swatch[open ? swatch_of(piece, triangle) : WRECK_NONE].push_back(triangle);
        // A painted texture is plain only here and there, and would give ragged patches.
        if (by_swatch.contains(WRECK_NONE) &&
            20 * by_swatch[WRECK_NONE].size() > piece.triangles.size()) {
            by_swatch = {{WRECK_NONE, piece.triangles}};
        }
        for (const auto& [swatch, triangles] : by_swatch) {
            for (Piece& patch : connected_pieces(survey.scene, piece.mesh, triangles)) {
                patch.part = i;
                patch.material = swatch;
                work.patches.push_back(std::move(patch));
            }
        }
    }
    measure_exposure(survey.scene, work.patches);
    std::erase_if(work.patches, [](const Piece& patch) {
        return patch.material == WRECK_NONE || patch.exposed == 0;
    });
    std::vector<float> shown(most_swatches);
    for (const Piece& patch : work.patches) shown[patch.material] += patch.exposed;
    work.paint = static_cast<uint32_t>(std::ranges::max_element(shown) - shown.begin());
    return work;
}

using Patches = std::vector<const Piece*>;

// Those of the patches that pass and have a twin on the other side, or lie across the middle.
Patches twinned(const Patchwork& work, float tolerance,
                const std::function<bool(const Piece&)>& passes) {
    Patches all;
    for (const Piece& patch : work.patches) {
        if (patch.material != work.paint && passes(patch) && all.size() < most_patches)
            all.push_back(&patch);
    }
    Patches kept;
    for (const Piece* patch : all) {
        const auto is_twin = [&](const Piece* other) {
            return are_twins(patch->bounds, other->bounds, tolerance);
        };
        if (std::ranges::any_of(all, is_twin)) kept.push_back(patch);
    }
    return kept;
}

bool is_where_lamps_are(const Bounds& box) {
    const Vec3 place = box.center();
    return std::abs(place.z) > 0.37F && std::abs(place.x) > 0.17F && place.y > 0.2F &&
           place.y < 0.72F && box.size().x < 0.35F && box.size().z < 0.13F && box.size().y < 0.3F;
}

// Sheets in the upper half that are grey to blue, of the one swatch that is on the sides and the
// front.
Patches panes_in(const Finder& finder, const Patchwork& work) {
    const float length = finder.survey.gauge();
    const Patches all = twinned(work, 0.01F * length, [&](const Piece& patch) {
        const Vec3 color = work.swatches[patch.material];
        const Bounds box = relative(finder, patch.bounds);
        const Vec3 size = patch.bounds.size();
        const float face = std::max({size.x * size.y, size.y * size.z, size.z * size.x});
        return is_glass_color(color) && box.low.y > 0.45F && box.size().y > 0.08F &&
               box.size().y < 0.42F && patch.area > 0.35F * face && patch.area < 1.6F * face &&
               !is_where_lamps_are(box) && patch.area > 0.002F * square(length) &&
               patch.exposed > 0.6F * patch.area;
    });
    struct Tally {
        float side = 0, end = 0;
    };
    std::vector<Tally> tallies(most_swatches);
    for (const Piece* patch : all) {
        tallies[patch->material].side += patch->facing.x;
        tallies[patch->material].end += patch->facing.z;
    }
    const auto least = [](const Tally& tally) { return std::min(tally.side, tally.end); };
    const auto best = std::ranges::max_element(tallies, {}, least);
    if (least(*best) < 0.01F * square(length)) return {};
    Patches panes = all;
    std::erase_if(panes,
                  [&](const Piece* patch) { return patch->material != best - tallies.begin(); });
    return panes;
}

// Pairs of small patches at the corners.
Patches lamps_in(const Finder& finder, const Patchwork& work) {
    const float length = finder.survey.gauge();
    return twinned(work, 0.01F * length, [&](const Piece& patch) {
        const Vec3 color = work.swatches[patch.material];
        const Bounds box = relative(finder, patch.bounds);
        return is_lamp_color(color, box.low.z > 0) && is_where_lamps_are(box) &&
               patch.area > 3e-4F * square(length) && patch.facing.z > 0.2F * patch.area &&
               patch.exposed > 0.3F * patch.area;
    });
}

// Cuts a patch out of its piece, and returns it.
uint32_t cut_out(Survey& survey, const Piece& patch) {
    const bool whole = survey.pieces[patch.part].triangles.size() == patch.triangles.size();
    split_piece(survey.scene, survey.pieces, patch.part,
                [&patch](uint32_t triangle, const Triangle&) {
                    return std::ranges::binary_search(patch.triangles, triangle) ? 1U : 0U;
                });
    return whole ? patch.part : static_cast<uint32_t>(survey.pieces.size() - 1);
}

}  // namespace

void find_by_color(Finder& finder) {
    Survey& survey = finder.survey;
    const bool has_glass = has_kind(finder, WRECK_PART_GLASS) || !has_cab(survey.vehicle_class);
    const bool has_lights = has_kind(finder, WRECK_PART_LIGHT);
    size_t triangles = 0;
    for (const Piece& piece : survey.pieces) triangles += piece.triangles.size();
    if ((has_glass && has_lights) || triangles > most_triangles) return;

    const Patchwork work = patchwork_of(finder);
    const Patches panes = has_glass ? Patches{} : panes_in(finder, work);
    std::vector<Group> lamps;
    for (const Piece* patch : has_lights ? Patches{} : lamps_in(finder, work)) {
        lamps.push_back(group_of(survey, cut_out(survey, *patch)));
    }
    for (Group& lamp : gather_near(std::move(lamps), 0.005F * survey.gauge()))
        add_part(finder, std::move(lamp), WRECK_PART_LIGHT);
    for (const Piece* patch : panes) {
        for (const uint32_t pane : cut_wrapped_glass(finder, cut_out(survey, *patch))) {
            add_part(finder, group_of(survey, pane), WRECK_PART_GLASS);
        }
    }
    regroup(finder);
}

}  // namespace wreck::cook
