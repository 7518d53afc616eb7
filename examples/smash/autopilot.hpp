// Plays without a person: taps the first prop, throws the last, and swings at all that still stand.
#pragma once

#include "smash/game.hpp"

namespace smash {

class Autopilot {
public:
    void steer(Game& game, float seconds);

private:
    bool tap(Game& game) const;
    bool toss(Game& game) const;
    bool swing(Game& game);

    int act_ = 0;
    float time_ = 0;  // in this act
    size_t next_ = 0;
    std::optional<Vec3> aim_;
};

}  // namespace smash
