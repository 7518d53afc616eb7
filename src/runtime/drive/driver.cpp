// The driver's decisions: where to aim, which way to go, and then the wheel and the pedals.
#include "runtime/drive/driver.hpp"

#include "runtime/base/functions.hpp"
#include "runtime/base/random.hpp"
#include "runtime/drive/motor.hpp"
#include "runtime/drive/obstacles.hpp"
#include "runtime/drive/route.hpp"
#include "runtime/drive/steering.hpp"

namespace wreck::drive {
namespace {

constexpr float behind_rad = 1.75F;   // an aim further round than this is behind
constexpr float facing_rad = 0.6F;    // and one within this is ahead
constexpr float shunting_rad = 0.9F;  // past this it would rather shunt than swerve the other way
constexpr float blocked_m = 0.3F;
constexpr float back_off_m = 1.5F;
constexpr float still_m = 0.35F;
constexpr float going_again_m = 12;
constexpr float detour_step_rad = pi / 60;
constexpr int detour_steps = 66;
constexpr int detour_loyalty_steps = 12;  // the other side must be this much better to change to it
constexpr int arcs_each_side = 6;
constexpr float crawl_m_s = 0.8F;
constexpr float pedal_per_m_s = 0.45F;
constexpr float trim_per_m = 0.3F;

// What one update knows. Points are in the stance's frame.
struct Situation {
    const wreck_driver_settings& settings;
    const Surroundings& around;
    float speed = 0;         // m/s forwards
    float acceleration = 0;  // m/s^2 that it is willing to use
    float tightest = 0;      // 1/m
    Vec3 goal;               // the next waypoint
    float goal_radius = 0;
    Vec3 aim;
    float bearing = 0;  // rad to the aim, positive to the left
    float speed_limit = 0;
};

struct Arc {
    float curvature = 0;
    float free = 0;  // m
    bool clear = false;
};

Stance stance_of(const Driver& driver, const Pose& pose) {
    const Vec3 forward = normalize(level(rotate(pose.rotation, forward_axis)), forward_axis);
    const Vec3 middle =
        mix(from_c(driver.settings.bounds_min), from_c(driver.settings.bounds_max), 0.5F);
    const Vec3 center = level(pose * middle);
    const Vec3 left = cross(up_axis, forward);
    return {center - forward * (middle.z - driver.drive->geometry.pivot_z) - left * middle.x,
            forward, left, center};
}

// Steps of detour_step_rad to one side before the way is open.
int steps_to_opening(const Surroundings& around, Vec3 direction, int side, float reach) {
    const Quat turn = from_axis_angle(up_axis, static_cast<float>(side) * detour_step_rad);
    int steps = 1;
    for (; steps <= detour_steps; ++steps) {
        direction = rotate(turn, direction);
        if (free_line(around, around.box.center(), direction, reach, around.passage) == reach)
            break;
    }
    return steps;
}

// The host's own path is trusted through any gap that the box fits.
bool path_is_open(const Situation& now, Vec3 leg_start, float reach) {
    const Surroundings& around = now.around;
    const Vec3 center = around.box.center();
    const Vec3 along = normalize(now.goal - leg_start, forward_axis);
    const Vec3 abreast = leg_start + along * dot(center - leg_start, along);
    const float tight = around.box.size().x / 2 + around.margin;
    const float to_aim = std::min(distance(center, now.aim), reach);
    return free_line(around, center, normalize(now.aim - center), to_aim, tight) == to_aim &&
           free_line(around, abreast, normalize(now.goal - abreast), reach, tight) == reach;
}

// It may change its mind about the side once. After that it follows the obstacle round, which is
// what leads it out of a dead end.
void choose_side(DriverState& state, int left_steps, int right_steps) {
    const int32_t better = left_steps <= right_steps ? 1 : -1;
    if (state.detour_side == 0) {
        state.detour_side = better;
        state.side_changed = 0;
    }
    const bool much_better = std::abs(left_steps - right_steps) > detour_loyalty_steps;
    const bool closed = std::max(left_steps, right_steps) > detour_steps;
    if (better != state.detour_side && much_better && (closed || state.side_changed == 0)) {
        state.detour_side = better;
        state.side_changed = 1;
    }
}

// If something stands in the way, aims past its edge.
void go_round(Situation& now, DriverState& state, const Stance& stance, float look_ahead) {
    const Surroundings& around = now.around;
    const Vec3 center = around.box.center();
    const Vec3 direct = normalize(now.goal - center, forward_axis);
    const float to_goal = distance(center, now.goal) - now.goal_radius + around.box.size().z / 2;
    const float reach = std::min(to_goal, around.range);
    if (path_is_open(now, stance.to_local(state.leg_start), reach)) {
        state.detour_side = 0;
        return;
    }
    const float free = free_line(around, center, direct, reach, around.passage);
    if (free == reach) {
        state.leg_start = stance.center;
        state.detour_side = 0;
        now.aim = center + direct * look_ahead;
        return;
    }
    const int left = steps_to_opening(around, direct, 1, reach);
    const int right = steps_to_opening(around, direct, -1, reach);
    choose_side(state, left, right);
    const int steps = state.detour_side > 0 ? left : right;
    if (steps <= detour_steps) {
        const float angle = static_cast<float>(state.detour_side * steps) * detour_step_rad;
        now.aim = center + rotate(from_axis_angle(up_axis, angle), direct) * look_ahead;
    }
    // The wider the swerve, the sooner it must be down to manoeuvring speed.
    const float swerve = saturate(static_cast<float>(steps) * detour_step_rad / facing_rad);
    const float room = std::max(0.0F, free - around.box.size().z);
    const float slow = now.settings.slow_speed;
    const float speed =
        std::sqrt(2 * square(slow) + now.acceleration * room * mix(2, 0.3F, swerve));
    now.speed_limit = std::min(now.speed_limit, speed);
}

// Pure pursuit: the circle through the aim that is tangent to the vehicle.
float pursuit_curvature(const Situation& now) {
    const float curvature = 2 * now.aim.x / std::max(dot(now.aim, now.aim), 1e-6F);
    return std::clamp(curvature, -now.tightest, now.tightest);
}

bool goal_inside_turning_circle(const Situation& now, const DriverState& state, float allowance) {
    if (state.detour_side != 0) return false;
    const Vec3 pivot{std::copysign(1 / now.tightest, now.goal.x), 0, 0};
    const float radius = distance(pivot, now.around.box.center());
    return distance(now.goal, pivot) < radius - allowance * now.goal_radius;
}

Arc try_arc(const Situation& now, float curvature, float reach) {
    const float free = free_arc(now.around, curvature, reach);
    return {curvature, free, free == std::abs(reach)};
}

// The wanted arc if it is clear; otherwise the best trade between room and staying near it.
Arc choose_arc(const Situation& now, const DriverState& state, float wanted, float reach) {
    Arc best = try_arc(now, wanted, reach);
    if (best.clear) return best;
    const auto cost = [&](const Arc& arc) {
        const float change =
            std::abs(arc.curvature - wanted) + 0.3F * std::abs(arc.curvature - state.curvature);
        return change / now.tightest + 6 * (1 - arc.free / std::abs(reach));
    };
    for (int i = -arcs_each_side; i <= arcs_each_side; ++i) {
        const Arc arc = try_arc(now, now.tightest * static_cast<float>(i) / arcs_each_side, reach);
        if (cost(arc) < cost(best)) best = arc;
    }
    return best;
}

// Metres ahead to check for obstacles: enough to stop in.
float sight(const Situation& now) {
    const float stopping = square(now.speed) / (2 * now.acceleration);
    return now.settings.look_ahead * 0.75F + std::min(stopping, now.around.range);
}

Arc forward_arc(const Situation& now, const DriverState& state) {
    const float to_goal = distance(now.around.box.center(), now.goal) - now.goal_radius;
    const float reach = std::min(sight(now), to_goal + 2 * blocked_m);
    if (std::abs(now.bearing) < shunting_rad) {
        return choose_arc(now, state, pursuit_curvature(now), reach);
    }
    return try_arc(now, std::copysign(now.tightest, now.bearing), reach);
}

Arc reverse_arc(const Situation& now, const DriverState& state) {
    const float reach = -now.settings.look_ahead * 0.75F;
    if (state.escape_lock != 0) return try_arc(now, state.escape_lock * now.tightest, reach);
    if (std::abs(now.bearing) > behind_rad && is_in_alley(now.around)) {
        return choose_arc(now, state, pursuit_curvature(now), reach);
    }
    // Opposite lock swings the nose towards the aim.
    const float lock = std::clamp(-now.bearing / (facing_rad / 2), -1.0F, 1.0F) * now.tightest;
    const Arc arc = try_arc(now, lock, reach);
    return arc.free >= blocked_m || state.run > blocked_m ? arc
                                                          : choose_arc(now, state, lock, reach);
}

void change_direction(DriverState& state, float least_run) {
    const bool reversing = state.activity == WRECK_DRIVER_REVERSING;
    state.activity = reversing ? WRECK_DRIVER_FORWARD : WRECK_DRIVER_REVERSING;
    state.run = state.pedal_trim = state.escape_lock = 0;
    state.least_run = least_run;
}

// Forwards until the aim cannot be reached that way; backwards until it can. A leg that ends at an
// obstacle makes the next one run its course, which gives a three-point turn.
Arc manoeuvre(const Situation& now, DriverState& state) {
    const bool free_to_change = state.run >= state.least_run;
    const Arc ahead = forward_arc(now, state);
    if (state.activity == WRECK_DRIVER_FORWARD) {
        const bool unreachable =
            std::abs(now.bearing) > behind_rad || goal_inside_turning_circle(now, state, 0.7F);
        const bool blocked = ahead.free < blocked_m;
        if (!blocked && !(unreachable && free_to_change)) return ahead;
        const Arc back = reverse_arc(now, state);
        if (back.free < blocked_m) return ahead;
        change_direction(state, blocked ? back_off_m : 0);
        return back;
    }
    const Arc back = reverse_arc(now, state);
    const bool lined_up = (std::abs(now.bearing) < facing_rad || state.escape_lock != 0) &&
                          !goal_inside_turning_circle(now, state, 0);
    if (back.free < blocked_m && ahead.free >= blocked_m) {
        change_direction(state, 0.5F / now.tightest);
    } else if (lined_up && free_to_change && (ahead.clear || state.escape_lock != 0)) {
        change_direction(state, 0);
    } else {
        return back;
    }
    return ahead;
}

// Whatever stopped it was not seen, so it marks the spot, and backs off further each time.
void check_stuck(Driver& driver, const Stance& stance, const Bounds& box, float seconds) {
    DriverState& state = driver.state;
    // Waiting for the steering between shunts is not being stuck, unless it goes on.
    state.still_seconds += std::abs(state.target_speed) > 1.25F * crawl_m_s ? seconds : seconds / 3;
    if (distance(stance.center, state.still_at) > still_m) {
        state.still_at = stance.center;
        state.still_seconds = 0;
    }
    if (state.run > going_again_m) state.times_stuck = 0;
    if (state.still_seconds < driver.settings.stuck_seconds) return;

    state.still_seconds = 0;
    ++state.times_stuck;
    const bool was_reversing = state.activity == WRECK_DRIVER_REVERSING;
    const float z = was_reversing ? box.low.z - blocked_m : box.high.z + blocked_m;
    for (const float share : {0.0F, 0.5F, 1.0F}) {
        remember(driver, stance.to_path({mix(box.low.x, box.high.x, share), 0, z}), true);
    }
    const auto tries = static_cast<float>(std::min(state.times_stuck, 3U));
    change_direction(state, back_off_m * (1 + tries));
    Random random{scramble(driver.settings.seed) + state.ticks};
    if (!was_reversing)
        state.escape_lock = random.between(0.2F, 1) * (random.below(2) == 0 ? -1.0F : 1.0F);
}

float speed_for(const Situation& now, const Driver& driver, const Arc& arc) {
    const bool reversing = driver.state.activity == WRECK_DRIVER_REVERSING;
    const float slow = now.settings.slow_speed;
    float speed = now.speed_limit;
    if (reversing || std::abs(now.bearing) > shunting_rad) speed = std::min(speed, slow);
    speed = std::min(speed, std::sqrt(now.acceleration / std::max(std::abs(arc.curvature), 1e-6F)));
    if (!arc.clear) {
        speed = std::min(speed, std::sqrt(square(crawl_m_s) + now.acceleration * arc.free * 0.7F));
    }
    // A swerve may come too late, so it must also be able to stop on the arc that it is on.
    const Drive& drive = *driver.drive;
    if (now.speed > slow) {
        const float grip_allows = now.acceleration / square(now.speed);
        const float curvature = curvature_of(drive.geometry, drive.state.body.steering);
        const Arc present =
            try_arc(now, std::clamp(curvature, -grip_allows, grip_allows), sight(now));
        if (!present.clear) {
            speed =
                std::min(speed, std::sqrt(square(slow) + 1.5F * now.acceleration * present.free));
        }
    }
    // In a tight place, let the steering arrive first.
    const float lag = inner_angle_for(drive.geometry, arc.curvature) - drive.state.body.steering;
    if (std::abs(lag) > 0.3F && std::abs(now.speed) < slow) speed = std::min(speed, crawl_m_s / 2);
    return reversing ? -speed : speed;
}

void work_controls(Driver& driver, float seconds) {
    DriverState& state = driver.state;
    const Drive& drive = *driver.drive;
    const BodyState& body = drive.state.body;
    const float way = state.target_speed < 0 ? -1.0F : 1.0F;
    const float error = (state.target_speed - body.speed) * way;
    state.pedal_trim = saturate(state.pedal_trim + trim_per_m * seconds *
                                                       (error > 1.5F ? 0
                                                        : error < 0  ? 3 * error
                                                                     : error));
    const float pedal = pedal_per_m_s * error + state.pedal_trim;
    const bool wrong_way = body.speed * way < -0.5F;
    const float angle = inner_angle_for(drive.geometry, state.curvature);
    driver.controls = {.throttle = wrong_way ? 0 : saturate(pedal),
                       .brake = wrong_way ? 1 : saturate(-2 * pedal),
                       .steering = std::clamp(-angle / available_lock(drive, body), -1.0F, 1.0F),
                       .gear = way < 0 ? -1 : 1};
    if (drive.settings.automatic == 0 && way > 0) {
        driver.controls.gear = best_gear(drive, drive.state);
    }
}

}  // namespace

void update(Driver& driver, const Pose& pose, std::span<const wreck_probe> probes, float seconds) {
    DriverState& state = driver.state;
    const wreck_driver_settings& settings = driver.settings;
    const Drive& drive = *driver.drive;
    const Stance stance = stance_of(driver, pose);
    observe(driver, pose, probes, seconds);
    ++state.ticks;
    advance(driver, stance.center);
    const Waypoint* next = upcoming(driver);
    if (next == nullptr) {
        state.activity = WRECK_DRIVER_PARKED;
        driver.controls = {.brake = 1};
        state.target_speed = state.still_seconds = 0;
        return;
    }
    if (state.activity == WRECK_DRIVER_PARKED) {
        state.activity = WRECK_DRIVER_REVERSING;
        change_direction(state, 0);
    }

    const Surroundings around = look_around(driver, stance);
    BodyState standing = drive.state.body;
    standing.speed = 0;
    Situation now{settings,
                  around,
                  drive.state.body.speed,
                  settings.grip_used * gravity_m_s2 * std::max(drive.state.body.grip, 0.05F),
                  curvature_of(drive.geometry, available_lock(drive, standing)),
                  stance.to_local(next->position),
                  next->radius};
    const float look_ahead =
        settings.look_ahead + settings.look_ahead_seconds * std::abs(now.speed);
    now.aim = stance.to_local(pursuit_point(driver, stance.center, look_ahead));
    now.speed_limit = route_speed(driver, stance.center, now.acceleration);
    go_round(now, state, stance, look_ahead);
    const Vec3 to_aim = now.aim - around.box.center();
    now.bearing = exact::atan2(to_aim.x, to_aim.z);

    const float way = state.activity == WRECK_DRIVER_REVERSING ? -1.0F : 1.0F;
    state.run = std::min(state.run + std::max(0.0F, now.speed * way) * seconds, max_length_m);
    check_stuck(driver, stance, around.box, seconds);
    const Arc arc = manoeuvre(now, state);
    state.aim = stance.to_path(now.aim);
    // Asking the tyres for more than they have would leave nothing for the brakes.
    const float most = 1.5F * now.acceleration / std::max(square(now.speed), 0.01F);
    state.curvature = std::clamp(arc.curvature, -most, most);
    state.target_speed = speed_for(now, driver, arc);
    work_controls(driver, seconds);
}

}  // namespace wreck::drive
