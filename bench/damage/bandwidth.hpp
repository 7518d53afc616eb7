// What it costs to keep one client up to date with a recorded vehicle.
#pragma once

#include <stdexcept>

#include "../../examples/netsync/lossy_link.hpp"
#include "tools/scenario/host.hpp"

namespace wreck::bench {

// The server's bytes in each second of a 60 Hz recording. It sends 20 times a second, over a link
// with a round trip of 100 ms that loses 2% each way. Throws unless the client ends exactly the
// same.
inline std::vector<size_t> bytes_each_second(const wreck_asset* asset,
                                             std::span<const std::byte> recording,
                                             float heat_period) {
    const auto replay =
        host::make<wreck_replay>(wreck_replay_create, asset, recording.data(), recording.size());
    auto frame = host::get<wreck_replay_frame>(wreck_replay_step, replay.get());
    auto settings = host::get<wreck_link_settings>(wreck_link_settings_defaults);
    settings.heat_period = heat_period;
    const host::Vehicle replica = host::create(asset);
    const auto sender = host::make<wreck_sender>(wreck_sender_create, frame.vehicle, &settings);
    const auto receiver = host::make<wreck_receiver>(wreck_receiver_create, replica.get(), nullptr);
    example::LossyLink down({2, 0, 3, 3}, 1), up({2, 0, 3, 3}, 2);
    std::vector<size_t> seconds;
    std::array<std::byte, 1200> buffer;
    for (size_t tick = 0, afterwards = 0; afterwards < 300; ++tick) {
        size_t size = 0;
        while (tick % 3 == 0) {
            host::check(wreck_sender_write(sender.get(), static_cast<double>(tick) / 60,
                                           buffer.data(), buffer.size(), &size));
            if (size == 0) break;
            down.send(std::span(buffer).first(size));
            seconds.resize(tick / 60 + 1);
            seconds.back() += size;
        }
        down.tick([&](std::span<const std::byte> packet) {
            host::check(wreck_receiver_read(receiver.get(), packet.data(), packet.size()));
        });
        host::check(wreck_receiver_write_acknowledgement(receiver.get(), buffer.data(),
                                                         buffer.size(), &size));
        if (size > 0) up.send(std::span(buffer).first(size));
        up.tick([&](std::span<const std::byte> reply) {
            host::check(
                wreck_sender_read_acknowledgement(sender.get(), reply.data(), reply.size()));
        });
        host::check(wreck_vehicle_update(replica.get(), frame.seconds));
        frame = host::get<wreck_replay_frame>(wreck_replay_step, replay.get());
        afterwards += frame.finished;
    }
    if (host::hash_of(replica.get()) != host::hash_of(frame.vehicle))
        throw std::runtime_error("the replica differs");
    return seconds;
}

}  // namespace wreck::bench
