#include "runtime/parts/cache.hpp"

#include "runtime/parts/health.hpp"
#include "runtime/parts/mass.hpp"
#include "runtime/parts/pose.hpp"

namespace wreck {

void fill_cache(Body& body, Parts& parts) {
    const Asset& asset = *body.asset;
    for (uint32_t part = 1; part < asset.parts.size(); ++part) {
        if (asset.layouts[part].cache_slot == WRECK_NONE) continue;
        Placement& cached = parts.cache.parts[asset.layouts[part].cache_slot];
        cached.carry = carry_of(body, parts, part);
        if (!is_swinging_part(body, parts, part)) continue;
        cached.center = center_of(body, parts, part);
        cached.joint = joint_of(body, parts, part);
        cached.mass = mass_of(body, parts, part);
    }
    for (size_t i = 0; i < asset.wheels.size(); ++i)
        parts.cache.hubs[i] = hub_of(body, parts, asset.wheels[i]);
    for (size_t i = 0; i < asset.points.size(); ++i)
        parts.cache.points[i] = place_shut(body, parts, i);
    for (size_t i = 0; i < format::zone_count; ++i)
        parts.cache.zones[i] = zone_damage(body, parts, i);
    parts.cache.any_swing = std::ranges::any_of(parts.states, &PartState::swings);
    parts.cache.revision = body.field.reshaped;
}

}  // namespace wreck
