// How cost grows with cars, threads and triangles, and what memory and loading take.
#include <atomic>
#include <cstring>
#include <map>
#include <thread>

#include "cook/cook.hpp"
#include "cook/geometry/blend.hpp"
#include "hits.hpp"
#include "tools/sample/car.hpp"
#include "tools/scenario/scenario.hpp"

namespace wreck::bench {
namespace {

std::vector<Car> make_cars(int64_t count) {
    std::vector<Car> cars;
    for (int64_t i = 0; i < count; ++i) cars.emplace_back(subject());
    return cars;
}

void at_rest(benchmark::State& state) {
    const wreck_asset* asset = subject().asset.get();
    const host::Vehicle crashed = host::create(asset);
    scenario::run(asset, crashed.get(), {.kind = scenario::Kind::wall, .aftermath_s = 30});
    const wreck_engine off{};
    host::check(wreck_vehicle_set_engine(crashed.get(), &off, sizeof off));
    std::vector<host::Vehicle> cars;
    for (int i = 0; i < 1000; ++i) {
        host::check(
            wreck_vehicle_copy(cars.emplace_back(host::create(asset)).get(), crashed.get()));
        host::check(wreck_vehicle_update(cars.back().get(), tick_s));  // a copy's first is slower
    }
    for ([[maybe_unused]] const auto iteration : state) {
        for (const host::Vehicle& car : cars) host::check(wreck_vehicle_update(car.get(), tick_s));
    }
}

// A thousand cars drive along, on the shader path, and a different ten take a knock each time.
void traffic(benchmark::State& state) {
    constexpr size_t count = 1000, knocked = 10;
    const wreck_asset* asset = subject().asset.get();
    auto motion = host::get<wreck_motion>(wreck_motion_defaults, asset);
    motion.velocity.z = 15;
    const wreck_engine running{.rpm = 2500, .throttle = 0.3F};
    std::vector<host::Vehicle> cars;
    std::vector<Textures> textures;
    for (size_t i = 0; i < count; ++i) {
        wreck_vehicle* car = cars.emplace_back(host::create(asset)).get();
        host::check(wreck_vehicle_set_engine(car, &running, sizeof running));
        textures.emplace_back(asset).write(car);
    }
    size_t first = 0, bytes = 0;
    const auto reset = [&] {
        for (size_t i = first; i < first + knocked; ++i) {
            host::check(wreck_vehicle_repair(cars[i].get(), nullptr));
            textures[i].write(cars[i].get());
        }
        first = (first + knocked) % count;
    };
    time_after_reset(state, reset, [&] {
        motion.acceleration.x = 1 - motion.acceleration.x;  // no real car's motion repeats
        for (size_t i = 0; i < count; ++i) {
            wreck_vehicle* car = cars[i].get();
            const wreck_contact& knock = subject().knocks[i % subject().knocks.size()][0].contact;
            if (i - first < knocked)
                host::check(wreck_vehicle_add_contacts(car, &knock, 1, sizeof knock));
            host::check(wreck_vehicle_set_motion(car, &motion));
            host::check(wreck_vehicle_update(car, tick_s));
            bytes += textures[i].write(car);
        }
    });
    count_upload(state, bytes);
}

// Every car takes a knock, on whichever thread is free. The arguments are cars and threads.
void fleet(benchmark::State& state) {
    std::vector<Car> cars = make_cars(state.range(0));
    const auto threads = static_cast<size_t>(state.range(1));
    size_t round = 0;
    std::atomic<size_t> next = 0;
    const auto knock = [&] {
        for (size_t i = next++; i < cars.size(); i = next++) {
            cars[i].hit(
                subject().knocks[(i + round * cars.size()) % subject().knocks.size()][0].contact);
            cars[i].write_vertices();
        }
    };
    time_after_reset(
        state,
        [&] {
            ++round;
            next = 0;
            std::ranges::for_each(cars, &Car::reset);
        },
        [&] {
            std::vector<std::jthread> others;
            for (size_t thread = 1; thread < threads; ++thread) others.emplace_back(knock);
            knock();
        });
}

// The frame on which twelve cars all hit a wall. The argument is each one's budget of vertices.
void pileup(benchmark::State& state) {
    std::vector<Car> cars = make_cars(12);
    const auto reset = [&] {
        for (Car& car : cars) {
            car.target.budget = {};
            car.reset();
            car.target.budget.limit = static_cast<uint32_t>(state.range(0));
        }
    };
    time_after_reset(state, reset, [&] {
        for (Car& car : cars) {
            car.hit(subject().wall.contact);
            car.write_vertices();
        }
    });
}

void quarter_triangles(cook::Mesh& mesh) {
    std::map<std::pair<uint32_t, uint32_t>, uint32_t> middles;
    const auto middle = [&](uint32_t a, uint32_t b) {
        const auto [entry, fresh] = middles.try_emplace(std::minmax(a, b));
        if (fresh) entry->second = cook::add_vertex(mesh, mesh, {{a, b, b}, {0.5F, 0.5F, 0}});
        return entry->second;
    };
    std::vector<uint32_t> finer;
    for (size_t i = 0; i < mesh.indices.size() / 3; ++i) {
        const auto [a, b, c] = cook::triangle_of(mesh, i);
        const cook::Triple m{middle(a, b), middle(b, c), middle(c, a)};
        finer.insert(finer.end(), {a, m[0], m[2], m[0], b, m[1], m[2], m[1], c, m[0], m[1], m[2]});
    }
    mesh.indices = std::move(finer);
}

// The sample car, with its triangles cut in four this many times.
const Subject& finer_car(int64_t times) {
    static std::map<int64_t, Subject> made;
    if (!made.contains(times)) {
        cook::Model model = sample::make_car();
        for (int64_t i = 0; i < times; ++i) std::ranges::for_each(model.meshes, quarter_triangles);
        cook::Warnings warnings;
        made.emplace(times, make_subject(cook::cook(std::move(model), warnings)));
    }
    return made.at(times);
}

void finer(benchmark::State& state, TimeHits time) {
    const Subject& car = finer_car(state.range(0));
    time(state, car, car.knocks);
    state.counters["triangles"] = static_cast<double>(car.indices.size()) / 3;
}

void load_wreck(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) host::load(subject().bytes);

