// What saving, copying and sending the state cost, in time and in bytes.
#include "subject.hpp"
#include "tools/scenario/scenario.hpp"

namespace wreck::bench {
namespace {

host::Vehicle after(scenario::Kind kind, uint64_t runs = 1) {
    host::Vehicle vehicle = host::create(subject().asset.get());
    for (uint64_t seed = 1; seed <= runs; ++seed)
        scenario::run(subject().asset.get(), vehicle.get(), {.kind = kind, .seed = seed});
    return vehicle;
}

// A sender and its receiver, with nothing lost between them.
struct Link {
    explicit Link(const wreck_vehicle* vehicle, const wreck_link_settings* settings = nullptr)
        : sender(host::make<wreck_sender>(wreck_sender_create, vehicle, settings)) {}

    // Returns the bytes of the packets.
    size_t flush(double now = 0) {
        std::array<std::byte, 1200> buffer;
        for (size_t total = 0, size = 0;; total += size) {
            host::check(wreck_sender_write(sender.get(), now, buffer.data(), buffer.size(), &size));
            if (size == 0) return total;
            size_t reply = 0;
            host::check(wreck_receiver_read(receiver.get(), buffer.data(), size));
            host::check(wreck_receiver_write_acknowledgement(receiver.get(), buffer.data(),
                                                             buffer.size(), &reply));
            host::check(wreck_sender_read_acknowledgement(sender.get(), buffer.data(), reply));
        }
    }

    std::unique_ptr<wreck_sender, host::Destroy> sender;
    host::Vehicle replica = host::create(subject().asset.get());
    std::unique_ptr<wreck_receiver, host::Destroy> receiver =
        host::make<wreck_receiver>(wreck_receiver_create, replica.get(), nullptr);
};

void save(benchmark::State& state, scenario::Kind kind, uint64_t runs = 1) {
    const host::Vehicle vehicle = after(kind, runs);
    size_t size = 0;
    host::check(wreck_vehicle_get_save_bound(vehicle.get(), &size));
    std::vector<std::byte> bytes(size);
    for ([[maybe_unused]] const auto iteration : state) {
        host::check(wreck_vehicle_save(vehicle.get(), bytes.data(), bytes.size(), &size));
    }
    state.counters["bytes"] = static_cast<double>(size);
    state.counters["bound"] = static_cast<double>(bytes.size());
    state.counters["join_bytes"] = static_cast<double>(Link(vehicle.get()).flush());
}

void restore(benchmark::State& state) {
    const std::vector<std::byte> bytes = host::snapshot_of(after(scenario::Kind::derby).get());
    Car car(subject());
    time_after_reset(
        state, [&] { car.reset(); },
        [&] { host::check(wreck_vehicle_restore(car.vehicle.get(), bytes.data(), bytes.size())); });
}

// One tick's worth of rollback: the copy of a wreck that has not been hit since the last.
void copy(benchmark::State& state) {
    const host::Vehicle vehicle = after(scenario::Kind::derby);
    const host::Vehicle spare = host::create(subject().asset.get());
    for ([[maybe_unused]] const auto iteration : state) {
        host::check(wreck_vehicle_copy(spare.get(), vehicle.get()));
    }
}

void hash(benchmark::State& state) {
    const host::Vehicle vehicle = after(scenario::Kind::derby);
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(host::hash_of(vehicle.get()));
    }
}

void idle_sender(benchmark::State& state) {
    const host::Vehicle vehicle = after(scenario::Kind::derby);
    Link link(vehicle.get());
    link.flush();
    for ([[maybe_unused]] const auto iteration : state) benchmark::DoNotOptimize(link.flush());
}

// Both ends' work to bring a replica up to date with one knock.
void knock_delta(benchmark::State& state) {
    Car car(subject());
    const wreck_link_settings holds_nothing_back{.size = sizeof(wreck_link_settings)};
    Link link(car.vehicle.get(), &holds_nothing_back);
    std::vector<size_t> sizes;
    const auto knock = [&] {
        car.reset();
        link.flush();
        car.hit(subject().knocks[sizes.size() % subject().knocks.size()][0].contact);
    };
    time_after_reset(state, knock, [&] { sizes.push_back(link.flush()); });
    std::ranges::sort(sizes);
    state.counters["median_bytes"] = static_cast<double>(sizes[sizes.size() / 2]);
    state.counters["most_bytes"] = static_cast<double>(sizes.back());
}

// A minute at 20 m/s on a dirt road, sent 20 times a second.
void dirt_road(benchmark::State& state) {
    const wreck_asset* asset = subject().asset.get();
    const wreck_wheel_contact rolling{1, WRECK_SURFACE_DIRT, 20};
    for ([[maybe_unused]] const auto iteration : state) {
        const host::Vehicle vehicle = host::create(asset);
        for (uint32_t wheel = 0; wheel < host::info_of(asset).wheel_count; ++wheel) {
            host::check(
                wreck_vehicle_set_wheel_contact(vehicle.get(), wheel, &rolling, sizeof rolling));
        }
        Link link(vehicle.get());
        size_t bytes = 0;
        for (int send = 0; send < 60 * 20; ++send) {
            host::check(wreck_vehicle_update(vehicle.get(), 0.05F));
            bytes += link.flush(send * 0.05);
        }
        state.counters["bytes_a_second"] = static_cast<double>(bytes) / 60;
    }
}

BENCHMARK_CAPTURE(save, , scenario::Kind::none)->Name("state/save/none");
BENCHMARK_CAPTURE(save, , scenario::Kind::wall)->Name("state/save/wall");
BENCHMARK_CAPTURE(save, , scenario::Kind::derby)->Name("state/save/derby");
BENCHMARK_CAPTURE(save, , scenario::Kind::derby, 2)->Name("state/save/derby/2");
BENCHMARK_CAPTURE(save, , scenario::Kind::derby, 10)->Name("state/save/derby/10");
BENCHMARK_CAPTURE(save, , scenario::Kind::derby, 50)->Name("state/save/derby/50");
BENCHMARK(restore)->Name("state/restore/derby");
BENCHMARK(copy)->Name("state/copy");
BENCHMARK(hash)->Name("state/hash");
BENCHMARK(idle_sender)->Name("state/idle_sender");
BENCHMARK(dirt_road)->Name("state/dirt_road")->Iterations(1);
BENCHMARK(knock_delta)->Name("state/knock_delta")->Iterations(256);

}  // namespace
}  // namespace wreck::bench
