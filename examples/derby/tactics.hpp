// What a computer's driver is trying to do: ram a rival, and then get away for another run-up.
#pragma once

#include <deque>

#include "derby/car.hpp"
#include "render/math.hpp"

namespace derby {

class Tactics {
public:
    explicit Tactics(uint64_t seed) : random_{wreck::render::scramble(seed)} {}

    // `speed` is the most that it will go, in m/s.
    wreck_drive_controls decide(Car& car, const std::deque<Car>& cars, float speed, float seconds);

private:
    void choose_rival(const Car& car, const std::deque<Car>& cars);
    void choose_retreat(const Car& car);

    wreck::render::Random random_;
    const Car* rival_ = nullptr;  // none while it retreats
    Vec3 retreat_;
    float patience_ = 0;  // s
};

}  // namespace derby
