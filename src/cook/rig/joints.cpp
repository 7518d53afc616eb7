// Where each kind of part hangs, and which way it opens.
#include "cook/rig/outline.hpp"

namespace wreck::cook {
namespace {

constexpr Vec3 up{0, 1, 0};
constexpr float edge_share = 0.06F;  // of a part's size: how deep its edge is
constexpr float door_swing = radians(65), hood_swing = radians(60), trunk_swing = radians(70),
                mirror_swing = radians(50);
constexpr float least_sag = radians(4), most_sag = radians(25), resting_sag = radians(6);

float sign_of(float x) { return x < 0 ? -1.0F : 1.0F; }

Joint hinge(Vec3 anchor, Vec3 axis, float swing) {
    return {.type = WRECK_JOINT_HINGE, .anchor = anchor, .axis = axis, .max_angle = swing};
}

// The turn that brings the far end of an arm down by `clearance`. The angle stands in for its sine,
// which errs on the side of clearing the road.
float sag(float clearance, float arm) {
    return std::clamp(clearance / std::max(arm, 1e-6F), least_sag, most_sag);
}

// A side door hangs on its front edge, and a van's rear door on its outer one. The hinge lies in
// the outer skin, so that the door swings clear of the body.
Joint door_joint(const PartOutline& door, const Bounds& car) {
    const Vec3 size = door.bounds.size();
    const Vec3 place = door.bounds.center() - car.center();
    const Vec3 side{sign_of(place.x), 0, 0};
    const bool at_end = size.x > size.z;
    const Vec3 to_hinge = at_end ? side : Vec3{0, 0, 1};
    const Vec3 outward = at_end ? Vec3{0, 0, sign_of(place.z)} : side;
    const Bounds edge = edge_of(door.points, to_hinge, edge_share * std::max(size.x, size.z));
    const Vec3 anchor = edge.center() + multiply(edge.size(), to_hinge + outward) * 0.5F;
    return hinge(anchor, cross(outward, to_hinge), door_swing);
}

// A lid hangs on the edge nearest the cabin; on an upright one that is the top.
Joint lid_joint(const PartOutline& lid, const Bounds& cabin, float swing) {
    const Vec3 size = lid.bounds.size();
    const float inward = sign_of(cabin.center().z - lid.bounds.center().z);
    const Vec3 along = normalize({0, size.y, inward * size.z}, up);
    const Bounds edge = edge_of(lid.points, along, 0.5F * edge_share * std::max(size.y, size.z));
    const Vec3 anchor{lid.bounds.center().x, edge.high.y, inward > 0 ? edge.high.z : edge.low.z};
    return hinge(anchor, {inward, 0, 0}, swing);
}

Joint ball(const PartOutline& part, Vec3 to_mount, float swing) {
    const float depth = edge_share * std::abs(dot(part.bounds.size(), to_mount));
    return {.type = WRECK_JOINT_BALL,
            .anchor = edge_of(part.points, to_mount, depth).center(),
            .max_angle = swing,
            .damping = 2};
}

// Mounted at both ends of its longer level side. Low parts sag towards the road, and away from the
// car, which clears what they wrap round. Those on top have the body under them and barely can.
Joint two_mounts(const PartOutline& part, const Bounds& car, bool on_top) {
    const Vec3 size = part.bounds.size();
    const Vec3 along = size.x >= size.z ? Vec3{1, 0, 0} : Vec3{0, 0, 1};
    const float span = dot(size, along);
    const float clearance = part.bounds.low.y - car.low.y;
    const Vec3 across = abs(cross(along, up));
    const Vec3 outward = across * sign_of(dot(across, part.bounds.center() - car.center()));
    const Vec3 fall = on_top ? -up : outward * 0.6F - up * 0.8F;
    return {.type = WRECK_JOINT_TWO_MOUNTS,
            .anchor = edge_of(part.points, along, 2 * edge_share * span).center(),
            .second_anchor = edge_of(part.points, -along, 2 * edge_share * span).center(),
            .axis = cross(fall, along),
            .max_angle = on_top ? resting_sag : sag(clearance, span * -fall.y),
            .restitution = 0.2F,
            .damping = 2};
}

Joint spindle(const Bounds& bounds) {
    const Vec3 size = bounds.size();
    Vec3 axis;
    axis[size.z <= std::min(size.x, size.y) ? 2 : size.x <= size.y ? 0 : 1] = 1;
    return {.anchor = bounds.center(), .axis = axis};
}

}  // namespace

Joint guess_joint(uint32_t kind, const PartOutline& part, const Bounds& car, const Bounds& cabin) {
    if (part.bounds.empty()) return {};
    const Vec3 center = part.bounds.center();
    switch (kind) {
        case WRECK_PART_BODY:
        case WRECK_PART_GLASS:
        case WRECK_PART_LIGHT: return {.anchor = center};
        case WRECK_PART_WHEEL: return {.anchor = center, .axis = {1, 0, 0}};
        case WRECK_PART_SPINNER: return spindle(part.bounds);
        case WRECK_PART_DOOR: return door_joint(part, car);
        case WRECK_PART_HOOD: return lid_joint(part, cabin, hood_swing);
        case WRECK_PART_TRUNK: return lid_joint(part, cabin, trunk_swing);
        case WRECK_PART_MIRROR:
            return ball(part, {sign_of(car.center().x - center.x), 0, 0}, mirror_swing);
        case WRECK_PART_EXHAUST:
            return ball(part, {0, 0, 1}, sag(part.bounds.low.y - car.low.y, part.bounds.size().z));
        case WRECK_PART_BUMPER: return two_mounts(part, car, false);
        case WRECK_PART_SPOILER: return two_mounts(part, car, true);
        default: return two_mounts(part, car, part.bounds.low.y > car.center().y);
    }
}

}  // namespace wreck::cook