    size_t last = 0;
    auto settings = host::get<wreck_asset_settings>(wreck_asset_settings_defaults);
    settings.allocator = {[](void* context, size_t size, size_t alignment) {
                              return ::operator new(*static_cast<size_t*>(context) = size,
                                                    std::align_val_t{alignment});
                          },
                          [](void*, void* block, size_t, size_t alignment) {
                              ::operator delete(block, std::align_val_t{alignment});
                          },
                          &last};
    const auto load = [&](uint32_t sections) {
        settings.sections = sections;
        return host::make<wreck_asset>(wreck_asset_load, subject().bytes.data(),
                                       subject().bytes.size(), &settings);
    };
    load(WRECK_SECTION_RENDER);
    const size_t with_render = last;
    const host::Asset server = load(0);
    const size_t render = with_render - last - std::span(subject().indices).size_bytes();
    state.counters["simulation_bytes"] = static_cast<double>(last);
    state.counters["bytes_per_vertex"] =
        static_cast<double>(render) / static_cast<double>(subject().positions.size());
    host::create(server.get());
    state.counters["vehicle_bytes"] = static_cast<double>(last);
    auto spared = host::get<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    spared.spared = WRECK_SPARE_PAINT | WRECK_SPARE_PARTS;
    host::create(server.get(), &spared);
    state.counters["spared_vehicle_bytes"] = static_cast<double>(last);
    spared.spared = WRECK_SPARE_MEMORY;
    host::create(server.get(), &spared);
    state.counters["lean_vehicle_bytes"] = static_cast<double>(last);
}

void load_memcpy(benchmark::State& state) {
    std::vector<std::byte> copy(subject().bytes.size());
    for ([[maybe_unused]] const auto iteration : state) {
        std::memcpy(copy.data(), subject().bytes.data(), copy.size());
        benchmark::ClobberMemory();
    }
}

BENCHMARK(at_rest)->Name("rest/1000");
BENCHMARK(traffic)->Name("traffic/1000");
BENCHMARK(fleet)
    ->Name("fleet")
    ->Args({12, 1})
    ->Args({120, 1})
    ->Args({120, 2})
    ->Args({1200, 1})
    ->UseRealTime();
BENCHMARK(pileup)->Name("pileup")->Arg(0)->Arg(2048);
BENCHMARK_CAPTURE(finer, , time_wreck)->Name("finer/wreck")->DenseRange(0, 2);
BENCHMARK_CAPTURE(finer, , time_shader)->Name("finer/shader")->DenseRange(0, 2);
BENCHMARK_CAPTURE(finer, , time_baseline)->Name("finer/baseline")->DenseRange(0, 2);
BENCHMARK_CAPTURE(finer, , time_local)->Name("finer/local")->DenseRange(0, 2);
BENCHMARK(load_wreck)->Name("load/wreck");
BENCHMARK(load_memcpy)->Name("load/memcpy");

}  // namespace
}  // namespace wreck::bench
