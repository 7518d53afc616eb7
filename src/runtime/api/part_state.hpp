// A part's state as the host reads it.
#pragma once

#include <wreck/parts.h>

#include "runtime/field/texture.hpp"
#include "runtime/parts/doors.hpp"
#include "runtime/parts/health.hpp"
#include "runtime/parts/pose.hpp"
#include "runtime/vehicle/vehicle.hpp"

namespace wreck::api {

// `get_pose()` gives its pose in the host's space. Each caller thus has a copy to itself, which a
// loop over the parts keeps in registers.
template <typename GetPose>
wreck_part_state state_of(const Vehicle& v, uint32_t part, GetPose get_pose) {
    const Space& space = v.body.asset->space;
    const PartState& state = v.parts[part];
    const bool spinning = v.body.asset->layouts[part].is_spinner && v.body.engine.rpm > 0;
    const auto flag = [](bool set, uint32_t bit) { return set ? bit : 0; };
    const uint32_t flags =
        flag(state.hidden, WRECK_PART_IS_HIDDEN) | flag(state.carrier != 0, WRECK_PART_IS_AWAY) |
        flag(state.carrier == 0 && (spinning || !state.swing.asleep), WRECK_PART_IS_MOVING) |
        flag(v.body.field.sources[part] != 0, WRECK_PART_OWNS_DENTS) |
        flag(state.is_open(), WRECK_PART_IS_OPEN) |
        flag(is_jammed(v.body, v.parts, part), WRECK_PART_IS_JAMMED);
    const Index3 texel = texel_offset(*v.body.asset, v.body.field, part);
    const bool cracked = state.condition != WRECK_INTACT;
    return {
        .pose = get_pose(),
        .carrier = state.carrier,
        .attachment = state.attachment,
        .condition = state.condition,
        .flags = flags,
        .damage = state.attachment == WRECK_DETACHED ? 1 : damage_share(v.body, v.parts, part),
        .angle = state.swing.angle,
        .crack_center = cracked ? space.vector_out(state.crack_center) : wreck_vec3{},
        .crack_radius = cracked ? crack_radius(v.body.asset->parts[part], state) * space.unit : 0,
        .field_offset = {texel[0], texel[1], texel[2]}};
}

}  // namespace wreck::api
