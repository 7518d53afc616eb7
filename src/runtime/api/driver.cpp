#include "runtime/drive/driver.hpp"

#include <wreck/driver.h>

#include "runtime/api/drive_limits.hpp"
#include "runtime/api/saved.hpp"
#include "runtime/drive/obstacles.hpp"

using namespace wreck;
using namespace wreck::api;
using namespace wreck::drive;

namespace {

constexpr float max_coordinate_m = 100'000;
constexpr float max_cruise_m_s = 200;
constexpr float max_probe_m = 1000;
constexpr size_t max_probes = 64;

std::array<float*, 7> lengths_of(wreck_driver_settings& s) {
    return {&s.cruise_speed, &s.slow_speed,   &s.look_ahead, &s.waypoint_radius,
            &s.probe_length, &s.probe_height, &s.clearance};
}

// In the host's space.
wreck_driver_settings default_settings(const Drive& drive) {
    Bounds box;
    for (size_t i = 0; i < drive.wheel_count; ++i) {
        const wreck_drive_wheel& wheel = drive.wheels[i].settings;
        const Vec3 reach{wheel.width / 2, wheel.radius, 2.5F * wheel.radius};
        box.add(from_c(wheel.center) - reach);
        box.add(from_c(wheel.center) + reach);
    }
    wreck_driver_settings s{.size = sizeof s,
                            .max_waypoints = 256,
                            .cruise_speed = 14,
                            .slow_speed = 3,
                            .grip_used = 0.45F,
                            .look_ahead = 4,
                            .look_ahead_seconds = 0.5F,
                            .waypoint_radius = 3,
                            .probe_length = 18,
                            .probe_height = box.high.y,
                            .clearance = 0.3F,
                            .obstacle_slope = 0.8F,
                            .stuck_seconds = 1.5F,
                            .memory_seconds = 25};
    drive.space.bounds_out(box, s.bounds_min, s.bounds_max);
    for (float* length : lengths_of(s)) *length *= drive.space.unit;
    return s;
}

wreck_result read_driver_settings(const Drive& drive, const wreck_driver_settings* host,
                                  wreck_driver_settings& s) {
    s = default_settings(drive);
    WRECK_TRY(read_settings(host, s));
    const Vec3 a = drive.space.vector_in(s.bounds_min);
    const Vec3 b = drive.space.vector_in(s.bounds_max);
    WRECK_TRY(check_range(a, max_length_m));
    WRECK_TRY(check_range(b, max_length_m));
    s.bounds_min = to_c(min(a, b));
    s.bounds_max = to_c(max(a, b));
    for (float* length : lengths_of(s)) *length /= drive.space.unit;
    WRECK_TRY(require(s.max_waypoints <= 65536 && a.x != b.x && a.z != b.z));
    if (!is_valid(s.allocator)) return WRECK_ERROR_NULL_POINTER;
    if (s.allocator.allocate == nullptr) s.allocator = drive.block.allocator;
    return check_limits({{s.cruise_speed, 0.01F, max_cruise_m_s},
                         {s.slow_speed, 0.01F, max_cruise_m_s},
                         {s.grip_used, 0.05F, 1},
                         {s.look_ahead, 0.5F, max_probe_m},
                         {s.look_ahead_seconds, 0, 10},
                         {s.waypoint_radius, 0.01F, max_probe_m},
                         {s.probe_length, 0, max_probe_m / 2},
                         {s.probe_height, -max_length_m, max_length_m},
                         {s.clearance, 0, max_length_m},
                         {s.obstacle_slope, 0, 1.5F},
                         {s.stuck_seconds, 0.1F, 100},
                         {s.memory_seconds, 0.1F, 1000}});
}

wreck_result read_waypoint(const Driver& driver, const wreck_waypoint* host, size_t stride,
                           Waypoint& waypoint) {
    wreck_waypoint given{};
    WRECK_TRY(read_struct(host, stride, given));
    const Space& space = driver.drive->space;
    waypoint = {space.vector_in(given.position), given.radius / space.unit,
                given.speed / space.unit};
    WRECK_TRY(check_range(waypoint.position, max_coordinate_m));
    WRECK_TRY(
        check_limits({{waypoint.radius, 0, max_probe_m}, {waypoint.speed, 0, max_cruise_m_s}}));
    waypoint.position.y = 0;
    if (waypoint.radius == 0) waypoint.radius = driver.settings.waypoint_radius;
    if (waypoint.speed == 0) waypoint.speed = driver.settings.cruise_speed;
    return WRECK_OK;
}

wreck_result read_probe(const Space& space, const wreck_probe* host, size_t stride,
                        wreck_probe& probe) {
    WRECK_TRY(read_struct(host, stride, probe));
    const Vec3 start = space.vector_in(probe.start);
    Vec3 direction = space.direction_in(probe.direction);
    Vec3 normal = probe.hit != 0 ? space.direction_in(probe.normal) : up_axis;
    WRECK_TRY(check_range(start, max_length_m));
    WRECK_TRY(check_direction(direction));
    WRECK_TRY(check_direction(normal));
    probe = {to_c(start),
             to_c(direction),
             probe.length / space.unit,
             probe.hit,
             probe.hit != 0 ? probe.distance / space.unit : 0,
             to_c(normal)};
    return check_limits({{probe.length, 0, max_probe_m}, {probe.distance, 0, max_probe_m}});
}

wreck_result check_state(const DriverState& s) {
    constexpr float far_m = 10 * max_coordinate_m;
    WRECK_TRY(
        require(s.activity <= WRECK_DRIVER_REVERSING && s.detour_side >= -1 && s.detour_side <= 1));
    for (const Vec3 point : {s.leg_start, s.aim, s.still_at}) WRECK_TRY(check_range(point, far_m));
    for (const Obstacle& o : s.obstacles) {
        WRECK_TRY(check_limits(
            {{o.at.x, -far_m, far_m}, {o.at.y, -far_m, far_m}, {o.lifetime, 0, 1000}}));
    }
    return check_limits({{s.curvature, -far_m, far_m},
                         {s.target_speed, -max_cruise_m_s, max_cruise_m_s},
                         {s.pedal_trim, 0, 1},
                         {s.run, 0, max_length_m},
                         {s.least_run, 0, far_m},
                         {s.escape_lock, -1, 1},
                         {s.still_seconds, 0, 1000}});
}

constexpr Magic saved_magic{'W', 'R', 'E', 'C', 'K', 'N', 'A', 'V'};

struct Saved {
    wreck_drive_controls controls{};
    DriverState state;

