// The health of the engine, radiator, gearbox and steering; heat and fire.
#pragma once

#include "runtime/body/body.hpp"

namespace wreck {

constexpr float leaking_radiator = 0.6F;  // health below which it steams and the engine heats

struct Powertrain {
    std::array<float, format::component_count> crush{};  // as a share of what ruins each
    std::array<uint32_t, format::component_count> grades{};
    float engine_wear = 0;  // from heat and fire, in the same terms
    float heat = 0, fire = 0;
    float doused_at = 0;  // engine damage when the fire was last put out
    // What weapons and the game have added to each one's crush, or the game has taken off it.
    std::array<float, format::component_count> harm{};
};

void transfer(Bits& io, Powertrain& powertrain);

// From 1 to 0.
float component_health(const Powertrain& powertrain, size_t component);

// Where a component is on the dented car.
Vec3 component_position(const Body& body, size_t component);

// Reports the thresholds that health has fallen through.
void measure_components(Body& body, Powertrain& powertrain, const Bounds& changed);

// Takes away this share of its health.
void hurt_component(Body& body, Powertrain& powertrain, uint32_t component, float share);
void set_component_health(Body& body, Powertrain& powertrain, uint32_t component, float health);

void run_powertrain(Body& body, Powertrain& powertrain, float seconds);
void set_fire(Body& body, Powertrain& powertrain, float fire);

// Takes these shares off the harm of each component, and reads the crush again.
void mend_powertrain(Body& body, Powertrain& powertrain,
                     std::span<const float, format::component_count> amounts);

}  // namespace wreck
