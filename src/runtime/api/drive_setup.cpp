// Making, tuning and saving a wreck_drive.
#include <wreck/drive.h>

#include "runtime/api/drive_limits.hpp"
#include "runtime/api/saved.hpp"
#include "runtime/drive/drive.hpp"
#include "runtime/drive/surfaces.hpp"

using namespace wreck;
using namespace wreck::api;
using namespace wreck::drive;

namespace {

wreck_drive_settings default_settings(const wreck_space& space) {
    return {.space = space,
            .mass = 1500,
            .curve_count = 5,
            .curve_rpm = {850, 2000, 3800, 5200, 6200},
            .curve_torque = {190, 245, 280, 260, 205},
            .engine_braking = 50,
            .nitro_boost = 0.6F,
            .gear_count = 5,
            .gear_ratios = {3.7F, 2.2F, 1.45F, 1.05F, 0.8F},
            .reverse_ratio = 3.7F,
            .final_ratio = 4.1F,
            .automatic = 1,
            .shift_down_rpm = 2400,
            .shift_up_rpm = 5200,
            .shift_seconds = 0.2F,
            .steering_lock = 0.62F,
            .steering_rate = 2.5F,
            .steering_limit = 1.2F,
            .anti_lock = 1,
            .handbrake_grip = 0.6F,
            .drag_area = 0.9F * square(space.units_per_metre),
            .max_slope = 1.22F,
            .push_lean = 0.15F};
}

wreck_drive_wheel default_wheel(float unit) {
    return {.radius = 0.35F * unit,
            .width = 0.24F * unit,
            .bump_travel = 0.16F * unit,
            .droop_travel = 0.14F * unit,
            .frequency = 1.4F,
            .damping = 0.45F,
            .anti_roll = 0.4F,
            .max_force = 10,
            .mass = 25,
            .friction = 1,
            .cornering_stiffness = 12,
            .brake_torque = 2500,
            .driven = 1};
}

wreck_result read_wheel(const Space& space, const wreck_drive_wheel* host, size_t stride,
                        wreck_drive_wheel& wheel) {
    wheel = default_wheel(space.unit);
    if (host->size > stride) return WRECK_ERROR_STRUCT_SIZE;
    WRECK_TRY(read_settings(host, wheel));
    wheel.center = to_c(space.vector_in(wheel.center));
    for (float* size : {&wheel.radius, &wheel.width, &wheel.bump_travel, &wheel.droop_travel}) {
        *size /= space.unit;
    }
    return check(wheel);
}

constexpr Magic saved_magic{'W', 'R', 'E', 'C', 'K', 'D', 'R', 'V'};

uint64_t fit_of(const Drive& drive) { return drive.wheel_count | drive.settings.gear_count << 8; }

std::array<SavedChunk, 3> chunks_of(State& state, uint32_t wheel_count) {
    return {{{"CTRL", 28, &state.controls},
             {"BODY", 36, &state.body},
             {"WHEL", 68, state.wheels.data(), wheel_count}}};
}

}  // namespace

wreck_result wreck_drive_settings_defaults(const wreck_space* space, wreck_drive_settings* settings,
                                           size_t size) {
    if (space == nullptr) space = &gltf_space;
    WRECK_TRY(require(is_valid(*space)));
    return write_defaults(default_settings(*space), settings, size);
}

wreck_result wreck_drive_wheel_defaults(const wreck_space* space, wreck_drive_wheel* wheel,
                                        size_t size) {
    if (space == nullptr) space = &gltf_space;
    WRECK_TRY(require(is_valid(*space)));
    return write_defaults(default_wheel(space->units_per_metre), wheel, size);
}

wreck_result wreck_drive_create(const wreck_drive_settings* settings,
                                const wreck_drive_wheel* wheels, size_t count, size_t stride,
                                wreck_drive** drive) {
    WRECK_TRY(check_pointers(settings, wheels, drive));
    WRECK_TRY(check_size<wreck_drive_wheel>(stride));
    Drive made;
    made.settings = default_settings(gltf_space);
    WRECK_TRY(read_settings(settings, made.settings));
    WRECK_TRY(require(is_valid(made.settings.space) && count >= 2 && count <= max_wheels));
    made.space = Space(made.settings.space);
    made.settings.center_of_mass = to_c(made.space.vector_in(made.settings.center_of_mass));
    made.settings.drag_area /= square(made.space.unit);
    WRECK_TRY(check(made.settings));
    made.wheel_count = static_cast<uint32_t>(count);
    for (size_t i = 0; i < count; ++i) {
        WRECK_TRY(
            read_wheel(made.space, element(wheels, i, stride), stride, made.wheels[i].settings));
    }
    WRECK_TRY(require(set_up(made)));

    made.block = allocate(made.settings.allocator, sizeof(Drive));
    if (made.block.data == nullptr) return WRECK_ERROR_OUT_OF_MEMORY;
    *drive = new (made.block.data) Drive(made);
    return WRECK_OK;
}

void wreck_drive_destroy(wreck_drive* drive) {
    if (drive != nullptr) release(drive->block);
}

wreck_result wreck_drive_set_surface(wreck_drive* drive, uint32_t surface,
                                     const wreck_drive_surface* properties, size_t size) {
    WRECK_TRY(check_pointers(drive));
    wreck_drive_surface s{};
    WRECK_TRY(read_struct(properties, size, s));
    WRECK_TRY(check_limits({{s.friction, 0, 10}, {s.rolling_resistance, 0, 1}, {s.drag, 0, 10}}));
    return set_surface(drive->surfaces, surface, s);
}

wreck_result wreck_drive_get_surface(const wreck_drive* drive, uint32_t surface,
                                     wreck_drive_surface* properties, size_t size) {
    WRECK_TRY(check_pointers(drive));
    return write_struct(find_surface(drive->surfaces, surface), properties, size);
}

wreck_result wreck_drive_set_driveline(wreck_drive* drive, const wreck_driveline* driveline,
                                       size_t size) {
    WRECK_TRY(check_pointers(drive));
    wreck_driveline line{};
    WRECK_TRY(read_struct(driveline, size, line));
    WRECK_TRY(check(line, drive->wheel_count));
    drive->state.body.driveline = line;
    return WRECK_OK;
}

wreck_result wreck_drive_get_driveline(const wreck_drive* drive, wreck_driveline* driveline,
                                       size_t size) {
    WRECK_TRY(check_pointers(drive));
    return write_struct(drive->state.body.driveline, driveline, size);
}

wreck_result wreck_drive_save(const wreck_drive* drive, void* bytes, size_t capacity,
                              size_t* byte_count) {
    WRECK_TRY(check_pointers(drive));
    State state = drive->state;
    return write_saved(saved_magic, fit_of(*drive), chunks_of(state, drive->wheel_count), bytes,
                       capacity, byte_count);
}

wreck_result wreck_drive_restore(wreck_drive* drive, const void* bytes, size_t byte_count) {
    WRECK_TRY(check_pointers(drive));
    State state;
    WRECK_TRY(read_saved(saved_magic, fit_of(*drive), chunks_of(state, drive->wheel_count), bytes,
                         byte_count));
    if (check(state, *drive) != WRECK_OK) return WRECK_ERROR_CORRUPT;
    drive->state = state;
    drive->report = {};
    return WRECK_OK;
}
