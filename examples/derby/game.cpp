#include "derby/game.hpp"

#include "common/car_view.hpp"

namespace derby {
namespace {

constexpr float counted_impact_j = 1000;
constexpr double separate_impacts_s = 0.25;
constexpr double longest_overturned_s = 5;
constexpr double stalemate_s = 25;
constexpr double lap_of_honour_s = 8;

}  // namespace

Game::Game(const Setup& setup) : world_(make_world(setup.engine)), props(*world_) {
    props.pieces_collide = false;
    build_arena(*world_, props, setup.props);
    const auto count = static_cast<size_t>(setup.car_count);
    for (size_t i = 0; i < count; ++i) {
        Car& car = cars.emplace_back(*world_, setup.car.get(), starting_place(i, count));
        car.drive.surface_at = [](const Body& body, Vec3 point) {
            return body.surface == WRECK_SURFACE_TARMAC ? ground_at(point) : body.surface;
        };
        tactics_.emplace_back(static_cast<uint64_t>(setup.seed) << 16 | i);
    }
    last_impact_.resize(count);
    last_upright_.resize(count);
    tune({setup.exaggeration});
}

void Game::tune(const Tuning& tuning) {
    tuning_ = tuning;
    for (const Car& car : cars) {
        check(wreck_vehicle_set_exaggeration(car.vehicle.handle(), tuning.exaggeration));
        auto tarmac = get<wreck_drive_surface>(wreck_drive_get_surface, car.drive.handle(),
                                               WRECK_SURFACE_TARMAC);
        tarmac.friction = tuning.grip;
        check(wreck_drive_set_surface(car.drive.handle(), WRECK_SURFACE_TARMAC, &tarmac,
                                      sizeof tarmac));
    }
}

void Game::step(std::span<const wreck_drive_controls> given, float seconds) {
    const Stopwatch driving;
    for (size_t i = 0; i < cars.size(); ++i) {
        cars[i].before_step(i < given.size()
                                ? given[i]
                                : tactics_[i].decide(cars[i], cars, tuning_.rival_speed, seconds),
                            seconds);
    }
    drive_us = driving.us();

    world_->step(seconds);
    tally.seconds += seconds;
    tally.props_shattered += static_cast<int>(props.update().size());
    damage_us = 0;
    for (size_t i = 0; i < cars.size(); ++i) {
        const Vehicle& vehicle = cars[i].vehicle;
        cars[i].after_step(seconds);
        damage_us += static_cast<float>(vehicle.time_in_wreck().count() * 1e6);
        keep_score(i);
        if (particles)
            particles->emit(seconds, wreck::host::emitters_of(vehicle.handle()),
                            vehicle.chassis.pose());
    }
    if (particles) particles->advance(seconds);
    marshal();
}

void Game::keep_score(size_t index) {
    const Vehicle& vehicle = cars[index].vehicle;
    for (const wreck_event& event : vehicle.events()) {
        tally.parts_detached += event.type == WRECK_EVENT_DETACHED ? 1 : 0;
        tally.fires += event.type == WRECK_EVENT_IGNITED ? 1 : 0;
        if (event.type != WRECK_EVENT_IMPACT || event.value < counted_impact_j) continue;
        tally.impacts += tally.seconds - last_impact_[index] > separate_impacts_s ? 1 : 0;
        last_impact_[index] = tally.seconds;
    }
}

void Game::recover(Car& car) {
    const Vec3 ahead = heading_of(car.vehicle.chassis.pose());
    const Vec3 inside = inside_walls(multiply(car.position(), {1, 0, 1}), 4);
    car.place(placed_at(inside + up * 1.5F, std::atan2(ahead.x, ahead.z)));
}

// Rights overturned cars, and starts a new round once only one still runs or none can reach
// another.
void Game::marshal() {
    for (size_t i = 0; i < cars.size(); ++i) {
        const bool upright = rotate(cars[i].vehicle.chassis.pose().rotation, up).y > 0.5F;
        const bool overdue = tally.seconds - last_upright_[i] > longest_overturned_s;
        if (overdue || length(cars[i].position()) > 2 * arena_radius) recover(cars[i]);
        if (upright || overdue) last_upright_[i] = tally.seconds;
    }
    const auto running = static_cast<size_t>(std::ranges::count_if(cars, &Car::is_running));
    const bool stalemate =
        tally.seconds - std::max(std::ranges::max(last_impact_), round_start_) > stalemate_s;
    if (cars.size() == 1 || (running > 1 && !stalemate)) last_contest_ = tally.seconds;
    if (tally.seconds - last_contest_ < lap_of_honour_s) return;
    ++tally.rounds;
    round_start_ = last_contest_ = tally.seconds;
    for (size_t i = 0; i < cars.size(); ++i) {
        check(wreck_vehicle_repair(cars[i].vehicle.handle(), nullptr));
        cars[i].place(starting_place(i, cars.size()));
    }
}

}  // namespace derby
