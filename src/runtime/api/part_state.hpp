// A part's state as the host reads it.
#pragma once

#include <wreck/parts.h>

#include "runtime/field/texture.hpp"
#include "runtime/parts/doors.hpp"
#include "runtime/parts/health.hpp"
#include "runtime/parts/pose.hpp"
#include "runtime/vehicle/vehicle.hpp"

namespace wreck::api {

inline uint32_t flags_of(const Vehicle& v, uint32_t part) {
    const PartState& state = v.parts[part];
    const bool spinning =
        v.body.asset->parts[part].kind == WRECK_PART_SPINNER && v.body.engine.rpm > 0;
    const auto flag = [](bool set, uint32_t bit) { return set ? bit : 0; };
    return flag(state.hidden, WRECK_PART_IS_HIDDEN) | flag(state.carrier != 0, WRECK_PART_IS_AWAY) |
           flag(state.carrier == 0 && (spinning || !state.swing.asleep), WRECK_PART_IS_MOVING) |
           flag(v.body.field.layers[part].source != 0, WRECK_PART_OWNS_DENTS) |
           flag(state.is_open(), WRECK_PART_IS_OPEN) |
           flag(is_jammed(v.body, v.parts, part), WRECK_PART_IS_JAMMED);
}

inline wreck_part_state state_of(const Vehicle& v, uint32_t part, const wreck_transform& pose) {
    const Space& space = v.body.asset->space;
    const PartState& own = v.parts[part];
    const Index3 texel = texel_offset(*v.body.asset, v.body.field, part);
    const bool cracked = own.condition != WRECK_INTACT;
    return {.pose = pose,
            .carrier = own.carrier,
            .attachment = own.attachment,
            .condition = own.condition,
            .flags = flags_of(v, part),
            .damage = own.attachment == WRECK_DETACHED ? 1 : damage_share(v.body, v.parts, part),
            .angle = own.swing.angle,
            .crack_center = space.vector_out(cracked ? own.crack_center : Vec3{}),
            .crack_radius = crack_radius(v.body.asset->parts[part], own) * space.unit,
            .field_offset = {texel[0], texel[1], texel[2]}};
}

}  // namespace wreck::api
