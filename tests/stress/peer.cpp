#include "stress/peer.hpp"

namespace wreck::test {

Peer::Peer(const wreck_asset* asset, const wreck_vehicle* server,
           example::LossyLink::Quality quality, uint32_t seed)
    : vehicle(host::create(asset)),
      sender(host::make<wreck_sender>(wreck_sender_create, server, nullptr)),
      receiver(host::make<wreck_receiver>(wreck_receiver_create, vehicle.get(), nullptr)),
      down(quality, 2 * seed),
      up(quality, 2 * seed + 1) {}

void Peer::tick() {
    Bytes buffer(packet_size);
    size_t size = 0;
    for (size_t i = 0; i < packets_per_tick; ++i) {
        host::check(
            wreck_sender_write(sender.get(), ticks / 60.0, buffer.data(), buffer.size(), &size));
        if (size == 0) break;
        if (on_write) on_write(std::span(buffer).first(size));
        down.send(std::span(buffer).first(size));
    }
    down.tick([&](std::span<const std::byte> packet) {
        host::check(wreck_receiver_read(receiver.get(), packet.data(), packet.size()));
        if (on_read) on_read(packet);
    });
    host::check(
        wreck_receiver_write_acknowledgement(receiver.get(), buffer.data(), buffer.size(), &size));
    if (size > 0) up.send(std::span(buffer).first(size));
    up.tick([&](std::span<const std::byte> bytes) {
        host::check(wreck_sender_read_acknowledgement(sender.get(), bytes.data(), bytes.size()));
    });
    host::check(wreck_vehicle_update(vehicle.get(), 1.0F / 60));
    for (const wreck_event& event : host::events_of(vehicle.get())) events.push_back(event);
    ++ticks;
}

bool Peer::settle() {
    int quiet = 0;
    for (int left = 10 * 60 * 60; left > 0 && quiet < 3 * 60; --left) {
        const size_t sent = down.sent;
        tick();
        quiet = down.sent == sent && complete() ? quiet + 1 : 0;
    }
    return quiet == 3 * 60;
}

bool Peer::complete() const {
    return host::get<wreck_receiver_status>(wreck_receiver_get_status, receiver.get()).complete !=
           0;
}

}  // namespace wreck::test
