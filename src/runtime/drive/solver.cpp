#include "runtime/drive/solver.hpp"

#include <utility>

namespace wreck::drive {
namespace {

constexpr int max_sweeps = 12;
constexpr int max_newton_steps = 4;
constexpr float settled_share = 2e-4F;  // of the total load, changed in one sweep
constexpr float least_grip_n = 1e-6F;
constexpr float settled_rad_s = 1e-3F;
constexpr int max_root_steps = 16;

struct Motion {
    Vec3 linear, angular;
};

// One direction at one point of the chassis.
struct Row {
    Vec3 direction, lever;
    Motion response;     // to one newton for the whole step
    float mobility = 0;  // m/s along the row for that newton
    float ground_speed = 0;
};

struct Rows {
    Row push, along, across;
};

Row make_row(const Chassis& chassis, const Patch& patch, Vec3 direction, float seconds) {
    Row row{direction, cross(patch.point - chassis.center_of_mass, direction)};
    row.response = {direction * (seconds / chassis.mass),
                    chassis.inverse_inertia * row.lever * seconds};
    row.mobility = seconds / chassis.mass + std::max(0.0F, dot(row.lever, row.response.angular));
    row.ground_speed = dot(patch.ground_velocity, direction);
    return row;
}

void apply(Motion& motion, const Row& row, float force) {
    motion.linear += row.response.linear * force;
    motion.angular += row.response.angular * force;
}

// The speed over the ground that the row would have without the force it already carries.
float free_speed(const Motion& motion, const Row& row, float force) {
    return dot(motion.linear, row.direction) + dot(motion.angular, row.lever) - row.ground_speed -
           force * row.mobility;
}

float replace(Motion& motion, const Row& row, float& force, float new_force) {
    const float change = new_force - force;
    apply(motion, row, change);
    force = new_force;
    return std::abs(change);
}

float solve_load(const Patch& patch, const Row& row, float speed) {
    const float compressing = patch.ground_rise - speed;
    const float sprung =
        (patch.spring_force + patch.damper * compressing) / (1 + patch.damper * row.mobility);
    const float stopped = (compressing - patch.stop_speed) / row.mobility;
    return std::clamp(std::max(sprung, stopped), 0.0F, patch.max_load);
}

// A force of -slip / softness, and the total softness that it was divided by.
struct Pull {
    float force = 0, softness = 0;
};

// If the axle can hold its target, the tread's speed is known. If not, its torque is.
Pull pull_along(const Axle& axle, float speed, float softness, float seconds) {
    const float held = (axle.target_spin * axle.radius - speed) / softness;
    const float needed =
        axle.inertia * (axle.target_spin - axle.spin) / seconds + held * axle.radius;
    const float torque = std::clamp(needed, axle.least_torque, axle.most_torque);
    if (torque == needed) return {held, softness};
    const float free_spin = axle.spin + torque * seconds / axle.inertia;
    softness += square(axle.radius) * seconds / axle.inertia;
    return {(free_spin * axle.radius - speed) / softness, softness};
}

// While it grips, the tyre's force is stiffness * load * slip / forward speed, both along and
// across. Past the limit the two shrink together, so that the force still opposes the slip and does
// not depend on the length of the step. Newton's method on 1 / |force| finds by how much.
Vec2 solve_traction(Patch& patch, const Rows& rows, Vec2 speed, float seconds) {
    const float limit = patch.friction * patch.load;
    patch.sliding = limit < least_grip_n;
    if (patch.sliding) return {};
    float softness = patch.slip_at_unit_force / patch.load;
    for (int i = 0;; ++i) {
        const Pull x = pull_along(patch.axle, speed.x, rows.along.mobility + softness, seconds);
        const float y_softness = rows.across.mobility + softness;
        const float y = -speed.y / y_softness;
        const float size = std::sqrt(square(x.force) + square(y));
        if (size <= limit && i == 0) return {x.force, y};
        patch.sliding = true;
        if (size == 0) return {};
        const Vec2 unit{x.force / size, y / size};
        if (size <= limit * 1.01F || i == max_newton_steps) return {unit.x * limit, unit.y * limit};
        softness +=
            (size / limit - 1) / (square(unit.x) / x.softness + square(unit.y) / y_softness);
    }
}

Vec2 free_slip(const Motion& motion, const Patch& patch, const Rows& rows) {
    return {free_speed(motion, rows.along, patch.traction.x) + patch.slip_bias.x,
            free_speed(motion, rows.across, patch.traction.y) + patch.slip_bias.y};
}

void add_torque(Axle& axle, float torque) {
    axle.least_torque += torque;
    axle.most_torque += torque;
    axle.coupled += torque;
}

// The root of a rising function, or the end of the range that is nearest it. It is no steeper than
// `steepest`, so the first step cannot overshoot; steps grow until one does, and then the Illinois
// method closes in.
template <typename Function>
float find_root(Function f, float low, float high, float steepest) {
    float a = 0;
    float at_a = f(a);
    if (std::abs(at_a) < settled_rad_s) return a;
    float b = std::clamp(-at_a / steepest, low, high);
    for (int i = 0; i < max_root_steps && b != a; ++i) {
        float at_b = f(b);
        if (std::abs(at_b) < settled_rad_s) return b;
        if ((at_b > 0) == (at_a > 0)) {
            at_a = at_b;
            a = std::exchange(b, std::clamp(4 * b, low, high));
            continue;
        }
        for (; i < max_root_steps && std::abs(at_b) >= settled_rad_s; ++i) {
            const float c = mix(b, a, at_b / (at_b - at_a));
            const float at_c = f(c);
            const bool crossed = (at_c > 0) != (at_b > 0);
            a = crossed ? b : a;
            at_a = crossed ? at_b : at_a / 2;
            b = c;
            at_b = at_c;
        }
        return b;
    }
    return a;
}

// Each wheel answers the torque with its own tyre, whether that grips or slides. Returns how much
// the forces changed.
float relax(const Motion& motion, Coupling& coupling, std::span<Patch> patches,
            std::span<const Rows> rows, float seconds) {
    const auto error_with = [&](float more) {
        float sum = 0;
        for (size_t i = 0; i < patches.size(); ++i) {
            if (coupling.weights[i] == 0) continue;
            Patch trial = patches[i];
            add_torque(trial.axle, coupling.weights[i] * more);
            const Vec2 traction =
                solve_traction(trial, rows[i], free_slip(motion, trial, rows[i]), seconds);
            sum += coupling.weights[i] * spin_after(trial.axle, traction.x, seconds);
        }
        return sum - coupling.target;
    };
    float steepest = 0;
    for (size_t i = 0; i < patches.size(); ++i)
        steepest += square(coupling.weights[i]) * seconds / patches[i].axle.inertia;
    const float more = find_root(error_with, std::min(0.0F, coupling.least - coupling.torque),
                                 std::max(0.0F, coupling.most - coupling.torque), steepest);
    coupling.torque += more;
    float change = 0;
    for (size_t i = 0; i < patches.size(); ++i) {
        add_torque(patches[i].axle, coupling.weights[i] * more);
        change += std::abs(coupling.weights[i] * more) / patches[i].axle.radius;
    }
    return change;
}

// Returns how much the forces changed.
float relax(Motion& motion, Patch& patch, const Rows& rows, float seconds) {
    const float load = solve_load(patch, rows.push, free_speed(motion, rows.push, patch.load));
    float change = replace(motion, rows.push, patch.load, load);
    const Vec2 traction = solve_traction(patch, rows, free_slip(motion, patch, rows), seconds);
    change += replace(motion, rows.along, patch.traction.x, traction.x);
    return change + replace(motion, rows.across, patch.traction.y, traction.y);
}

}  // namespace

float spin_after(const Axle& axle, float force, float seconds) {
    const auto with = [&](float torque) {
        return axle.spin + (torque - force * axle.radius) * seconds / axle.inertia;
    };
    const float spin =
        std::clamp(axle.target_spin, with(axle.least_torque), with(axle.most_torque));
    return std::clamp(spin, -max_spin_rad_s, max_spin_rad_s);
}

void solve(const Chassis& chassis, std::span<Patch> patches, std::span<Coupling> couplings,
           float seconds) {
    Motion motion{chassis.velocity, chassis.angular_velocity};
    std::array<Rows, max_wheels> rows;
    for (size_t i = 0; i < patches.size(); ++i) {
        const Patch& patch = patches[i];
        rows[i] = {make_row(chassis, patch, patch.push, seconds),
                   make_row(chassis, patch, patch.along, seconds),
                   make_row(chassis, patch, patch.across, seconds)};
        apply(motion, rows[i].push, patch.load);
        apply(motion, rows[i].along, patch.traction.x);
        apply(motion, rows[i].across, patch.traction.y);
    }
    for (int sweep = 0; sweep < max_sweeps; ++sweep) {
        float change = 0;
        float load = 0;
        for (Coupling& coupling : couplings)
            change += relax(motion, coupling, patches, rows, seconds);
        for (size_t i = 0; i < patches.size(); ++i) {
            change += relax(motion, patches[i], rows[i], seconds);
            load += patches[i].load;
        }
        if (change <= settled_share * load) break;
    }
    for (size_t i = 0; i < patches.size(); ++i) {
        Patch& patch = patches[i];
        const float tread = spin_after(patch.axle, patch.traction.x, seconds) * patch.axle.radius;
        patch.slip = {free_speed(motion, rows[i].along, 0) - tread,
                      free_speed(motion, rows[i].across, 0)};
    }
}

}  // namespace wreck::drive
