#include "cook/guess/surfaces.hpp"

#include <map>

namespace wreck::cook {
namespace {

constexpr float bodywork_share = 0.12F;  // of all that is on show

bool is_see_through(const Material& material) {
    return material.transmission > 0.3F ||
           (material.alpha_mode == AlphaMode::blend && material.base_color.w < 0.9F);
}

struct Use {
    float exposed = 0, on_wheels = 0, elsewhere = 0;
    float upper = 0;  // of `elsewhere`, what is wholly above the waist
    bool tyre = false;
};

// A wheel's outermost piece is its tyre.
bool is_tyre(const Piece& piece, const Group& wheel) {
    return piece.bounds.size().y > 0.9F * wheel.bounds.size().y;
}

uint32_t surface_by_look(const Material& material, const Use& use) {
    if (use.on_wheels > use.elsewhere) return use.tyre ? WRECK_SURFACE_RUBBER : WRECK_SURFACE_METAL;
    if (material.clearcoat > 0.5F && use.exposed > 0) return WRECK_SURFACE_PAINT;
    return material.metallic > 0.5F && material.roughness < 0.7F ? WRECK_SURFACE_METAL
                                                                 : WRECK_SURFACE_PLASTIC;
}

}  // namespace

uint32_t surface_by_name(const Material& material, Words words) {
    const auto has = [words](Words meaning) { return (words & meaning) != 0; };
    const std::optional<uint32_t> kind = kind_named(words);
    if (has(word::paint)) return WRECK_SURFACE_PAINT;
    if (has(word::decal) && !has(word::panel))
        return is_see_through(material) ? WRECK_SURFACE_PLASTIC : WRECK_SURFACE_UNKNOWN;
    if (is_see_through(material) || (has(word::glass) && !has(word::surround)))
        return WRECK_SURFACE_GLASS;
    if (has(word::rubber)) return WRECK_SURFACE_RUBBER;
    if (has(word::fabric)) return WRECK_SURFACE_FABRIC;
    if (has(word::wood)) return WRECK_SURFACE_WOOD;
    if (has(word::plastic) || kind == WRECK_PART_LIGHT) return WRECK_SURFACE_PLASTIC;
    if (has(word::metal) || kind == WRECK_PART_MIRROR || kind == WRECK_PART_EXHAUST)
        return WRECK_SURFACE_METAL;
    if (has(word::inside | word::surround)) return WRECK_SURFACE_PLASTIC;
    return has(word::body) ? WRECK_SURFACE_PAINT : WRECK_SURFACE_UNKNOWN;
}

void classify_surfaces(Survey& survey, std::span<const Group> parts) {
    std::vector<Material>& materials = survey.scene.preview.materials;
    std::vector<Use> uses(materials.size());
    float exposed = 0;
    for (const Piece& piece : survey.pieces) {
        Use& use = uses[piece.material];
        if (piece.part != WRECK_NONE && parts[piece.part].kind == WRECK_PART_WHEEL) {
            use.on_wheels += piece.area;
            use.tyre |= is_tyre(piece, parts[piece.part]);
        } else {
            use.elsewhere += piece.area;
            if (piece.bounds.low.y > 0.4F * survey.bounds.high.y) use.upper += piece.area;
            use.exposed += piece.exposed;
            exposed += piece.exposed;
        }
    }
    std::optional<size_t> most_seen;
    bool painted = false;
    for (size_t i = 0; i < materials.size(); ++i) {
        uint32_t& surface = materials[i].surface;
        const bool given = surface != WRECK_SURFACE_UNKNOWN;
        const bool bodywork = uses[i].exposed > bodywork_share * exposed;
        if (!given) surface = surface_by_name(materials[i], survey.material_words[i]);
        // Its texture may be what makes a window see-through.
        const bool window = materials[i].alpha_mode == AlphaMode::blend &&
                            uses[i].upper > 0.9F * uses[i].elsewhere &&
                            uses[i].exposed > 0.03F * exposed && survey.material_words[i] == 0;
        if (surface == WRECK_SURFACE_UNKNOWN && window) surface = WRECK_SURFACE_GLASS;
        if (surface == WRECK_SURFACE_UNKNOWN)
            surface =
                bodywork ? uint32_t{WRECK_SURFACE_PAINT} : surface_by_look(materials[i], uses[i]);
        painted |= surface == WRECK_SURFACE_PAINT && bodywork;
        const bool may_be_paint =
            !given && bodywork && (surface != WRECK_SURFACE_GLASS || 2 * uses[i].exposed > exposed);
        if (may_be_paint && (!most_seen || uses[i].exposed > uses[*most_seen].exposed))
            most_seen = i;
    }
    // A car's paint may well be called "red metal".
    if (!painted && most_seen) materials[*most_seen].surface = WRECK_SURFACE_PAINT;
}

void unpaint(Survey& survey, std::span<const Group> parts) {
    std::vector<Material>& materials = survey.scene.preview.materials;
    std::vector<bool> seats;
    for (const Words words : survey.node_words)
        seats.push_back((words & word::fabric) != 0 && (words & word::body) == 0);
    std::map<std::pair<uint32_t, uint32_t>, uint32_t> copies;
    const auto change = [&](Piece& piece) {
        if (materials[piece.material].surface != WRECK_SURFACE_PAINT) return;
        const Group& part = parts[piece.part];
        uint32_t surface = WRECK_SURFACE_PAINT;
        if ((survey.node_words[piece.node] & word::steering) != 0) surface = WRECK_SURFACE_PLASTIC;
        if (seats[piece.node]) surface = WRECK_SURFACE_FABRIC;
        if (part.kind == WRECK_PART_GLASS) surface = WRECK_SURFACE_GLASS;
        if (part.kind == WRECK_PART_LIGHT) surface = WRECK_SURFACE_PLASTIC;
        if (part.kind == WRECK_PART_EXHAUST) surface = WRECK_SURFACE_METAL;
        if (part.kind == WRECK_PART_WHEEL)
            surface = is_tyre(piece, part) ? WRECK_SURFACE_RUBBER : WRECK_SURFACE_METAL;
        if (surface == WRECK_SURFACE_PAINT) return;
        const auto [copy, is_new] =
            copies.try_emplace({piece.material, surface}, static_cast<uint32_t>(materials.size()));
        if (is_new) {
            materials.push_back(materials[piece.material]);
            materials.back().surface = surface;
        }
        piece.material = copy->second;
    };
    std::ranges::for_each(survey.pieces, change);
    std::ranges::for_each(survey.coarse, change);
}

}  // namespace wreck::cook
