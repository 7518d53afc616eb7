#include "runtime/parts/pose.hpp"

#include "runtime/parts/fits.hpp"

namespace wreck {
namespace {

constexpr float in_place_rad = 0.3F;
constexpr float wheel_yield = 0.9F;
constexpr float worst_camber_rad = 0.3F;
constexpr float worst_toe_rad = 0.16F;
constexpr float worst_wobble_rad = 0.09F;

Quat wheel_turn(const Vehicle& v, uint32_t part) {
    const Bend bend = bend_of(v, part);
    if (bend.camber == 0) return {};
    const float inward = v.asset->parts[part].bounds.center().x > 0 ? -1.0F : 1.0F;
    const float spin = v.wheel_contacts[v.asset->layouts[part].wheel].spin_angle;
    return from_axis_angle({0, 1, 0}, inward * bend.toe) *
           from_axis_angle({0, 0, 1}, inward * bend.camber) *
           from_axis_angle({0, exact::cos(spin), exact::sin(spin)}, bend.wobble);
}

// From a part's vertices to its parent's.
Pose local_pose(const Vehicle& v, uint32_t part) {
    const format::Part& record = v.asset->parts[part];
    const PartState& state = v.parts[part];
    Pose pose;
    if (record.kind == WRECK_PART_WHEEL) {
        pose = turn_about(record.bounds.center(), wheel_turn(v, part));
    } else if (record.kind == WRECK_PART_SPINNER) {
        pose = turn_about(joint_of(v, part).anchor,
                          from_axis_angle(record.joint.axis, state.swing.angle));
    } else if (state.attachment == WRECK_LOOSE) {
        const Joint joint = joint_of(v, part);
        const Vec3 axis =
            joint.type == WRECK_JOINT_BALL
                ? normalize(cross(center_of(v, part) - joint.anchor, state.swing.hang))
                : joint.axis;
        if (axis != Vec3{})
            pose = turn_about(joint.anchor, from_axis_angle(axis, state.swing.angle));
        pose.position += joint.shift;
    }
    pose.position += ride_of(v, part);
    return pose;
}

}  // namespace

bool is_within(const Asset& asset, uint32_t part, uint32_t ancestor) {
    while (part > ancestor) part = asset.parts[part].parent;
    return part == ancestor;
}

float damage_share(const Vehicle& v, uint32_t part) {
    const format::Part& record = v.asset->parts[part];
    const float limit = record.detach < format::never ? record.detach : record.shatter;
    return limit < format::never ? saturate(damage_of(v.parts[part]) / limit) : 0;
}

Joint joint_of(const Vehicle& v, uint32_t part) {
    if (const Fit* fit = kept_swinging_fit(v, part)) return fit->joint;
    const format::Part& record = v.asset->parts[part];
    const PartState& state = v.parts[part];
    const format::Probe& probe = v.asset->probes[record.joint.anchors[state.mount]];
    Joint joint{record.joint.type, probe.rest, record.joint.axis};
    joint.min_angle =
        state.attachment == WRECK_LOOSE ? record.joint.ajar_angle : record.joint.min_angle;
    joint.max_angle = record.joint.max_angle;
    if (record.rigid == 0 && part != 0) {
        joint.anchor = position_of(v.field, layer_of(v.field, part), probe);
        joint.shift = position_of(v.field, layer_of(v.field, record.parent), probe) - joint.anchor;
    }
    if (joint.type == WRECK_JOINT_TWO_MOUNTS) {
        joint.type = WRECK_JOINT_HINGE;
        if (state.mount == 1) joint.axis = -joint.axis;
        // Its free end drags on the road, and goes no lower.
        const Vec3 other = v.asset->probes[record.joint.anchors[1 - state.mount]].rest;
        const float drop = -cross(joint.axis, other - probe.rest).y;
        const float clearance = record.bounds.low.y - v.asset->car.bounds.low.y;
        if (drop > 0) {
            joint.max_angle =
                std::clamp(exact::atan2(clearance, drop), joint.min_angle, joint.max_angle);
        }
    }
    return joint;
}

Vec3 center_of(const Vehicle& v, uint32_t part) {
    if (const Fit* fit = kept_swinging_fit(v, part)) return fit->center;
    const format::Part& record = v.asset->parts[part];
    const Layer& layer = layer_of(v.field, part);
    if (record.rigid != 0 || layer.stamp.shapes == 0) return record.center_of_mass;
    return position_of(v.field, layer, probe_at(*v.asset, record.center_of_mass));
}

Pose part_pose(const Vehicle& v, uint32_t part) {
    Pose pose;
    for (const uint32_t carrier = v.parts[part].carrier; part != carrier;
         part = v.asset->parts[part].parent) {
        if (is_swinging_part(v, part) || v.asset->parts[part].rigid != 0 ||
            v.asset->layouts[part].wheel != WRECK_NONE) {
            pose = local_pose(v, part) * pose;
        }
    }
    return pose;
}

Placed place_shut(const Vehicle& v, size_t index) {
    if (are_fits_current(v)) return v.fits.points[index];
    const format::Point& point = v.asset->points[index];
    const format::Probe& probe = v.asset->probes[point.probe];
    Placed placed{probe.rest, point.direction};
    if (v.asset->parts[point.part].rigid == 0) {
        const Layer& layer = layer_of(v.field, point.part);
        placed.position = position_of(v.field, layer, probe);
        const Vec3 behind = probe.rest - point.direction * v.field.grid.cell;
        placed.direction = normalize(position_of(v.field, layer, probe_at(*v.asset, probe.rest)) -
                                         position_of(v.field, layer, probe_at(*v.asset, behind)),
                                     point.direction);
    }
    return placed;
}

Placed place_point(const Vehicle& v, size_t index) {
    const Placed placed = place_shut(v, index);
    const Pose pose = part_pose(v, v.asset->points[index].part);
    return {pose * placed.position, rotate(pose.rotation, placed.direction)};
}

Vec3 ride_of(const Vehicle& v, uint32_t part) {
    if (const Fit* fit = kept_fit(v, part)) return fit->ride;
    const format::Part& record = v.asset->parts[part];
    if (record.rigid == 0 || part == 0 || v.asset->parts[record.parent].rigid != 0) return {};
    const Layer& layer = layer_of(v.field, record.parent);
    if (layer.stamp.shapes == 0) return {};
    const auto moved = [&](Vec3 rest) {
        return displacement(v.field, layer, probe_at(*v.asset, rest));
    };
    Vec3 center = record.bounds.center();
    if (record.kind != WRECK_PART_WHEEL) return moved(center);
    // A tyre cannot shrink with its arch, so it stays behind whichever edge is being pushed.
    center.x = center.x > 0 ? record.bounds.high.x : record.bounds.low.x;
    const Vec3 span{0, 0, record.bounds.size().z / 2};
    const Vec3 ahead = moved(center + span);
    const Vec3 behind = moved(center - span);
    const Vec3 mean = (ahead + behind) * 0.5F;
    return {mean.x, mean.y,
            mix(mean.z, std::min(ahead.z, 0.0F) + std::max(behind.z, 0.0F), wheel_yield)};
}

Bend bend_of(const Vehicle& v, uint32_t part) {
    // Struts fold inwards at the top. A wheel is pushed back by its outer edge, so it toes out at
    // the front and in at the rear.
    const float share = damage_share(v, part);
    const bool front = v.asset->parts[part].bounds.center().z > v.asset->car.bounds.center().z;
    return {-worst_camber_rad * share, (front ? -worst_toe_rad : worst_toe_rad) * share,
            worst_wobble_rad * share};
}

bool is_in_place(const Vehicle& v, uint32_t part) {
    for (; part != 0; part = v.asset->parts[part].parent) {
        const PartState& state = v.parts[part];
        const bool swung = state.swing.hosted || std::abs(state.swing.angle) > in_place_rad;
        if (state.attachment == WRECK_DETACHED || (state.attachment == WRECK_LOOSE && swung)) {
            return false;
        }
    }
    return true;
}

}  // namespace wreck
