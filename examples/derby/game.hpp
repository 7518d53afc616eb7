// The derby itself. It needs no window.
#pragma once

#include "derby/arena.hpp"
#include "derby/tactics.hpp"
#include "render/particles.hpp"

namespace derby {

// What a game is made from. It outlives the game.
struct Setup {
    wreck::host::Asset car;
    std::vector<Prop> props;
    std::string engine = "bullet";
    int car_count = 12;
    int seed = 1;
    float exaggeration = 1.3F;  // an arena is too small for the speeds that wreck real cars
};

// What may be changed as the game runs.
struct Tuning {
    float exaggeration = 1;
    float rival_speed = 20;  // m/s
    float grip = 1;          // of the tarmac
};

struct Tally {
    double seconds = 0;
    int impacts = 0;  // separate blows of over a kilojoule, counted for each car that takes one
    int parts_detached = 0, props_shattered = 0, fires = 0;
    int rounds = 1;
};

class Game {
public:
    explicit Game(const Setup& setup);

    // The first cars get these controls, and their drivers drive the rest.
    void step(std::span<const wreck_drive_controls> given, float seconds);

    void tune(const Tuning& tuning);
    // Puts it back on its wheels where it is.
    static void recover(Car& car);

    const Tuning& tuning() const { return tuning_; }
    const World& world() const { return *world_; }

private:
    void keep_score(size_t index);
    void marshal();

    std::unique_ptr<World> world_;
    Tuning tuning_;
    std::vector<Tactics> tactics_;
    std::vector<double> last_impact_, last_upright_;  // times, by car
    double last_contest_ = 0, round_start_ = 0;

public:
    Breakables props;
    std::deque<Car> cars;
    std::optional<wreck::render::Particles> particles;  // give it some if they will be seen
    Tally tally;
    float damage_us = 0;  // that wreck took for the last tick, without the vertices
    float drive_us = 0;   // that the drives and drivers took, with their casts
};

// Microseconds since it was made.
class Stopwatch {
public:
    float us() const {
        return std::chrono::duration<float, std::micro>(Clock::now() - start_).count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

}  // namespace derby
