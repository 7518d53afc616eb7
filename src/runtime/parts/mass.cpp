#include "runtime/parts/mass.hpp"

#include "runtime/parts/cache.hpp"
#include "runtime/parts/pose.hpp"

namespace wreck {
namespace {

// The parallel axis theorem: m (r.r I - r r').
void add_point_mass(std::array<Vec3, 3>& inertia, float mass, Vec3 arm) {
    for (size_t row = 0; row < 3; ++row) {
        inertia[row] -= arm * (mass * arm[row]);
        inertia[row][row] += mass * dot(arm, arm);
    }
}

}  // namespace

MassProperties mass_of(const Body& body, const Parts& parts, uint32_t root) {
    if (const Placement* cached = cached_swing(body, parts, root)) return cached->mass;
    const Asset& asset = *body.asset;
    const float density = body.mass / asset.car.mass;
    const Vec3 origin =
        center_of(body, parts, root);  // sums about a nearby point keep their precision
    MassProperties total;
    Vec3 moment;
    for (uint32_t part = root; part < asset.parts.size(); ++part) {
        if (parts[part].carrier != parts[root].carrier || !is_within(asset, part, root)) continue;
        const format::Part& record = asset.parts[part];
        const float mass = record.mass * density;
        const Vec3 arm = part == root ? Vec3{}
                                      : center_of(body, parts, part) +
                                            carry_of(body, parts, part).offset - origin;
        total.mass += mass;
        moment += arm * mass;
        for (size_t row = 0; row < 3; ++row) total.inertia[row] += record.inertia[row] * density;
        add_point_mass(total.inertia, mass, arm);
    }
    add_point_mass(total.inertia, -total.mass, moment / total.mass);
    total.center = origin + moment / total.mass;
    return total;
}

Departure motion_of(const Body& body, const Parts& parts, uint32_t root) {
    Departure motion{part_pose(body, parts, root), body.motion.velocity, body.motion.spin};
    if (root == 0) return motion;
    const Vec3 center = motion.pose * mass_of(body, parts, root).center;
    motion.velocity += cross(body.motion.spin, center - body.asset->car.center_of_mass);
    for (uint32_t part = root; part != 0; part = body.asset->parts[part].parent) {
        const PartState& state = parts[part];
        if (!state.swings()) continue;
        const Joint joint = joint_of(body, parts, part);
        const Quat frame = part_pose(body, parts, body.asset->parts[part].parent).rotation;
        const Vec3 spin =
            rotate(frame, joint.type == WRECK_JOINT_BALL ? state.swing.spin
                                                         : joint.axis * state.swing.rate);
        motion.spin += spin;
        motion.velocity += cross(spin, center - part_pose(body, parts, part) * joint.anchor);
    }
    if (const uint32_t wheel = body.asset->layouts[root].wheel; wheel != WRECK_NONE) {
        const float radius = std::max(body.asset->parts[root].bounds.size().y / 2, 1e-4F);
        motion.spin.x += body.wheel_contacts[wheel].speed / radius;
    }
    return motion;
}

}  // namespace wreck
