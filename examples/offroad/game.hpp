// The sample car on raised suspension, on the course. It needs no window.
#pragma once

#include <optional>

#include "glue/bullet_host.hpp"
#include "glue/drive.hpp"
#include "offroad/land.hpp"
#include "render/particles.hpp"

namespace offroad {

constexpr float tyre_scale = 1.2F;  // over the model's own
constexpr float lift_m = 0.2F;      // of the body above the hubs

struct Tally {
    float seconds = 0, metres = 0, top_speed = 0;
    float in_mud = 0, in_water = 0, in_air = 0;  // s
    uint32_t waypoints_reached = 0;
    std::optional<float> lap_seconds;
};

class Game {
public:
    Game(uint64_t seed, bool rays);

    // With no controls, the driver drives.
    void step(const std::optional<wreck_drive_controls>& controls, float seconds);

    // Puts the car back on its wheels, on the nearest part of the track.
    void recover();
    // Bursts the first whole tyre, or tears off the first wheel that is still on.
    void burst_tyre();
    void lose_wheel();
    void repair();

    const Land land;

private:
    Pose start_at(size_t track_point) const;
    void keep_score(float seconds);
    void move_particles(float seconds);

    wreck::host::Asset asset_;
    example::BulletWorld world_;

public:
    example::Vehicle car;
    example::Drive drive;
    wreck::render::Particles particles;
    Tally tally;

private:
    example::Driver driver_;
    bool driver_has_path_ = false;
};

}  // namespace offroad
