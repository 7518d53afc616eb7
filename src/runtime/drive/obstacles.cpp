#include "runtime/drive/obstacles.hpp"

#include "runtime/base/functions.hpp"

namespace wreck::drive {
namespace {

constexpr float seen_through_seconds = 5;  // taken off each time a probe passes through it
constexpr float probe_seconds = 1;
constexpr float point_spacing_m = 0.45F;
constexpr float point_radius_m = 0.1F;
constexpr float arc_step_m = 0.25F;
constexpr float turning_room_m = 0.45F;  // for the swing of the corners
constexpr float alley_lengths = 1.7F;    // a narrower road than this needs too many shunts

// Each corner has three probes, and each probe sweeps a sector: radians outwards from straight on.
constexpr std::array<float, 4> sector_edges{-0.25F, 0.12F, 0.7F, 1.9F};

float probe_range(const Driver& driver) {
    const float speed = std::min(std::abs(driver.drive->state.body.speed), 100.0F);
    return driver.settings.probe_length + probe_seconds * speed;
}

Vec3 position_of(const Obstacle& obstacle) { return {obstacle.at.x, 0, obstacle.at.y}; }

// On the level, and square at the corners.
float gap_to(const Bounds& box, Vec3 p) {
    return std::max({box.low.x - p.x, p.x - box.high.x, box.low.z - p.z, p.z - box.high.z});
}

void see_through(DriverState& state, Vec3 start, Vec3 end) {
    const float reach = distance(start, end) - 2 * point_spacing_m;
    const Vec3 direction = normalize(end - start);
    for (Obstacle& obstacle : state.obstacles) {
        if (obstacle.lifetime == 0 || obstacle.felt != 0) continue;
        const Vec3 offset = position_of(obstacle) - start;
        const float along = dot(offset, direction);
        if (along > 0 && along < reach && std::abs(cross(offset, direction).y) < point_radius_m) {
            obstacle.lifetime = std::max(0.0F, obstacle.lifetime - seen_through_seconds);
        }
    }
}

}  // namespace

wreck_probe make_probe(const Driver& driver, uint32_t index) {
    const wreck_driver_settings& s = driver.settings;
    const bool left = (index & 1U) == 0;
    const bool front = (index & 2U) == 0;
    const uint32_t sector = index / 4;
    // Steps of the golden ratio cover a sector evenly however few ticks there have been.
    const float phase = static_cast<float>((driver.state.ticks * 0x9E3779B9U) >> 8) * 0x1p-24F;
    const float angle = mix(sector_edges[sector], sector_edges[sector + 1], phase);
    const float outwards = exact::sin(angle);
    const float onwards = exact::cos(angle);
    return {{left ? s.bounds_max.x : s.bounds_min.x, s.probe_height,
             front ? s.bounds_max.z : s.bounds_min.z},
            {left ? outwards : -outwards, 0, front ? onwards : -onwards},
            probe_range(driver)};
}

void remember(Driver& driver, Vec3 point, bool felt) {
    DriverState& state = driver.state;
    const float memory_seconds = driver.settings.memory_seconds;
    Obstacle* oldest = state.obstacles.data();
    for (Obstacle& obstacle : state.obstacles) {
        const Vec3 offset = position_of(obstacle) - level(point);
        if (obstacle.lifetime > 0 && dot(offset, offset) < square(point_spacing_m)) {
            obstacle.lifetime = memory_seconds;
            return;
        }
        if (obstacle.lifetime < oldest->lifetime) oldest = &obstacle;
    }
    *oldest = {{point.x, point.z}, memory_seconds, felt ? 1U : 0U};
}

void observe(Driver& driver, const Pose& pose, std::span<const wreck_probe> probes, float seconds) {
    DriverState& state = driver.state;
    for (Obstacle& obstacle : state.obstacles) {
        obstacle.lifetime = std::max(0.0F, obstacle.lifetime - seconds);
    }
    const float gentlest = exact::cos(driver.settings.obstacle_slope);
    for (const wreck_probe& probe : probes) {
        const float reach = probe.hit != 0 ? probe.distance : probe.length;
        const Vec3 end = pose * (from_c(probe.start) + from_c(probe.direction) * reach);
        see_through(state, level(pose * from_c(probe.start)), level(end));
        if (probe.hit != 0 && rotate(pose.rotation, from_c(probe.normal)).y < gentlest) {
            remember(driver, end, false);
        }
    }
}

Surroundings look_around(const Driver& driver, const Stance& stance) {
    const wreck_driver_settings& s = driver.settings;
    const Vec3 origin{0, 0, driver.drive->geometry.pivot_z};
    Surroundings around;
    around.box = {level(from_c(s.bounds_min) - origin), level(from_c(s.bounds_max) - origin)};
    around.range = probe_range(driver);
    around.margin = s.clearance;
    around.passage = around.box.size().x / 2 + s.clearance + turning_room_m;
    for (const Obstacle& obstacle : driver.state.obstacles) {
        if (obstacle.lifetime == 0) continue;
        const Vec3 point = stance.to_local(position_of(obstacle));
        const float gap = gap_to(around.box, point);
        if (gap <= 0) continue;
        around.points[around.count++] = point;
        around.margin = std::min(around.margin, 0.8F * gap);
        around.passage = std::min(around.passage, 0.95F * distance(point, around.box.center()));
    }
    return around;
}

float free_arc(const Surroundings& around, float curvature, float reach) {
    const float limit = std::abs(reach);
    const float body = std::max(length(around.box.low), length(around.box.high));
    const float step = std::max(arc_step_m, limit / 64);
    const float turn = std::copysign(step, reach) * curvature;
    const float sine = exact::sin(turn);
    const float cosine = exact::cos(turn);
    const Vec3 chord =
        Vec3{exact::sin(turn / 2), 0, exact::cos(turn / 2)} * std::copysign(step, reach);
    float free = limit;
    for (size_t i = 0; i < around.count; ++i) {
        Vec3 p = around.points[i];
        if (length(p) > free + body + 2 * around.margin) continue;
        for (float gone = 0; gone < free; gone += step) {
            p -= chord;
            p = {p.x * cosine - p.z * sine, 0, p.x * sine + p.z * cosine};
            if (gap_to(around.box, p) < around.margin) free = gone;
        }
    }
    return free;
}

float free_line(const Surroundings& around, Vec3 from, Vec3 direction, float reach,
                float half_width) {
    for (size_t i = 0; i < around.count; ++i) {
        const Vec3 offset = around.points[i] - from;
        const float along = dot(offset, direction);
        if (along > 0 && along < reach && std::abs(cross(offset, direction).y) < half_width) {
            reach = along;
        }
    }
    return reach;
}

bool is_in_alley(const Surroundings& around) {
    const float narrow = alley_lengths * around.box.size().z;
    const Vec3 center = around.box.center();
    return free_line(around, center, left_axis, narrow, around.passage) +
               free_line(around, center, -left_axis, narrow, around.passage) <
           narrow;
}

}  // namespace wreck::drive
