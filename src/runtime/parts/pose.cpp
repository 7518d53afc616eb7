#include "runtime/parts/pose.hpp"

#include "runtime/parts/cache.hpp"

namespace wreck {
namespace {

constexpr float in_place_rad = 0.3F;
constexpr float wheel_yield = 0.9F;
constexpr float worst_camber_rad = 0.3F;
constexpr float worst_toe_rad = 0.16F;
constexpr float worst_wobble_rad = 0.09F;

Quat wheel_turn(const Body& body, const Parts& parts, uint32_t part) {
    const Bend bend = bend_of(body, parts, part);
    if (bend.camber == 0) return {};
    const float inward = body.asset->parts[part].bounds.center().x > 0 ? -1.0F : 1.0F;
    const float spin = body.wheel_contacts[body.asset->layouts[part].wheel].spin_angle;
    return from_axis_angle({0, 1, 0}, inward * bend.toe) *
           from_axis_angle({0, 0, 1}, inward * bend.camber) *
           from_axis_angle({0, exact::cos(spin), exact::sin(spin)}, bend.wobble);
}

// From a part's vertices to its parent's.
Pose local_pose(const Body& body, const Parts& parts, uint32_t part) {
    const format::Part& record = body.asset->parts[part];
    const PartState& state = parts[part];
    Pose pose;
    if (record.kind == WRECK_PART_WHEEL) {
        pose = turn_about(record.bounds.center(), wheel_turn(body, parts, part));
    } else if (record.kind == WRECK_PART_SPINNER) {
        pose = turn_about(joint_of(body, parts, part).anchor,
                          from_axis_angle(record.joint.axis, state.swing.angle));
    } else if (state.swings()) {
        const Joint joint = joint_of(body, parts, part);
        const Vec3 axis =
            joint.type == WRECK_JOINT_BALL
                ? normalize(cross(center_of(body, parts, part) - joint.anchor, state.swing.hang))
                : joint.axis;
        if (axis != Vec3{})
            pose = turn_about(joint.anchor, from_axis_angle(axis, state.swing.angle));
        pose.position += joint.shift;
    }
    pose.position += rigid_offset(body, parts, part);
    return pose;
}

}  // namespace

bool is_within(const Asset& asset, uint32_t part, uint32_t ancestor) {
    while (part > ancestor) part = asset.parts[part].parent;
    return part == ancestor;
}

float damage_share(const Body& body, const Parts& parts, uint32_t part) {
    const format::Part& record = body.asset->parts[part];
    const float limit = record.detach < format::never ? record.detach : record.shatter;
    return limit < format::never ? saturate(damage_of(parts[part]) / limit) : 0;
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
        joint.shift =
            position_of(body.field, layer_of(body.field, record.parent), probe) - joint.anchor;
    }
    if (joint.type == WRECK_JOINT_TWO_MOUNTS) {
        joint.type = WRECK_JOINT_HINGE;
        if (state.mount == 1) joint.axis = -joint.axis;
        // Its free end drags on the road, and goes no lower.
        const Vec3 other = body.asset->probes[record.joint.anchors[1 - state.mount]].rest;
        const float drop = -cross(joint.axis, other - probe.rest).y;
        const float clearance = record.bounds.low.y - body.asset->car.bounds.low.y;
        if (drop > 0) {
            joint.max_angle =
                std::clamp(exact::atan2(clearance, drop), joint.min_angle, joint.max_angle);
        }
    }
    return joint;
}

Vec3 center_of(const Body& body, const Parts& parts, uint32_t part) {
    if (const Placement* cached = cached_swing(body, parts, part)) return cached->center;
    const format::Part& record = body.asset->parts[part];
    const Layer& layer = layer_of(body.field, part);
    if (record.rigid != 0 || layer.revisions.shapes == 0) return record.center_of_mass;
    return position_of(body.field, layer, probe_at(*body.asset, record.center_of_mass));
}

Pose part_pose(const Body& body, const Parts& parts, uint32_t part) {
    Pose pose;
    for (const uint32_t carrier = parts[part].carrier; part != carrier;
         part = body.asset->parts[part].parent) {
        if (is_swinging_part(body, parts, part) || body.asset->parts[part].rigid != 0 ||
            body.asset->layouts[part].wheel != WRECK_NONE) {
            pose = local_pose(body, parts, part) * pose;
        }
    }
    return pose;
}

// The part's own pose wobbles by the last contact's spin, which is taken out again. The rim is bent
// on its hub, so it turns with it.
Pose wheel_pose(const Body& body, const Parts& parts, uint32_t part,
                const wreck_wheel_motion& motion) {
    const Pose pose = part_pose(body, parts, part);
    if (parts[part].carrier != 0) return pose;
    const float wobble = bend_of(body, parts, part).wobble;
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
    return {pose * placed.position, rotate(pose.rotation, placed.direction)};
}

Vec3 rigid_offset(const Body& body, const Parts& parts, uint32_t part) {
    if (const Placement* cached = cached_placement(body, parts, part)) return cached->offset;
    const format::Part& record = body.asset->parts[part];
    if (record.rigid == 0 || part == 0 || body.asset->parts[record.parent].rigid != 0) return {};
    const Layer& layer = layer_of(body.field, record.parent);
    if (layer.revisions.shapes == 0) return {};
    const auto moved = [&](Vec3 rest) {
        return displacement(body.field, layer, probe_at(*body.asset, rest));
    };
    Vec3 center = record.bounds.center();
    if (record.shoved != 0) {
        Vec3 offset;
        for (size_t axis = 0; axis < 3; ++axis) {
            Vec3 half;
            half[axis] = record.bounds.size()[axis] / 2;
            offset[axis] = std::min(moved(center + half)[axis], 0.0F) +
                           std::max(moved(center - half)[axis], 0.0F);
        }
        return offset;
    }
    if (record.kind != WRECK_PART_WHEEL) return moved(center);
    center.x = center.x > 0 ? record.bounds.high.x : record.bounds.low.x;
    // Steel's crash shapes pile the arch up against a tyre that moves with its hub.
    if (body.asset->steel) return moved(center);
    // In other shapes the arch shrinks, so the tyre stays behind whichever edge is being pushed.
    const Vec3 span{0, 0, record.bounds.size().z / 2};
    const Vec3 ahead = moved(center + span);
    const Vec3 behind = moved(center - span);
    const Vec3 mean = (ahead + behind) * 0.5F;
    return {mean.x, mean.y,
            mix(mean.z, std::min(ahead.z, 0.0F) + std::max(behind.z, 0.0F), wheel_yield)};
}

Bend bend_of(const Body& body, const Parts& parts, uint32_t part) {
    // Struts fold inwards at the top. A wheel is pushed back by its outer edge, so it toes out at
    // the front and in at the rear.
    const float share = damage_share(body, parts, part);
    const bool front =
        body.asset->parts[part].bounds.center().z > body.asset->car.bounds.center().z;
    return {-worst_camber_rad * share, (front ? -worst_toe_rad : worst_toe_rad) * share,
            worst_wobble_rad * share};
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
