// The least physics engine that can host a drive: one rigid body on a level plane, in any space.
#pragma once

#include <wreck/driver.h>

#include <memory>
#include <vector>

#include "runtime/base/space.hpp"
#include "support/catch.hpp"

namespace host {

using namespace wreck;

constexpr float tick = 1.0F / 60;

// Straight from the meaning of wreck_space, so as not to share the library's conversion.
inline Vec3 axis_of(uint32_t named) {
    Vec3 axis;
    axis[named / 2] = named % 2 == 0 ? 1 : -1;
    return axis;
}

struct Design {
    explicit Design(uint32_t preset = WRECK_SPACE_GLTF) {
        wreck_space space;
        REQUIRE(wreck_space_preset(preset, &space) == WRECK_OK);
        REQUIRE(wreck_drive_settings_defaults(&space, &settings, sizeof settings) == WRECK_OK);
        settings.center_of_mass = to_c(at(0, 0.55F, 0.15F));
        for (size_t i = 0; i < 4; ++i) {
            REQUIRE(wreck_drive_wheel_defaults(&space, &wheels[i], sizeof wheels[i]) == WRECK_OK);
            wheels[i].center = to_c(at(i % 2 == 0 ? 0.8F : -0.8F, 0.35F, i < 2 ? 1.35F : -1.35F));
            wheels[i].steered = i < 2 ? 1 : 0;
            wheels[i].handbrake_torque = i < 2 ? 0 : 3000;
            wheels[i].cornering_stiffness = i < 2 ? 12 : 15;
        }
    }
    // From metres left, up and forward.
    Vec3 at(float left, float up, float forward) const {
        const wreck_space& s = settings.space;
        return (axis_of(s.left) * left + axis_of(s.up) * up + axis_of(s.forward) * forward) *
               s.units_per_metre;
    }
    Vec3 in_metres(Vec3 v) const {
        const wreck_space& s = settings.space;
        return Vec3{dot(v, axis_of(s.left)), dot(v, axis_of(s.up)), dot(v, axis_of(s.forward))} /
               s.units_per_metre;
    }
    wreck_result create(wreck_drive** drive) const {
        return wreck_drive_create(&settings, wheels.data(), wheels.size(), sizeof wheels[0], drive);
    }

    wreck_drive_settings settings{};
    std::array<wreck_drive_wheel, 4> wheels{};
};

struct Motion {
    Pose pose;
    Vec3 velocity, spin;  // along the vehicle's axes
    bool operator==(const Motion&) const = default;
};

struct Car {
    explicit Car(const Design& chosen = Design()) : design(chosen) {
        wreck_drive* made = nullptr;
        REQUIRE(design.create(&made) == WRECK_OK);
        drive.reset(made);
    }

    Vec3 up() const {
        return rotate(inverse(motion.pose.rotation), axis_of(design.settings.space.up));
    }
    Vec3 moments() const {
        return abs(design.at(2400, 2600, 600)) * design.settings.space.units_per_metre;
    }
    wreck_chassis chassis() const {
        const Vec3 i = moments();
        return {sizeof(wreck_chassis),
                design.settings.mass,
                design.settings.center_of_mass,
                {i.x, 0, 0, 0, i.y, 0, 0, 0, i.z},
                to_c(motion.velocity),
                to_c(motion.spin),
                to_c(rotate(inverse(motion.pose.rotation),
                            design.at(0, -9.81F * std::cos(slope), -9.81F * std::sin(slope))))};
    }
    static uint32_t cast(void* context, const wreck_wheel_cast* cast, wreck_ground_hit* hits,
                         uint32_t /*capacity*/, size_t /*stride*/) {
        const Car& car = *static_cast<const Car*>(context);
        const Vec3 start = from_c(cast->start);
        const float height = dot(car.motion.pose * start, axis_of(car.design.settings.space.up));
        const float descent = -dot(from_c(cast->direction), car.up());
        if (descent <= 0 || height - cast->radius > cast->distance * descent) return 0;
        const bool has_ice = (car.on_ice >> cast->wheel & 1) != 0;
        hits[0] = {7, to_c(start + from_c(cast->direction) * (height / descent)), to_c(car.up()),
                   to_c(rotate(inverse(car.motion.pose.rotation), car.deck)),
                   has_ice ? uint32_t{WRECK_SURFACE_ICE} : car.surface};
        return 1;
    }
    wreck_ground ground() { return {sizeof(wreck_ground), casts, cast, this}; }

    void advance(const wreck_drive_controls& controls) {
        const wreck_chassis body = chassis();
        const wreck_ground floor = ground();
        if (wreck_drive_set_controls(drive.get(), &controls, sizeof controls) != WRECK_OK ||
            wreck_drive_step(drive.get(), &body, &floor, tick) != WRECK_OK) {
            FAIL("the step was refused");
        }
        const wreck_drive_status out = status();
        motion.velocity += (from_c(out.force) / body.mass + from_c(body.gravity)) * tick;
        for (size_t i = 0; i < 3; ++i)
            motion.spin[i] += from_c(out.torque)[i] / moments()[i] * tick;
        const Vec3 half = motion.spin * (tick / 2);
        const Quat turn = normalize(Quat{half.x, half.y, half.z, 1});
        motion.pose = motion.pose * Pose{motion.velocity * tick, {}} *
                      turn_about(from_c(body.center_of_mass), turn);
        motion.pose.rotation = normalize(motion.pose.rotation);
        motion.velocity = rotate(inverse(turn), motion.velocity);
    }
    void run(const wreck_drive_controls& controls, float seconds) {
        for (long i = std::lround(seconds / tick); i > 0; --i) advance(controls);
    }

    wreck_drive_status status() const {
        wreck_drive_status out{};
        wreck_drive_get_status(drive.get(), &out, sizeof out);
        return out;
    }
    wreck_drive_wheel_status wheel(uint32_t index) const {
        wreck_drive_wheel_status out{};
        wreck_drive_get_wheel(drive.get(), index, &out, sizeof out);
        return out;
    }
    std::vector<std::byte> saved() const {
        size_t size = 0;
        REQUIRE(wreck_drive_save(drive.get(), nullptr, 0, &size) == WRECK_OK);
        std::vector<std::byte> bytes(size);
        REQUIRE(wreck_drive_save(drive.get(), bytes.data(), size, &size) == WRECK_OK);
        return bytes;
    }
    Vec3 position() const { return design.in_metres(motion.pose.position); }

    Design design;
    std::unique_ptr<wreck_drive, void (*)(wreck_drive*)> drive{nullptr, wreck_drive_destroy};
    Motion motion;
    uint32_t surface = WRECK_SURFACE_TARMAC;
    uint32_t on_ice = 0;  // a bit for each wheel
    float slope = 0;      // rad, uphill ahead
    Vec3 deck;            // the ground's velocity
    uint32_t casts = WRECK_CAST_CYLINDERS;
};

}  // namespace host
