#include "runtime/parts/carry.hpp"

#include "runtime/base/functions.hpp"
#include "runtime/parts/cache.hpp"
#include "runtime/parts/pose.hpp"
#include "runtime/parts/sag.hpp"

namespace wreck {
namespace {

constexpr float wheel_yield = 0.9F;
constexpr float worst_camber_rad = 0.3F;
constexpr float worst_toe_rad = 0.16F;
constexpr float worst_wobble_rad = 0.09F;
constexpr float steering_radii = 4;  // a hub that is pushed back this far would turn by a radian
constexpr float worst_steer_rad = 0.5F;

float inward_of(const format::Part& wheel) { return wheel.bounds.center().x > 0 ? -1.0F : 1.0F; }

Vec3 moved_at(const Body& body, const Layer& layer, Vec3 rest) {
    return displacement(body.field, layer, probe_at(*body.asset, rest));
}

// By whichever of its faces is pushed in.
Vec3 shove(const Body& body, const Layer& layer, const Bounds& box) {
    Vec3 offset;
    for (size_t axis = 0; axis < 3; ++axis) {
        Vec3 half;
        half[axis] = box.size()[axis] / 2;
        offset[axis] = std::min(moved_at(body, layer, box.center() + half)[axis], 0.0F) +
                       std::max(moved_at(body, layer, box.center() - half)[axis], 0.0F);
    }
    return offset;
}

// How far ahead a tyre that is carried so must go to be clear of its arch. If the arch has closed
// on it, that is half way between the two sides.
float way_out_of_arch(const Body& body, const Layer& layer, const format::Part& wheel,
                      const Carry& carry) {
    const Vec3 hub = wheel.bounds.center() + carry.offset;
    const Vec3 half = wheel.bounds.size() * 0.5F;
    float least = -Bounds::huge;
    float most = Bounds::huge;
    for (const format::Probe& probe : format::slice(body.asset->probes, wheel.guards)) {
        const Vec3 arm =
            rotate(inverse(carry.turn), probe.rest + displacement(body.field, layer, probe) - hub);
        if (std::abs(arm.x) >= half.x || std::abs(arm.y) >= half.y) continue;
        const float tread = half.z * std::sqrt(1 - square(arm.y / half.y));
        if (probe.rest.z > wheel.bounds.center().z) {
            most = std::min(most, arm.z - tread);
        } else {
            least = std::max(least, arm.z + tread);
        }
    }
    return least <= most ? std::clamp(0.0F, least, most) : (least + most) / 2;
}

// A wheel steers with the line between the edges of its arch. Its wishbone pivots inboard, so a
// push from the front also turns it out, and one from behind turns it in.
Carry push_wheel(const Body& body, const Layer& layer, const format::Part& wheel) {
    Vec3 center = wheel.bounds.center();
    center.x = center.x > 0 ? wheel.bounds.high.x : wheel.bounds.low.x;
    const float radius = wheel.bounds.size().z / 2;
    const Vec3 ahead = moved_at(body, layer, center + Vec3{0, 0, radius});
    const Vec3 behind = moved_at(body, layer, center - Vec3{0, 0, radius});
    Carry carry{(ahead + behind) * 0.5F};
    float& back = carry.offset.z;
    const auto steer = [&] {
        if (!body.asset->steel || radius <= 0) return;
        const float angle =
            ((ahead.x - behind.x) / 2 + inward_of(wheel) * back / steering_radii) / radius;
        carry.turn =
            from_axis_angle({0, 1, 0}, std::clamp(angle, -worst_steer_rad, worst_steer_rad));
    };
    if (wheel.guards.count > 0) {
        back = moved_at(body, layer, center).z;
        steer();
        back += way_out_of_arch(body, layer, wheel, carry);
    } else {
        // A tyre cannot shrink with its arch, so it stays behind whichever edge is being pushed.
        back = mix(back, std::min(ahead.z, 0.0F) + std::max(behind.z, 0.0F), wheel_yield);
    }
    steer();
    return carry;
}

Carry as_carry(const Pose& pose, Vec3 center) { return {pose * center - center, pose.rotation}; }

}  // namespace

Carry find_carry(const Body& body, const Parts& parts, uint32_t part) {
    const format::Part& record = body.asset->parts[part];
    const Vec3 center = record.bounds.center();
    if (is_sprung(body, parts, part)) return as_carry(sprung_pose(body, parts, part), center);
    if (record.rigid == 0 || part == 0 || body.asset->parts[record.parent].rigid != 0) return {};
    const Layer& layer = layer_of(body.field, record.parent);
    Carry carry;
    if (layer.revisions.shapes != 0) {
        carry = record.kind == WRECK_PART_WHEEL ? push_wheel(body, layer, record)
                : record.shoved != 0            ? Carry{shove(body, layer, record.bounds)}
                                                : Carry{moved_at(body, layer, center)};
    }
    if (!is_bent(body.field, layer)) return carry;
    const Pose bend = bend_pose(body.field.frame, center, center + carry.offset);
    return {bend * (center + carry.offset) - center, bend.rotation * carry.turn};
}

Pose carried_pose(const Body& body, const Parts& parts, uint32_t part) {
    if (const uint32_t wheel = body.asset->layouts[part].brake_of; wheel != WRECK_NONE) {
        return turn_about(body.asset->parts[wheel].bounds.center(), hub_of(body, parts, wheel).turn,
                          carry_of(body, parts, wheel).offset);
    }
    const format::Part& record = body.asset->parts[part];
    const Carry carry = carry_of(body, parts, part);
    if (record.kind == WRECK_PART_WHEEL) return {carry.offset};
    return turn_about(record.bounds.center(), carry.turn, carry.offset);
}

Hub hub_of(const Body& body, const Parts& parts, uint32_t part) {
    const Hub& cached = parts.cache.hubs[body.asset->layouts[part].wheel];
    if (is_cache_current(body, parts) && cached.damage == damage_share(body, parts, part))
        return cached;
    return find_hub(body, parts, part, carry_of(body, parts, part).turn);
}

Hub find_hub(const Body& body, const Parts& parts, uint32_t part, Quat turn) {
    const float share = damage_share(body, parts, part);
    // Struts fold inwards at the top.
    const format::Part& wheel = body.asset->parts[part];
    const float inward = inward_of(wheel);
    Hub hub{
        .damage = share, .camber = -worst_camber_rad * share, .wobble = worst_wobble_rad * share};
    if (!body.asset->steel) {
        // As if pushed back by its outer edge: out at the front, and in at the rear.
        const bool front = wheel.bounds.center().z > body.asset->car.bounds.center().z;
        hub.toe = (front ? -worst_toe_rad : worst_toe_rad) * share;
    } else if (turn != Quat{}) {
        const Vec3 axle = rotate(turn, {1, 0, 0});
        hub.toe = inward * exact::atan2(-axle.z, axle.x);
        hub.camber += inward * axle.y;
    }
    if (hub.is_true()) return hub;
    hub.turn = from_axis_angle({0, 1, 0}, inward * hub.toe) *
               from_axis_angle({0, 0, 1}, inward * hub.camber);
    return hub;
}

Quat wheel_turn(const Body& body, const Parts& parts, uint32_t part) {
    const Hub hub = hub_of(body, parts, part);
    if (hub.is_true()) return {};
    const float spin = body.wheel_contacts[body.asset->layouts[part].wheel].spin_angle;
    return hub.turn * from_axis_angle({0, exact::cos(spin), exact::sin(spin)}, hub.wobble);
}

}  // namespace wreck
