#include "derby/tactics.hpp"

#include "derby/arena.hpp"

namespace derby {
namespace {

constexpr float run_up_m = 30;
constexpr float good_hit_j = 2000;

float how_far_ahead(const Car& car, Vec3 point) {
    return dot(rotate(car.vehicle.chassis.pose().rotation, forward),
               normalize(point - car.position()));
}

// The driver brakes for bends and walls, as a sane one would. With a clear run, this does not.
std::optional<wreck_drive_controls> charge(const Car& car, Vec3 goal, float top_speed) {
    const State now = car.vehicle.chassis.state();
    const float speed = car.drive.status().speed;
    const float ahead = how_far_ahead(car, goal);
    if (ahead < 0.8F || speed < 2 ||
        car.drive.world.cast_ray(now.center, goal - now.center, car.driver.avoids)) {
        return std::nullopt;
    }
    const float pedal = saturate(top_speed - speed);
    const float to_left = normalize(from_c(now.local_point(goal))).x;
    return wreck_drive_controls{.throttle = pedal,
                                .nitro = ahead > 0.95F ? pedal : 0,
                                .steering = std::clamp(-5 * to_left, -1.0F, 1.0F),
                                .gear = 1};
}

}  // namespace

// One that is ahead and a run-up away, with some luck in it.
void Tactics::choose_rival(const Car& car, const std::deque<Car>& cars) {
    float best = -1e9F;
    for (const Car& other : cars) {
        if (&other == &car) continue;
        const float range = std::min(distance(other.position(), car.position()) / run_up_m, 1.0F);
        const float appeal = how_far_ahead(car, other.position()) + 2 * range + random_.unit() +
                             (other.is_running() ? 1.0F : 0.0F);
        if (appeal <= best) continue;
        best = appeal;
        rival_ = &other;
    }
    patience_ = 7;
}

void Tactics::choose_retreat(const Car& car) {
    rival_ = nullptr;
    patience_ = 4.5F;
    const auto anywhere = [this] {
        return placed_at({}, random_.between(0, 2 * pi)) * (forward * (0.75F * arena_radius));
    };
    retreat_ = std::ranges::max({anywhere(), anywhere(), anywhere()}, {},
                                [&](Vec3 p) { return how_far_ahead(car, p); });
}

wreck_drive_controls Tactics::decide(Car& car, const std::deque<Car>& cars, float speed,
                                     float seconds) {
    if (!car.is_running()) return {};
    const Vec3 here = car.position();
    const bool struck = std::ranges::any_of(car.vehicle.events(), [](const wreck_event& event) {
        return event.type == WRECK_EVENT_IMPACT && event.index == WRECK_SURFACE_PAINT &&
               event.value > good_hit_j;
    });
    patience_ -= seconds;
    if (rival_ == nullptr && (patience_ <= 0 || distance(here, retreat_) < 6)) {
        choose_rival(car, cars);
        if (rival_ == nullptr) choose_retreat(car);
    } else if (rival_ != nullptr && (patience_ <= 0 || struck)) {
        choose_retreat(car);
    }

    Vec3 goal = retreat_;
    if (rival_ != nullptr) {
        const State target = rival_->vehicle.chassis.state();
        const float lead = std::min(distance(here, target.center) / (2 * speed), 0.8F);
        goal = target.center + target.motion.velocity * lead;
    }
    const wreck_waypoint waypoint{to_c(goal), 1, speed};
    car.driver.set_path({&waypoint, 1}, WRECK_PATH_THROUGH);
    const wreck_drive_controls controls = car.driver.update(seconds);
    return rival_ != nullptr ? charge(car, goal, speed).value_or(controls) : controls;
}

}  // namespace derby
