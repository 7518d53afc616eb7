// A wreck_drive, and its navigation driver, on a rigid body.
#pragma once

#include <wreck/driver.h>

#include "vehicle.hpp"

namespace example {

struct DriveDesign {
    wreck_drive_settings settings{};
    std::vector<wreck_drive_wheel> wheels;
};

// The default motor, brakes and springs, scaled to a damage model's mass and wheels. A model with
// no wheels of its own gets four that are not drawn.
DriveDesign design_for(const Vehicle& vehicle);

class Drive {
public:
    Drive(World& world, Body& chassis, const DriveDesign& design);

    // Call it before each World::step.
    void step(const wreck_drive_controls& controls, float seconds);
    // Call it after `step`: the drive feels the damage, and the tyres throw up mud.
    void sync(const Vehicle& vehicle);

    // Answers one wheel cast. `step` calls it through wreck.
    uint32_t cast(const wreck_wheel_cast& cast, wreck_ground_hit* hits, uint32_t capacity,
                  size_t stride) const;
    wreck_chassis describe_chassis() const;

    wreck_drive* handle() const { return drive_.get(); }
    wreck_drive_status status() const {
        return get<wreck_drive_status>(wreck_drive_get_status, handle());
    }
    wreck_drive_wheel_status wheel(uint32_t index) const {
        return get<wreck_drive_wheel_status>(wreck_drive_get_wheel, handle(), index);
    }

    World& world;
    Body& chassis;
    uint32_t casts = WRECK_CAST_CYLINDERS;
    // Optional: the surface at a world position, for a terrain that has several.
    std::function<uint32_t(const Body&, Vec3)> surface_at;
    Filter is_ground;  // optional: false for bodies that wheels should pass through

private:
    Handle<wreck_drive> drive_;
};

// The driver's defaults, with the damage model's outline.
wreck_driver_settings driver_settings_for(const Drive& drive, const Vehicle& vehicle);

class Driver {
public:
    explicit Driver(const Drive& drive, const wreck_driver_settings* settings = nullptr);

    void set_path(std::span<const wreck_waypoint> waypoints, uint32_t ending = WRECK_PATH_STOP);
    // Casts the probes, and returns the controls for Drive::step.
    wreck_drive_controls update(float seconds);

    wreck_driver* handle() const { return driver_.get(); }
    wreck_driver_status status() const {
        return get<wreck_driver_status>(wreck_driver_get_status, handle());
    }

    Filter avoids;  // optional: false for bodies that it may drive into

private:
    const Drive& drive_;
    Handle<wreck_driver> driver_;
};

}  // namespace example
