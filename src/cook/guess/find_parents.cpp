// What is mounted on what, so that nothing is left in the air when a door opens.
#include <map>

#include "cook/guess/finder.hpp"

namespace wreck::cook {
namespace {

constexpr float touching = 0.005F;  // of the car's length

// Parts carry only those of a higher rank, so parents form no loop.
int rank_of(uint32_t kind) {
    switch (kind) {
        case WRECK_PART_SPOILER:
        case WRECK_PART_PANEL: return 2;
        case WRECK_PART_MIRROR:
        case WRECK_PART_GLASS:
        case WRECK_PART_LIGHT: return 3;
        default: return is_carrier(kind) ? 1 : 0;
    }
}

bool can_carry(const Finder& finder, const Group& host, const Group& child) {
    return rank_of(host.kind) > 0 && rank_of(host.kind) < rank_of(child.kind) &&
           !host.pieces.empty() &&
           gap_between(host.bounds, child.bounds) < 6 * touching * finder.survey.gauge();
}

std::optional<uint32_t> parent_by_nodes(const Finder& finder, const Group& child) {
    const Survey& survey = finder.survey;
    for (uint32_t node = survey.pieces[child.pieces[0]].node; node != WRECK_NONE;
         node = survey.scene.nodes[node].parent) {
        std::optional<uint32_t> best;
        float most = -1;
        for (uint32_t i = 0; i < finder.parts.size(); ++i) {
            const Group& host = finder.parts[i];
            if (host.node != node || !can_carry(finder, host, child)) continue;
            const float share = share_within(child.bounds, host.bounds, 2);
            if (share <= most) continue;
            most = share;
            best = i;
        }
        if (best) return best;
    }
    return std::nullopt;
}

// From the boxes alone; the surfaces must touch as well.
bool sits_on(const Group& child, const Group& host, float length) {
    const Bounds room = padded(host.bounds, 2 * touching * length);
    const size_t along = host.bounds.size().x > host.bounds.size().z ? 0 : 2;
    const bool door = host.kind == WRECK_PART_DOOR;
    switch (child.kind) {
        case WRECK_PART_MIRROR: return door && share_within(child.bounds, room, 2) > 0.5F;
        case WRECK_PART_SPOILER:
            return share_within(child.bounds, room, 0) > 0.7F &&
                   share_within(child.bounds, room, 2) > 0.5F;
        case WRECK_PART_GLASS:
            if (door) {  // a frameless window stands above its door
                return share_within(child.bounds, room, along) > 0.8F &&
                       child.bounds.size()[along] > child.bounds.size()[2 - along];
            }
            return host.kind == WRECK_PART_TRUNK && share_within(child.bounds, room) > 0.85F;
        default: return share_within(child.bounds, room) > 0.9F && child.area < host.area;
    }
}

}  // namespace

// Handles, badges and trim strips that lie on a panel go with it.
void adopt_trim(Finder& finder) {
    const Survey& survey = finder.survey;
    const float cell = touching * survey.gauge();
    for (uint32_t i = 1; i < finder.parts.size(); ++i) {
        const Group& host = finder.parts[i];
        if (!is_carrier(host.kind) || host.pieces.empty()) continue;
        // An artist who set a panel apart has left little of it behind.
        const float widest = (host.node == WRECK_NONE ? 1.0F : 0.5F) * span_of(host.bounds);
        const size_t thin = host.kind == WRECK_PART_DOOR ? 0 : host.kind == WRECK_PART_HOOD ? 1 : 2;
        Bounds room = padded(host.bounds, (host.node == WRECK_NONE ? 1.5F : 0.4F) * cell);
        room.low[thin] -= 2 * cell;
        room.high[thin] += 2 * cell;
        const auto may_be = [&](const Piece& piece) {
            return span_of(piece.bounds) < widest && contains(room, piece.bounds);
        };
        const std::vector<Group> candidates = free_pieces(finder, may_be);
        if (candidates.empty()) continue;
        const Skin skin = skin_of(survey, host, cell);
        // Bits that touch are one thing, such as a handle and its button.
        for (const Group& trim : gather_near(candidates, 0)) {
            if (span_of(trim.bounds) < 0.3F * widest) {
                if (share_on(survey, trim, skin) > 0.6F) add_to_part(finder, i, trim);
                continue;
            }
            for (const uint32_t piece : trim.pieces) {
                const Group one = group_of(survey, piece);
                if (share_on(survey, one, skin) > 0.8F) add_to_part(finder, i, one);
            }
        }
    }
}

void find_parents(Finder& finder) {
    const Survey& survey = finder.survey;
    std::map<uint32_t, Skin> skins;
    for (Group& child : finder.parts) {
        if (child.parent != WRECK_NONE) continue;
        child.parent = 0;
        if (child.pieces.empty()) continue;
        if (const auto parent = parent_by_nodes(finder, child)) {
            child.parent = *parent;
            continue;
        }
        // A pane or a wing touches along an edge or at its feet; a lamp is let into its panel.
        const bool let_in = child.kind == WRECK_PART_LIGHT || child.kind == WRECK_PART_PANEL;
        float most = let_in ? 0.5F : 0;
        for (uint32_t i = 1; i < finder.parts.size(); ++i) {
            const Group& host = finder.parts[i];
            if (!can_carry(finder, host, child) || !sits_on(child, host, survey.gauge())) continue;
            if (!skins.contains(i))
                skins[i] = skin_of(survey, host, 1.5F * touching * survey.gauge());
            const float share = share_on(survey, child, skins[i]);
            if (share <= most) continue;
            most = share;
            child.parent = i;
        }
    }
}

}  // namespace wreck::cook
