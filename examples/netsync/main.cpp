// A server and two clients in one process, over links that lose a fifth of what they carry. The
// server has no mesh, the second client joins late, and all three end with the same damage.
//     netsync [CAR.wreck]
#include <wreck/wreck.h>

#include <array>
#include <cinttypes>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <memory>
#include <span>
#include <stdexcept>
#include <vector>

#include "lossy_link.hpp"
#include "sample/file.hpp"

namespace {

constexpr int ticks_per_second = 60;
constexpr float tick_s = 1.0F / ticks_per_second;
constexpr int ticks_per_send = 3;
constexpr int packets_per_send = 4;  // the budget for each client
constexpr size_t packet_size = 1200;

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

void check(wreck_result result) {
    if (result != WRECK_OK) throw std::runtime_error(wreck_result_text(result));
}

template <typename T, typename Create, typename... Arguments>
Owned<T> own(Create create, void (*destroy)(T*), Arguments... arguments) {
    T* handle = nullptr;
    check(create(arguments..., &handle));
    return {handle, destroy};
}

struct Car {
    Car(std::span<const std::byte> file, uint32_t sections)
        : asset(load(file, sections)),
          vehicle(own(wreck_vehicle_create, wreck_vehicle_destroy, asset.get(), nullptr)) {}

    static Owned<wreck_asset> load(std::span<const std::byte> file, uint32_t sections) {
        wreck_asset_settings settings;
        check(wreck_asset_settings_defaults(&settings, sizeof settings));
        settings.sections = sections;
        return own(wreck_asset_load, wreck_asset_destroy, file.data(), file.size(), &settings);
    }

    uint64_t hash() const {
        uint64_t value = 0;
        check(wreck_vehicle_get_hash(vehicle.get(), &value));
        return value;
    }

    // Updates it, and counts what a game would have heard.
    void update() {
        check(wreck_vehicle_update(vehicle.get(), tick_s));
        std::array<wreck_event, 256> events;
        uint32_t count = 0;
        check(wreck_vehicle_read_events(vehicle.get(), events.data(), events.size(),
                                        sizeof events[0], &count, nullptr));
        for (const wreck_event& event : std::span(events).first(count)) {
            impacts += event.type == WRECK_EVENT_IMPACT ? 1 : 0;
            parts_lost += event.type == WRECK_EVENT_DETACHED ? 1 : 0;
        }
    }

    Owned<wreck_asset> asset;
    Owned<wreck_vehicle> vehicle;
    int impacts = 0, parts_lost = 0;
};

struct Connection {
    Connection(const Car& server, std::span<const std::byte> file, uint32_t seed)
        : sender(own(wreck_sender_create, wreck_sender_destroy, server.vehicle.get(), nullptr)),
          down({}, seed),
          up({}, seed + 1),
          client(file, WRECK_SECTION_RENDER),
          receiver(
              own(wreck_receiver_create, wreck_receiver_destroy, client.vehicle.get(), nullptr)) {}

    void run_server(int tick) {
        up.tick([&](std::span<const std::byte> bytes) {
            check(wreck_sender_read_acknowledgement(sender.get(), bytes.data(), bytes.size()));
        });
        if (tick % ticks_per_send != 0) return;
        for (int sent = 0; sent < packets_per_send; ++sent) {
            std::array<std::byte, packet_size> packet;
            size_t size = 0;
            check(wreck_sender_write(sender.get(), static_cast<double>(tick) / ticks_per_second,
                                     packet.data(), packet.size(), &size));
            if (size == 0) break;
            down.send({packet.data(), size});
        }
    }

    void run_client() {
        down.tick([&](std::span<const std::byte> bytes) {
            check(wreck_receiver_read(receiver.get(), bytes.data(), bytes.size()));
        });
        std::array<std::byte, WRECK_ACKNOWLEDGEMENT_SIZE> reply;
        size_t size = 0;
        check(wreck_receiver_write_acknowledgement(receiver.get(), reply.data(), reply.size(),
                                                   &size));
        if (size > 0) up.send({reply.data(), size});
        client.update();
    }

    Owned<wreck_sender> sender;  // the server's end
    example::LossyLink down, up;
    Car client;
    Owned<wreck_receiver> receiver;
};

// Stands in for the server's physics: the car is thrown against a pole from a new side each time.
void hit(Car& server, int number) {
    wreck_asset_info info;
    check(wreck_asset_get_info(server.asset.get(), &info, sizeof info));
    const float bearing = 1.2F + 2.4F * static_cast<float>(number);
    const float x = std::sin(bearing);
    const float z = std::cos(bearing);
    const wreck_vec3 rest{x * info.bounds_max.x, info.center_of_mass.y, z * info.bounds_max.z};
    const float speed = 30 / 3.6F;
    wreck_contact contact{
        .other = static_cast<uint64_t>(number),
        .normal = {-x, 0, -z},
        .velocity = {-x * speed, 0, -z * speed},
        .impulse = info.mass * speed,
        .striker = {.shape = WRECK_STRIKER_CYLINDER, .radius = 0.2F, .axis = {0, 1, 0}}};
    check(wreck_vehicle_deform_mount(server.vehicle.get(), 0, &rest, &contact.point));
    check(wreck_vehicle_add_contacts(server.vehicle.get(), &contact, 1, sizeof contact));
}

void print(const char* name, const Car& car) {
    std::printf("%-13s hash %016" PRIx64 ", heard %2d impacts and %2d parts come off\n", name,
                car.hash(), car.impacts, car.parts_lost);
}

bool run(std::span<const std::byte> file) {
    constexpr int joins_s = 6;
    constexpr int last_hit_s = 11;
    constexpr int repairs_s = 14;
    constexpr int ends_s = 20;
    Car server(file, 0);
    std::vector<Connection> connections;
    connections.emplace_back(server, file, 1);
    for (int tick = 0; tick < ends_s * ticks_per_second; ++tick) {
        const int second = tick / ticks_per_second;
        if (tick == joins_s * ticks_per_second) connections.emplace_back(server, file, 3);
        if (tick % ticks_per_second == 30 && second <= last_hit_s) hit(server, second);
        if (tick == repairs_s * ticks_per_second) {
            wreck_repair patch;
            check(wreck_repair_defaults(&patch, sizeof patch));
            patch.amount = 0.1F;
            check(wreck_vehicle_repair(server.vehicle.get(), &patch));
            check(wreck_vehicle_set_fire(server.vehicle.get(), 0));
        }
        server.update();
        for (Connection& connection : connections) {
            connection.run_server(tick);
            connection.run_client();
        }
    }

    print("server", server);
    bool agree = true;
    for (const Connection& connection : connections) {
        print(&connection == connections.data() ? "first client" : "late client",
              connection.client);
        std::printf("%13s %zu packets, %zu of them lost; %.1f KB in all\n", "",
                    connection.down.sent, connection.down.lost,
                    static_cast<double>(connection.down.bytes_sent) / 1000);
        agree &= connection.client.hash() == server.hash();
    }
    std::puts(agree ? "All three agree." : "They DISAGREE.");
    return agree;
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
        std::fputs("usage: netsync [CAR.wreck]\n", stderr);
        return 2;
    }
    if (argc == 1) return run(wreck::sample::cook_file()) ? 0 : 1;
    std::ifstream file(argv[1], std::ios::binary);
    if (!file) throw std::runtime_error("it cannot be read");
    const std::vector<char> bytes(std::istreambuf_iterator<char>(file), {});
    return run(std::as_bytes(std::span(bytes))) ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "netsync: %s: %s\n", argc > 1 ? argv[1] : "the sample car", error.what());
    return 1;
}
