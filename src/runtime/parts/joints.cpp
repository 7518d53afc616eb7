#include "runtime/parts/joints.hpp"

#include "runtime/base/profile.hpp"
#include "runtime/events/events.hpp"
#include "runtime/parts/cache.hpp"
#include "runtime/parts/mass.hpp"
#include "runtime/parts/pose.hpp"

namespace wreck {
namespace {

constexpr float longest_step_s = 1.0F / 240;
constexpr float half_air_density_kg_m3 = 0.6F;
constexpr float plate_drag = 1.2F;
constexpr float hood_lift = 0.45F;  // suction over a shut hood, as a share of the dynamic pressure
constexpr float fastest_rad_s = 30;
constexpr float still_rad_s = 0.01F;
constexpr float still_rad_s2 = 0.05F;
constexpr float softest_bounce_rad_s = 0.25F;
constexpr float shortest_bounce_s =
    0.05F;  // one that the load would end sooner is part of its slam
constexpr float audible_slam_rad_s = 0.8F;
constexpr float harmless_slam_rad_s = 3;
constexpr float slam_wear_m = 0.02F;  // for each rad/s beyond that
constexpr float door_fling_rad_s = 0.3F;
constexpr float fling_rad_s = 1.5F;

// A loose part in its parent's frame, with the loads that hold for the whole tick.
struct Pendulum {
    Joint joint;
    Vec3 arm;                     // from the anchor to the centre of mass, shut
    float mass = 0, inertia = 0;  // about the joint
    Vec3 force;                   // its weight, less what it takes to follow the chassis
    Vec3 air;                     // m/s past it
    float sail = 0, lift = 0;     // kg/m and N
    float restitution = 0, damping = 0;
};

Pendulum pendulum_of(const Body& body, const Parts& parts, uint32_t part, Vec3 spin_up) {
    const format::Part& record = body.asset->parts[part];
    const MassProperties load = mass_of(body, parts, part);
    Pendulum p{joint_of(body, parts, part)};
    p.arm = load.center - p.joint.anchor;
    p.mass = load.mass;
    const Vec3 axis = p.joint.type == WRECK_JOINT_HINGE
                          ? p.joint.axis
                          : perpendicular(normalize(p.arm, {0, 1, 0}));
    const Vec3 lever = cross(axis, p.arm);
    p.inertia = std::max(dot(axis, load.momentum(axis)) + load.mass * dot(lever, lever),
                         load.mass * square(body.field.grid.cell / 8));

    const Motion& m = body.motion;
    const Quat to_parent = inverse(part_pose(body, parts, record.parent).rotation);
    const Vec3 r = part_pose(body, parts, part) * load.center - body.asset->car.center_of_mass;
    const Vec3 following = m.acceleration + cross(spin_up, r) + cross(m.spin, cross(m.spin, r));
    p.force = rotate(to_parent, m.gravity - following) * load.mass;
    p.air = rotate(to_parent, m.wind - m.velocity - cross(m.spin, r));
    p.sail = half_air_density_kg_m3 * plate_drag * record.sail_area;
    if (record.kind == WRECK_PART_HOOD) {
        p.lift =
            half_air_density_kg_m3 * hood_lift * record.sail_area * square(std::min(0.0F, p.air.z));
    }
    p.restitution = record.joint.restitution;
    p.damping = record.joint.damping;
    return p;
}

// A step may not leave more kinetic energy than it began with plus the work of the force. Returns
// false if even the step's end could not be reached, and otherwise scales `speed` down to fit.
bool conserve(const Pendulum& p, float speed_before, Vec3 moved, float& speed) {
    const float allowed = square(speed_before) + 2 * dot(p.force, moved) / p.inertia;
    if (allowed < 0) return false;
    speed = std::clamp(speed, -std::sqrt(allowed), std::sqrt(allowed));
    return true;
}

// The speed at which it left the limit, for one at which it came.
float rebound(const Pendulum& p, float speed) {
    return std::abs(speed) > softest_bounce_rad_s ? -p.restitution * speed : 0;
}

// Air pushes on a plate along its normal, which is the way it swings. Implicit, so any speed is
// stable.
float blow_on(const Pendulum& p, Vec3 lever, float angle, float rate, float h) {
    const float drag = p.sail * length(p.air - lever * rate) * h / p.inertia;
    const float lift = p.lift * length(lever) * saturate(1 - angle) * h / p.inertia;
    return (rate + drag * dot(p.air, lever) + lift) /
           (1 + drag * dot(lever, lever) + p.damping * h);
}

// A hinge's arm at any angle. Each step begins where the last ended, and many stay on a stop, so it
// keeps its last answer.
class TurnedArm {
public:
    explicit TurnedArm(const Pendulum& p) : axis_(p.joint.axis), shut_(p.arm), arm_(p.arm) {}

