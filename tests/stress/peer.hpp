// A replica of a vehicle at the far end of a lossy link.
#pragma once

#include <functional>

#include "netsync/lossy_link.hpp"
#include "stress/mayhem.hpp"

namespace wreck::test {

struct Peer {
    Peer(const wreck_asset* asset, const wreck_vehicle* server, example::LossyLink::Quality quality,
         uint32_t seed = 1);

    // Both ends' work for a sixtieth of a second, with the replica's update.
    void tick();

    // Ticks until the sender has had nothing to say for three seconds. False if that takes ten
    // minutes.
    bool settle();

    bool complete() const;

    host::Vehicle vehicle;
    std::unique_ptr<wreck_sender, host::Destroy> sender;
    std::unique_ptr<wreck_receiver, host::Destroy> receiver;
    example::LossyLink down, up;
    size_t packet_size = 1200;
    size_t packets_per_tick = 100;
    int ticks = 0;
    std::vector<wreck_event> events;  // all that the replica has reported
    std::function<void(std::span<const std::byte> packet)> on_write, on_read;
};

constexpr example::LossyLink::Quality perfect_link{0, 0, 0, 0};

}  // namespace wreck::test
