// A wheel that a file holds once, wherever the artist left it.
#include "cook/guess/hubs.hpp"
#include "cook/guess/wheels.hpp"

namespace wreck::cook {
namespace {

// A wheel's diameter over the length of all that the file holds.
constexpr float smallest_wheel = 0.06F, largest_wheel = 0.45F;
constexpr float smallest_unnamed_wheel = 0.12F;

// One for each axis that a wheel might turn about.
constexpr std::array<Basis, 3> axle_bases{
    {{}, {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}, {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}}}};

bool is_disc(const Survey& survey, const Piece& piece, float least) {
    const float whole = largest(survey.bounds.size());
    return std::ranges::any_of(axle_bases, [&](const Basis& basis) {
        const Vec3 size = basis(piece.bounds).size();
        return size.y > least * whole && size.y < largest_wheel * whole &&
               std::abs(size.y - size.z) < 0.12F * size.y && size.x < 0.9F * size.y &&
               size.x > 0.12F * size.y && is_round(survey.scene, piece, basis);
    });
}

bool stands_on_wheels(const Survey& survey) {
    return std::ranges::any_of(upright_bases(survey.bounds), [&](const Basis& basis) {
        const auto is_an_axle = [&](const Piece& piece) { return is_axle(survey, piece, basis); };
        return find_tyres(survey, basis).size() > 1 ||
               std::ranges::any_of(survey.pieces, is_an_axle);
    });
}

// For each node, the highest one at or above it that is named for a road wheel.
std::vector<uint32_t> wheel_nodes(const Survey& survey) {
    std::vector<uint32_t> owners;
    for (uint32_t i = 0; i < survey.scene.nodes.size(); ++i) {
        const uint32_t parent = survey.scene.nodes[i].parent;
        const Words words = survey.node_words[i];
        const bool named =
            kind_named(words) == WRECK_PART_WHEEL && (words & (word::inside | word::spare)) == 0;
        const bool inherits = parent != WRECK_NONE && owners[parent] != WRECK_NONE;
        owners.push_back(inherits ? owners[parent] : named ? i : WRECK_NONE);
    }
    return owners;
}

}  // namespace

void set_aside_loose_wheel(Survey& survey, const std::vector<bool>& kept) {
    if (!survey.loose_wheel.empty()) return;
    const std::vector<uint32_t> owners = wheel_nodes(survey);
    const bool named = std::ranges::any_of(
        survey.pieces, [&](const Piece& piece) { return owners[piece.node] != WRECK_NONE; });
    std::vector<Group> discs;
    for (uint32_t i = 0; i < survey.pieces.size(); ++i) {
        const Piece& piece = survey.pieces[i];
        const Words words = survey.node_words[piece.node];
        const bool may_be = named ? owners[piece.node] != WRECK_NONE
                                  : (words & (word::steering | word::spare | word::inside)) == 0;
        if (may_be && is_disc(survey, piece, named ? smallest_wheel : smallest_unnamed_wheel))
            discs.push_back(group_of(survey, i, named ? owners[piece.node] : piece.node));
    }
    discs = gather_near(std::move(discs), 0);
    if (discs.size() != 1 || kept[discs[0].node] || stands_on_wheels(survey)) return;

    const Bounds room = padded(discs[0].bounds, 0.1F * largest(discs[0].bounds.size()));
    const auto goes = [&](const Piece& piece) {
        if (!named) return piece.node == discs[0].node;
        return owners[piece.node] != WRECK_NONE &&
               (owners[piece.node] == discs[0].node || contains(room, piece.bounds));
    };
    Bounds going;
    std::vector<Piece> wheel;
    for (const Piece& piece : survey.pieces) {
        if (!goes(piece)) continue;
        going = united(going, piece.bounds);
        if (contains(room, piece.bounds)) wheel.push_back(piece);
    }
    // A named one may have its strut with it; without a name, it must be all of its node.
    const bool is_alone =
        named ? span_of(going) < 3 * span_of(room) && span_of(going) < 0.7F * span_of(survey.bounds)
              : contains(room, going);
    if (!is_alone || std::ranges::all_of(survey.pieces, goes)) return;
    survey.loose_wheel = std::move(wheel);
    std::erase_if(survey.pieces, goes);
    std::erase_if(survey.coarse, goes);
    survey.bounds = bounds_of(survey.pieces);
}

}  // namespace wreck::cook
