#include "runtime/parts/pose.hpp"

#include "runtime/parts/cache.hpp"
#include "runtime/parts/sag.hpp"

namespace wreck {
namespace {

constexpr float in_place_rad = 0.3F;

// About its joint.
Pose swung_pose(const Body& body, const Parts& parts, uint32_t part) {
    const format::Part& record = body.asset->parts[part];
    const PartState& state = parts[part];
    const Joint joint = joint_of(body, parts, part);
    if (record.kind == WRECK_PART_SPINNER)
        return turn_about(joint.anchor, from_axis_angle(record.joint.axis, state.swing.angle));
    const Vec3 axis =
        joint.type == WRECK_JOINT_BALL
            ? normalize(cross(center_of(body, parts, part) - joint.anchor, state.swing.hang))
            : joint.axis;
    if (axis == Vec3{}) return {joint.shift};
    const float angle = std::min(state.swing.angle, joint.max_angle);
    return turn_about(joint.anchor, from_axis_angle(axis, angle), joint.shift);
}

// From a part's vertices to its parent's, for one that moves on it.
Pose local_pose(const Body& body, const Parts& parts, uint32_t part) {
    const format::Part& record = body.asset->parts[part];
    if (record.kind == WRECK_PART_WHEEL) {
        return turn_about(record.bounds.center(), wheel_turn(body, parts, part),
                          carry_of(body, parts, part).offset);
    }
    if (!is_swinging_part(body, parts, part)) return carried_pose(body, parts, part);
    if (record.rigid == 0 && !is_sprung(body, parts, part)) return swung_pose(body, parts, part);
    return carried_pose(body, parts, part) * swung_pose(body, parts, part);
}

// Where a part of the body, such as a bumper, takes what hangs on it when it has sagged all it can.
Pose lowest_pose(const Body& body, const Parts& parts, uint32_t part) {
    const format::Part& record = body.asset->parts[part];
    if (record.parent != 0 || record.joint.type != WRECK_JOINT_TWO_MOUNTS) return {};
    if (parts[part].attachment != WRECK_LOOSE) return sprung_pose(body, parts, part);
    const Joint joint = joint_of(body, parts, part);
    return Pose{joint.shift} *
           turn_about(joint.anchor, from_axis_angle(joint.axis, joint.max_angle));
}

// A part's free end drags on the road, and goes no lower.
float road_limit(const Body& body, const Parts& parts, uint32_t part, const Joint& joint) {
    const format::Part& record = body.asset->parts[part];
    const bool is_ball = joint.type == WRECK_JOINT_BALL;
    if (!is_ball && record.joint.type != WRECK_JOINT_TWO_MOUNTS) return Bounds::huge;
    if (body.asset->steel && record.rigid == 0 && parts[part].attachment == WRECK_LOOSE) {
        const Vec3 arm = center_of(body, parts, part) - joint.anchor;
        const Vec3 axis = is_ball ? normalize(cross(arm, {0, -1, 0})) : joint.axis;
        const Pose pose = lowest_pose(body, parts, record.parent) * Pose{joint.shift};
        return angle_to_road(body, parts, part, pose, joint.anchor, axis);
    }
    if (is_ball) return Bounds::huge;
    const auto anchor = [&](uint32_t end) {
        return body.asset->probes[record.joint.anchors[end]].rest;
    };
    const float drop =
        -cross(joint.axis, anchor(1 - parts[part].mount) - anchor(parts[part].mount)).y;
    const float clearance = record.bounds.low.y - body.asset->car.bounds.low.y;
    return drop > 0 ? exact::atan2(clearance, drop) : Bounds::huge;
}

}  // namespace

bool is_within(const Asset& asset, uint32_t part, uint32_t ancestor) {
    while (part > ancestor) part = asset.parts[part].parent;
    return part == ancestor;
}

Joint joint_of(const Body& body, const Parts& parts, uint32_t part) {
    if (const Placement* cached = cached_swing(body, parts, part)) return cached->joint;
    const format::Part& record = body.asset->parts[part];
    const PartState& state = parts[part];
    const format::Probe& probe = body.asset->probes[record.joint.anchors[state.mount]];
    Joint joint{record.joint.type, probe.rest, record.joint.axis};
    joint.min_angle =
        state.attachment == WRECK_LOOSE ? record.joint.ajar_angle : record.joint.min_angle;
    joint.max_angle = record.joint.max_angle;
    if (record.rigid == 0 && part != 0) {
        joint.anchor = position_of(body.field, layer_of(body.field, part), probe);
        joint.axis =
            rotate(frame_turn(body.field, layer_of(body.field, part), probe.rest), joint.axis);
        joint.shift =
            position_of(body.field, layer_of(body.field, record.parent), probe) - joint.anchor;
    }
    if (joint.type == WRECK_JOINT_TWO_MOUNTS) {
        joint.type = WRECK_JOINT_HINGE;
        if (state.mount == 1) joint.axis = -joint.axis;
    }
    joint.max_angle =
        std::clamp(road_limit(body, parts, part, joint), joint.min_angle, joint.max_angle);
    return joint;
}

Vec3 center_of(const Body& body, const Parts& parts, uint32_t part) {
    if (const Placement* cached = cached_swing(body, parts, part)) return cached->center;
    const format::Part& record = body.asset->parts[part];
    const Layer& layer = layer_of(body.field, part);
    if (record.rigid != 0 || (layer.revisions.shapes == 0 && !is_bent(body.field, layer))) {
        return record.center_of_mass;
    }
    return position_of(body.field, layer, probe_at(*body.asset, record.center_of_mass));
}

Pose part_pose(const Body& body, const Parts& parts, uint32_t part) {
    const uint32_t carrier = parts[part].carrier;
    const auto next_mover = [&](uint32_t from) {
        while (from != carrier && !moves_on_parent(body, parts, from))
            from = body.asset->parts[from].parent;
        return from;
    };
    part = next_mover(part);
    if (part == carrier) return {};
    const uint32_t above = next_mover(body.asset->parts[part].parent);
    if (above == carrier) return local_pose(body, parts, part);
    Pose pose = local_pose(body, parts, part);
    for (part = above; part != carrier; part = next_mover(body.asset->parts[part].parent))
        pose = local_pose(body, parts, part) * pose;
    return pose;
}

// The part's own pose wobbles by the last contact's spin, which is taken out again. The rim is bent
// on its hub, so it turns with it.
Pose wheel_pose(const Body& body, const Parts& parts, uint32_t part,
                const wreck_wheel_motion& motion) {
    const Pose pose = part_pose(body, parts, part);
    if (parts[part].carrier != 0) return pose;
    const float wobble = hub_of(body, parts, part).wobble;
    const float spun = body.wheel_contacts[body.asset->layouts[part].wheel].spin_angle;
    const Quat turn = from_axis_angle({0, 1, 0}, -motion.steering) * pose.rotation *
                      from_axis_angle({0, exact::cos(spun), exact::sin(spun)}, -wobble) *
                      from_axis_angle({1, 0, 0}, motion.spin) * from_axis_angle({0, 1, 0}, wobble);
    const Vec3 center = body.asset->parts[part].bounds.center();
    return {pose * center + Vec3{0, motion.suspension, 0} - rotate(turn, center), turn};
}

Placed place_shut(const Body& body, const Parts& parts, size_t index) {
    if (is_cache_current(body, parts)) return parts.cache.points[index];
    const format::Point& point = body.asset->points[index];
    const format::Probe& probe = body.asset->probes[point.probe];
    Placed placed{probe.rest, point.direction};
    if (body.asset->parts[point.part].rigid == 0) {
        const Layer& layer = layer_of(body.field, point.part);
        placed.position = position_of(body.field, layer, probe);
        const Vec3 behind = probe.rest - point.direction * body.field.grid.cell;
        placed.direction =
            normalize(position_of(body.field, layer, probe_at(*body.asset, probe.rest)) -
                          position_of(body.field, layer, probe_at(*body.asset, behind)),
                      point.direction);
    }
    return placed;
}

Placed place_point(const Body& body, const Parts& parts, size_t index) {
    const Placed placed = place_shut(body, parts, index);
    const Pose pose = part_pose(body, parts, body.asset->points[index].part);
    if (pose == Pose{}) return placed;
    return {pose * placed.position, rotate(pose.rotation, placed.direction)};
}

bool is_in_place(const Body& body, const Parts& parts, uint32_t part) {
    for (; part != 0; part = body.asset->parts[part].parent) {
        const PartState& state = parts[part];
        const bool swung = state.swing.hosted || std::abs(state.swing.angle) > in_place_rad;
        if (state.attachment == WRECK_DETACHED || (state.swings() && swung)) {
            return false;
        }
    }
    return true;
}

}  // namespace wreck
