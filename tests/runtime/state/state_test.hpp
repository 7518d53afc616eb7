// What the tests of saving, sending and recording share.
#pragma once

#include "stress/peer.hpp"
#include "support/cars.hpp"
#include "support/catch.hpp"

namespace wreck::test {

constexpr float tick_s = 1.0F / 60;

inline host::Vehicle battered(const wreck_asset* asset, uint64_t seed, int ticks = 120) {
    host::Vehicle vehicle = host::create(asset);
    Mayhem mayhem(asset, {{seed}});
    for (int tick = 0; tick < ticks; ++tick) mayhem.tick(vehicle.get());
    host::check(wreck_vehicle_set_exaggeration(vehicle.get(), 1));
    return vehicle;
}

inline uint32_t first_of_kind(const wreck_asset* asset, uint32_t kind) {
    uint32_t part = 0;
    while (host::part_of(asset, part).kind != kind) ++part;
    return part;
}

inline wreck_result restore(const host::Vehicle& vehicle, const Bytes& bytes) {
    return wreck_vehicle_restore(vehicle.get(), bytes.data(), bytes.size());
}

// A 20 cm ball that stops the whole car.
inline void knock(const wreck_asset* asset, wreck_vehicle* vehicle, Vec3 point, Vec3 normal,
                  float speed) {
    const wreck_contact contact{.point = to_c(point),
                                .normal = to_c(normal),
                                .velocity = to_c(normal * speed),
                                .impulse = host::info_of(asset).mass * speed,
                                .striker = {WRECK_STRIKER_SPHERE, 0.1F}};
    host::check(wreck_vehicle_add_contacts(vehicle, &contact, 1, sizeof contact));
    host::check(wreck_vehicle_update(vehicle, 0.2F));
}

}  // namespace wreck::test
