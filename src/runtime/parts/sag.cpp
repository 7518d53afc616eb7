#include "runtime/parts/sag.hpp"

#include "runtime/base/functions.hpp"

namespace wreck {
namespace {

constexpr float fold_room_m = 0.015F;  // that a part's folds may reach below its probes
constexpr float sprung_ajar = 0.4F;    // of the angle at which a loose door rests
constexpr float door_lean_rad = 0.025F;
constexpr float bumper_droop_rad = 0.05F;

// The end of an arm that turns by x is a cos x + b sin x + c above where it must stop. With
// t = tan(x / 2), that is 0 where (c - a) t^2 + 2 b t + (c + a) = 0, and first at
// t = (c + a) / (sqrt(a^2 + b^2 - c^2) - b). Huge if it never drops so far.
float half_tangent_to_drop(Vec3 arm, Vec3 axis, float drop) {
    const float a = arm.y - axis.y * dot(axis, arm);
    const float b = cross(axis, arm).y;
    const float discriminant = square(a) + square(b) - square(drop - a);
    if (discriminant < 0) return Bounds::huge;
    const float divisor = std::sqrt(discriminant) - b;
    return divisor > 1e-6F ? drop / divisor : Bounds::huge;
}

}  // namespace

uint32_t sounder_mount(const Body& body, uint32_t part) {
    const format::Joint& joint = body.asset->parts[part].joint;
    const auto crush = [&](size_t end) {
        return length(crush_at(body.field, layer_of(body.field, part),
                               body.asset->probes[joint.anchors[end]]));
    };
    return joint.type == WRECK_JOINT_TWO_MOUNTS && crush(1) < crush(0) ? 1 : 0;
}

float angle_to_road(const Body& body, const Parts& parts, uint32_t part, const Pose& pose,
                    Vec3 anchor, Vec3 axis) {
    const Asset& asset = *body.asset;
    const float road = asset.car.bounds.low.y + fold_room_m * asset.car.scale;
    const Vec3 turned_axis = rotate(pose.rotation, axis);
    float least = Bounds::huge;
    for (uint32_t member = part; member < parts.size(); ++member) {
        const format::Part& record = asset.parts[member];
        if (member != part &&
            (record.parent != part || parts[member].carrier != parts[part].carrier))
            continue;
        const format::Slice probes =
            record.guards.count > 0 ? record.guards : asset.hulls[record.hull].probes;
        for (const format::Probe& probe : format::slice(asset.probes, probes)) {
            const Vec3 corner = pose * position_of(body.field, layer_of(body.field, member), probe);
            least = std::min(least, half_tangent_to_drop(corner - pose * anchor, turned_axis,
                                                         std::max(0.0F, corner.y - road)));
        }
    }
    return least < Bounds::huge ? 2 * exact::atan2(least, 1) : pi;
}

Pose sprung_pose(const Body& body, const Parts& parts, uint32_t part) {
    if (!is_sprung(body, parts, part)) return {};
    const format::Part& record = body.asset->parts[part];
    const Layer& layer = layer_of(body.field, part);
    const float damage = parts[part].crush - parts[part].baseline;
    const float share = saturate((damage - record.gape) / (record.loosen - record.gape));
    const uint32_t mount = sounder_mount(body, part);
    const format::Probe& probe = body.asset->probes[record.joint.anchors[mount]];
    const Vec3 anchor = position_of(body.field, layer, probe);
    const Vec3 axis = rotate(frame_turn(body.field, layer, probe.rest), record.joint.axis) *
                      (mount == 1 ? -1.0F : 1.0F);
    if (record.joint.type == WRECK_JOINT_TWO_MOUNTS) {
        const float room = angle_to_road(body, parts, part, {}, anchor, axis);
        return turn_about(anchor, from_axis_angle(axis, std::min(bumper_droop_rad * share, room)));
    }
    // A door stands off its latch, and its top leans out from the sill.
    const Vec3 outward = cross(axis, record.center_of_mass - probe.rest);
    const Vec3 sill{anchor.x, anchor.y + record.bounds.low.y - probe.rest.y, anchor.z};
    const Vec3 along = normalize(cross({0, 1, 0}, outward), {0, 0, 1});
    return turn_about(anchor,
                      from_axis_angle(axis, sprung_ajar * record.joint.ajar_angle * share)) *
           turn_about(sill, from_axis_angle(along, door_lean_rad * share));
}

}  // namespace wreck
