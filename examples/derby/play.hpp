// The three ways to run the game: in a window, with none, and as a film.
#pragma once

#include "common/window.hpp"
#include "derby/game.hpp"

namespace derby {

struct Measures {
    void add_frame(float wreck_us);
    void inspect(const Game& game);  // after each tick

    double total_us = 0;
    float most_us = 0;
    long frames = 0;
    float least_size_ratio = 1;  // of any car's length, width or height to its own when new
    Vec3 whole_size;
};

Measures play(Window& window, Game& game, const Setup& setup, float tick, float seconds,
              bool autopilot);

// Every car's positions and normals are brought up to date on every tick. Throws if one is not
// finite.
Measures play_headless(Game& game, float tick, float seconds);

// The player's car as it is now.
void write_portrait(const Game& game, const Setup& setup, const Options& options);

// Parks the other cars behind, repairs the first two, and throws them at each other at 64 km/h.
// `film` is a folder for slow-motion frames, and options.png gets the height of the crash. Either
// may be empty.
void write_stunt(Game& game, const Setup& setup, const Options& options, const std::string& film);

}  // namespace derby