    std::array<SavedChunk, 2> chunks() {
        return {{{"CTRL", 28, &controls}, {"MIND", 4188, &state}}};
    }
};

}  // namespace

wreck_result wreck_driver_settings_defaults(const wreck_drive* drive,
                                            wreck_driver_settings* settings, size_t size) {
    WRECK_TRY(check_pointers(drive));
    return write_defaults(default_settings(*drive), settings, size);
}

wreck_result wreck_driver_create(const wreck_drive* drive, const wreck_driver_settings* settings,
                                 wreck_driver** driver) {
    WRECK_TRY(check_pointers(drive, driver));
    wreck_driver_settings chosen{};
    WRECK_TRY(read_driver_settings(*drive, settings, chosen));
    if (drive->geometry.wheelbase == 0 || drive->settings.steering_lock < 0.01F) {
        return WRECK_ERROR_NOT_AVAILABLE;
    }
    Arena sizing;
    sizing.take<Driver>(1);
    sizing.take<Waypoint>(chosen.max_waypoints);
    const Block block = allocate(chosen.allocator, sizing.used);
    if (block.data == nullptr) return WRECK_ERROR_OUT_OF_MEMORY;
    Arena arena{block.data};
    Driver& made = arena.take<Driver>(1)[0];
    made = {block, drive, chosen, arena.take<Waypoint>(chosen.max_waypoints)};
    *driver = &made;
    return WRECK_OK;
}

void wreck_driver_destroy(wreck_driver* driver) {
    if (driver != nullptr) release(driver->block);
}

