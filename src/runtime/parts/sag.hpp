// How far panels hang out of line: sprung while they are still attached, and down to the road once
// they are loose.
#pragma once

#include "runtime/parts/parts.hpp"

namespace wreck {

// The anchor that a part would hang by: of two mounts, the less crushed.
uint32_t sounder_mount(const Body& body, uint32_t part);

// The angle about an axis at which a part, or one of its children, meets the road; pi if never.
// `pose` takes their vertices to the vehicle at an angle of 0.
float angle_to_road(const Body& body, const Parts& parts, uint32_t part, const Pose& pose,
                    Vec3 anchor, Vec3 axis);

// How an attached door or bumper has come out of line. It grows from the damage at which its seams
// gape to that at which it comes loose.
Pose sprung_pose(const Body& body, const Parts& parts, uint32_t part);

inline bool is_sprung(const Body& body, const Parts& parts, uint32_t part) {
    const PartState& state = parts[part];
    return state.crush - state.baseline > body.asset->layouts[part].sprung_at &&
           state.attachment == WRECK_ATTACHED && !state.is_open();
}

}  // namespace wreck
