// Where parts are: the tree, and the joints' places on the dented car.
#pragma once

#include "runtime/parts/cache.hpp"
#include "runtime/parts/carry.hpp"
#include "runtime/parts/sag.hpp"

namespace wreck {

// True for the part itself too.
bool is_within(const Asset& asset, uint32_t part, uint32_t ancestor);

// m of damage, to compare with its thresholds.
inline float damage_of(const PartState& state) {
    return std::max(0.0F, state.crush - state.baseline) + state.wear;
}

// From 0 to 1, where it comes off or, if it cannot, breaks.
inline float damage_share(const Body& body, const Parts& parts, uint32_t part) {
    const float limit = body.asset->layouts[part].ruined_at;
    return limit < format::never ? saturate(damage_of(parts[part]) / limit) : 0;
}

Joint joint_of(const Body& body, const Parts& parts, uint32_t part);

// Where the part's centre of mass is among its written vertices.
Vec3 center_of(const Body& body, const Parts& parts, uint32_t part);

// False if its pose is its parent's, so long as they have one carrier.
inline bool moves_on_parent(const Body& body, const Parts& parts, uint32_t part) {
    return body.asset->layouts[part].always_moves || parts[part].swings() ||
           is_sprung(body, parts, part);
}

// From a part's vertices to its carrier's, which is the vehicle unless it is away.
Pose part_pose(const Body& body, const Parts& parts, uint32_t part);

// A wheel's pose with the host's motion, in metres, on top.
Pose wheel_pose(const Body& body, const Parts& parts, uint32_t part,
                const wreck_wheel_motion& motion);

// One of the asset's points: among its part's vertices, and on its carrier.
Placed place_shut(const Body& body, const Parts& parts, size_t point);
Placed place_point(const Body& body, const Parts& parts, size_t point);

// True if it is on the vehicle and neither it nor what it hangs on has swung far.
bool is_in_place(const Body& body, const Parts& parts, uint32_t part);

// The layers that a contact naming `part` dents and marks: the one that shapes that part, and those
// of the freed parts that still lie in their places on it.
template <typename Visit>
void for_each_struck_layer(const Body& body, const Parts& parts, uint32_t part, Visit visit) {
    const uint32_t source = body.field.sources[part];
    visit(source);
    for (uint32_t other = 1; source == 0 && other < parts.size(); ++other) {
        if (has_own_layer(body.field, other) && is_in_place(body, parts, other)) visit(other);
    }
}

}  // namespace wreck
