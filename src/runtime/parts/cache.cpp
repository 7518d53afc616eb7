#include "runtime/parts/cache.hpp"

#include "runtime/parts/health.hpp"
#include "runtime/parts/mass.hpp"
#include "runtime/parts/pose.hpp"
#include "runtime/parts/powertrain.hpp"

namespace wreck {

void fill_cache(Body& body, Parts& parts) {
    const Asset& asset = *body.asset;
    for (uint32_t part = 1; part < asset.parts.size(); ++part) {
        const PartLayout& layout = asset.layouts[part];
        if (layout.carry_slot == WRECK_NONE) continue;
        const Carry& carry = parts.cache.carries[layout.carry_slot] = find_carry(body, parts, part);
        if (layout.wheel != WRECK_NONE)
            parts.cache.hubs[layout.wheel] = find_hub(body, parts, part, carry.turn);
        if (!is_swinging_part(body, parts, part)) continue;
        Placement& cached = parts.cache.swings[layout.swing_slot];
        cached.center = center_of(body, parts, part);
        cached.joint = joint_of(body, parts, part);
        cached.mass = mass_of(body, parts, part);
    }
    for (size_t i = 0; i < asset.points.size(); ++i)
        parts.cache.points[i] = place_shut(body, parts, i);
    for (size_t i = 0; i < format::zone_count; ++i)
        parts.cache.zones[i] = zone_damage(body, parts, i);
    for (size_t i = 0; i < format::component_count; ++i)
        parts.cache.components[i] = component_position(body, i);
    parts.cache.any_swing = std::ranges::any_of(parts.states, &PartState::swings);
    parts.cache.revision = body.field.reshaped;
}

}  // namespace wreck