wreck_result wreck_driver_set_path(wreck_driver* driver, const wreck_waypoint* waypoints,
                                   size_t count, size_t stride, uint32_t ending) {
    WRECK_TRY(check_pointers(driver));
    WRECK_TRY(require(ending <= WRECK_PATH_THROUGH));
    if (count > driver->waypoints.size()) return WRECK_ERROR_FULL;
    if (count > 0) WRECK_TRY(check_pointers(waypoints));
    for (size_t i = 0; i < count; ++i) {
        Waypoint checked;
        WRECK_TRY(read_waypoint(*driver, element(waypoints, i, stride), stride, checked));
    }
    for (size_t i = 0; i < count; ++i) {
        read_waypoint(*driver, element(waypoints, i, stride), stride, driver->waypoints[i]);
    }
    driver->waypoint_count = static_cast<uint32_t>(count);
    driver->ending = ending;
    driver->state.reached = driver->state.on_leg = 0;
    return WRECK_OK;
}

wreck_result wreck_driver_read_probes(const wreck_driver* driver, wreck_probe* probes,
                                      size_t capacity, size_t stride) {
    WRECK_TRY(check_pointers(driver, probes));
    if (capacity < WRECK_DRIVER_PROBES) return WRECK_ERROR_BUFFER_TOO_SMALL;
    const Space& space = driver->drive->space;
    for (uint32_t i = 0; i < WRECK_DRIVER_PROBES; ++i) {
        const wreck_probe ours = make_probe(*driver, i);
        const wreck_probe probe{space.vector_out(from_c(ours.start)),
                                space.direction_out(from_c(ours.direction)),
                                ours.length * space.unit};
        WRECK_TRY(write_struct(probe, element(probes, i, stride), stride));
    }
    return WRECK_OK;
}

wreck_result wreck_driver_update(wreck_driver* driver, const wreck_transform* pose,
                                 const wreck_probe* probes, size_t count, size_t stride,
                                 float seconds) {
    WRECK_TRY(check_pointers(driver, pose));
    WRECK_TRY(check_range(seconds, 1e-4F, 1));
    WRECK_TRY(require(count <= max_probes));
    if (count > 0) WRECK_TRY(check_pointers(probes));
    const Space& space = driver->drive->space;
    Pose place = space.pose_in(*pose);
    const Quat q = place.rotation;
    WRECK_TRY(check_range(place.position, max_coordinate_m));
    WRECK_TRY(check_range(square(q.x) + square(q.y) + square(q.z) + square(q.w), 0.9F, 1.1F));
    place.rotation = normalize(q);
    std::array<wreck_probe, max_probes> found{};
    for (size_t i = 0; i < count; ++i) {
        WRECK_TRY(read_probe(space, element(probes, i, stride), stride, found[i]));
    }
    update(*driver, place, {found.data(), count}, seconds);
    return WRECK_OK;
}

wreck_result wreck_driver_get_controls(const wreck_driver* driver, wreck_drive_controls* controls,
                                       size_t size) {
    WRECK_TRY(check_pointers(driver));
    return write_struct(driver->controls, controls, size);
}

wreck_result wreck_driver_get_status(const wreck_driver* driver, wreck_driver_status* status,
                                     size_t size) {
    WRECK_TRY(check_pointers(driver));
    const DriverState& state = driver->state;
    const Space& space = driver->drive->space;
    return write_struct(
        wreck_driver_status{state.activity, state.reached, state.times_stuck,
                            state.target_speed * space.unit, space.vector_out(state.aim)},
        status, size);
}

wreck_result wreck_driver_save(const wreck_driver* driver, void* bytes, size_t capacity,
                               size_t* byte_count) {
    WRECK_TRY(check_pointers(driver));
    Saved saved{driver->controls, driver->state};
    return write_saved(saved_magic, driver->waypoint_count, saved.chunks(), bytes, capacity,
                       byte_count);
}

wreck_result wreck_driver_restore(wreck_driver* driver, const void* bytes, size_t byte_count) {
    WRECK_TRY(check_pointers(driver));
    Saved saved;
    WRECK_TRY(read_saved(saved_magic, driver->waypoint_count, saved.chunks(), bytes, byte_count));
    if (check(saved.controls, driver->drive->settings.gear_count) != WRECK_OK ||
        check_state(saved.state) != WRECK_OK) {
        return WRECK_ERROR_CORRUPT;
    }
    driver->controls = saved.controls;
    driver->state = saved.state;
    return WRECK_OK;
}