    Vec3 operator()(float angle) {
        if (angle != angle_) arm_ = rotate(from_axis_angle(axis_, angle), shut_);
        angle_ = angle;
        return arm_;
    }

private:
    Vec3 axis_, shut_, arm_;
    float angle_ = 0;
};

// Velocity Verlet. Returns the speed at which it struck a limit, or 0.
float step_hinge(const Pendulum& p, TurnedArm& arm_at, Swing& s, float h) {
    const Joint& j = p.joint;
    const auto pull = [&](Vec3 arm) { return dot(cross(j.axis, arm), p.force) / p.inertia; };
    const Vec3 before = arm_at(s.angle);
    const float old_rate = s.rate;
    const float old_angle = s.angle;
    const float start = std::clamp(blow_on(p, cross(j.axis, before), s.angle, s.rate, h),
                                   -fastest_rad_s, fastest_rad_s);
    const float midway = start + pull(before) * h / 2;
    const float free_angle = s.angle + midway * h;
    const float angle = std::clamp(free_angle, j.min_angle, j.max_angle);
    // The chord, from the half angle: the difference of two arms would lose a small step to
    // rounding.
    const Vec3 moved =
        cross(j.axis, arm_at((angle + s.angle) / 2)) * (2 * exact::sin((angle - s.angle) / 2));
    float rate = midway + pull(arm_at(angle)) * h / 2;
    if (conserve(p, start, moved, rate)) {
        s.angle = angle;
    } else {
        rate = 0;
    }
    const bool stopped = angle != free_angle;
    // What presses it on a stop that it already lies against is borne, and is no blow.
    if (stopped && angle == old_angle) rate = old_rate * (free_angle - angle) > 0 ? old_rate : 0;
    s.rate = rate;
    if (stopped) {
        const Vec3 arm = arm_at(angle);
        const float pressing = pull(arm) + blow_on(p, cross(j.axis, arm), angle, 0, h) / h;
        s.rate = rebound(p, rate);
        if (s.rate * pressing < 0 && 2 * std::abs(s.rate) < std::abs(pressing) * shortest_bounce_s)
            s.rate = 0;
    }
    s.asleep = std::max(std::abs(s.rate), std::abs(old_rate)) < still_rad_s &&
               (stopped || std::abs(pull(before) + (start - old_rate) / h) < still_rad_s2);
    return stopped ? std::abs(rate) : 0;
}

float step_ball(const Pendulum& p, Swing& s, float h) {
    const float reach = length(p.arm);
    const Vec3 home = normalize(p.arm, {0, -1, 0});
    const Vec3 air = p.air - cross(s.spin, s.hang) * reach;
    const float drag = p.sail * length(air) * h / p.inertia;
    const Vec3 start = (s.spin + cross(s.hang, p.air) * (drag * reach)) /
                       (1 + drag * square(reach) + p.damping * h);
    const Vec3 old_spin = s.spin;
    Vec3 spin = start + cross(s.hang, p.force) * (reach * h / p.inertia);
    spin *= std::min(1.0F, fastest_rad_s / std::max(length(spin), 1e-9F));
    Vec3 hang = normalize(s.hang + cross(spin, s.hang) * h, home);

    const Vec3 tilt = cross(home, hang);
    const Vec3 tilt_axis = normalize(tilt, perpendicular(home));
    float angle = exact::atan2(length(tilt), dot(home, hang));
    float slam = 0;
    if (angle > p.joint.max_angle) {
        angle = p.joint.max_angle;
        hang = rotate(from_axis_angle(tilt_axis, angle), home);
        const float outward = std::max(0.0F, dot(spin, tilt_axis));
        slam = s.angle < angle ? outward : std::clamp(dot(old_spin, tilt_axis), 0.0F, outward);
        spin += tilt_axis * (rebound(p, slam) - outward);
    }
    float speed = length(spin);
    if (!conserve(p, length(start), (hang - s.hang) * reach, speed)) {
        s.spin = {};
    } else {
        s.spin = normalize(spin - hang * dot(spin, hang)) * speed;
        s.hang = hang;
        s.angle = angle;
    }
    s.asleep = length(s.spin) < still_rad_s && distance(s.spin, old_spin) < still_rad_s2 * h;
    return slam;
}

void swing(Body& body, Parts& parts, uint32_t part, Vec3 spin_up, float seconds) {
    PartState& state = parts[part];
    const Pendulum p = pendulum_of(body, parts, part, spin_up);
    const float steps = std::ceil(seconds / longest_step_s * 0.999F);
    float hardest = 0;
    TurnedArm arm_at(p);
    // A later crash can bring the road nearer.
    state.swing.angle = std::min(state.swing.angle, p.joint.max_angle);
    state.swing.asleep = false;
    for (int step = 0; step < static_cast<int>(steps) && !state.swing.asleep; ++step) {
        const float slam = p.joint.type == WRECK_JOINT_BALL
                               ? step_ball(p, state.swing, seconds / steps)
                               : step_hinge(p, arm_at, state.swing, seconds / steps);
        hardest = std::max(hardest, slam);
    }
    if (state.swing.asleep) {
        state.swing.rate = 0;
        state.swing.spin = {};
    }
    if (hardest < audible_slam_rad_s) return;
    add_event(body.events, {.type = WRECK_EVENT_SLAMMED,
                            .part = part,
                            .point = part_pose(body, parts, part) * (p.joint.anchor + p.arm),
                            .value = p.inertia * square(hardest) / 2});
    if (body.replica || is_spared(body, WRECK_SPARE_PARTS)) return;
    // Small things swing faster without hitting harder, so go by the speed of a metre-long part.
    const float felt = hardest * std::sqrt(std::min(1.0F, 2 * length(p.arm)));
    state.wear += slam_wear_m * body.asset->car.scale * body.exaggeration *
                  std::max(0.0F, felt - harmless_slam_rad_s);
    parts.progress.unsettled = true;
}

void turn_spinners(Body& body, Parts& parts, float seconds) {
    for (const uint32_t part : body.asset->spinners) {
        if (parts[part].carrier != 0) continue;
        float& angle = parts[part].swing.angle;
        const float turns = angle / (2 * pi) + body.engine.rpm / 60 * seconds;
        angle = 2 * pi * (turns - std::floor(turns));
    }
}

}  // namespace

void swing_joints(Body& body, Parts& parts, float seconds) {
    if (seconds < 1e-6F) return;
    if (body.engine.rpm > 0) turn_spinners(body, parts, seconds);
    if (!parts.progress.swinging && body.motion == parts.progress.last_motion) return;
    WRECK_PROFILE_SCOPE("wreck joints");
    const Vec3 spin_up = (body.motion.spin - parts.progress.last_motion.spin) / seconds;
    parts.progress.last_motion = body.motion;
    parts.progress.swinging = false;
    if (is_cache_current(body, parts) && !parts.cache.any_swing) return;
    for (uint32_t part = 1; part < parts.size(); ++part) {
        const PartState& state = parts[part];
        if (!state.swings() || state.carrier != 0 || state.swing.hosted) continue;
        if (state.handling.is_guided()) {
            guide_joint(body, parts, part, seconds);
        } else {
            swing(body, parts, part, spin_up, seconds);
        }
        parts.progress.swinging |= !state.swing.asleep || spin_up != Vec3{};
    }
}

void guide_joint(Body& body, Parts& parts, uint32_t part, float seconds) {
    const Handling& handling = parts[part].handling;
    Swing& s = parts[part].swing;
    const Joint joint = joint_of(body, parts, part);
    const bool closing = handling.hand == Hand::closing;
    const float goal = closing ? 0 : std::clamp(handling.angle, joint.min_angle, joint.max_angle);
    s.asleep = handling.speed == 0 || std::abs(goal - s.angle) <= handling.speed * seconds;
    s.rate = s.asleep ? 0 : std::copysign(handling.speed, goal - s.angle);
    s.angle = s.asleep ? goal : s.angle + s.rate * seconds;
    parts.progress.closed |= closing && s.asleep;
}

void release_joint(Body& body, Parts& parts, uint32_t part, bool sprung) {
    Swing& s = parts[part].swing;
    s = {.angle = parts[part].is_open() && !s.hosted ? s.angle : 0, .hosted = s.hosted};
    if (s.hosted) return;
    const Joint joint = joint_of(body, parts, part);
    s.hang = normalize(mass_of(body, parts, part).center - joint.anchor, {0, -1, 0});
    s.asleep = false;
    parts.progress.swinging = true;
    if (joint.type != WRECK_JOINT_HINGE) return;
    s.angle = std::max({0.0F, s.angle, joint.min_angle});
    if (sprung)
        s.rate = body.asset->parts[part].kind == WRECK_PART_DOOR ? door_fling_rad_s : fling_rad_s;
}

void push_joint(Body& body, Parts& parts, uint32_t part, Vec3 point, Vec3 impulse) {
    PartState& state = parts[part];
    if (!state.swings() || state.carrier != 0 || state.swing.hosted) return;
    if (state.handling.is_guided()) return;
    const Pendulum p = pendulum_of(body, parts, part, {});
    const Vec3 turn = cross(point - p.joint.anchor, impulse) / p.inertia;
    if (p.joint.type == WRECK_JOINT_HINGE) {
        state.swing.rate =
            std::clamp(state.swing.rate + dot(turn, p.joint.axis), -fastest_rad_s, fastest_rad_s);
    } else {
        state.swing.spin += normalize(turn) * std::min(length(turn), fastest_rad_s);
    }
    parts.progress.swinging = true;
}

}  // namespace wreck
