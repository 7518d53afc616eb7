// One hit on one car, and the vertex kernel alone.
#include <cstring>

#include "baseline.hpp"
#include "hits.hpp"

namespace wreck::bench {

void time_wreck(benchmark::State& state, const Subject& model, std::span<const Hit> hits) {
    Car car(model);
    size_t next = 0;
    double written = 0;
    time_after_reset(
        state, [&] { car.reset(); },
        [&] {
            car.hit(hits[next++ % hits.size()].contact);
            car.write_vertices();
            written += car.target.vertices_written;
        });
    state.counters["vertices"] = {written, benchmark::Counter::kAvgIterations};
}

void time_baseline(benchmark::State& state, const Subject& model, std::span<const Hit> hits) {
    Baseline car(model);
    size_t next = 0;
    time_after_reset(
        state, [&] { car.reset(); },
        [&] {
            const Hit& hit = hits[next++ % hits.size()];
            car.dent(hit.contact, hit.depth);
            car.rebuild_normals();
        });
}

void time_shader(benchmark::State& state, const Subject& model, std::span<const Hit> hits) {
    Car car(model);
    const auto field = host::get<wreck_field_info>(wreck_asset_get_field, model.asset.get());
    std::vector<uint16_t> crush(size_t{4} * field.extent[0] * field.extent[1] * field.extent[2]);
    std::vector<uint8_t> paint(crush.size());
    std::array<wreck_box, 16> boxes{};
    auto target = host::get<wreck_field_target>(wreck_field_target_defaults);
    target.crush = crush.data();
    target.crush_capacity = std::span(crush).size_bytes();
    target.paint = paint.data();
    target.paint_capacity = paint.size();
    target.boxes = boxes.data();
    target.box_capacity = boxes.size();
    size_t next = 0;
    time_after_reset(
        state,
        [&] {
            host::check(wreck_vehicle_repair(car.vehicle.get(), nullptr));
            host::check(wreck_vehicle_write_field(car.vehicle.get(), &target));
        },
        [&] {
            car.hit(hits[next++ % hits.size()].contact);
            host::check(wreck_vehicle_write_field(car.vehicle.get(), &target));
        });
}

namespace {

void knock(benchmark::State& state, TimeHits time) { time(state, subject(), subject().knocks); }
void crash(benchmark::State& state, TimeHits time) { time(state, subject(), subject().crash); }

// Two exaggerated walls leave the length shape's weight on every vertex.
void kernel_wreck(benchmark::State& state) {
    Car car(subject());
    host::check(wreck_vehicle_set_exaggeration(car.vehicle.get(), 10));
    wreck_contact wall = subject().crash[0].contact;
    car.hit(wall);
    wall.other = 1;
    wall.point.z = -wall.point.z;
    wall.normal.z = -wall.normal.z;
    wall.velocity.z = -wall.velocity.z;
    car.hit(wall);
    for (uint32_t part = 1; part < host::info_of(subject().asset.get()).part_count; ++part) {
        host::check(wreck_vehicle_repair_part(car.vehicle.get(), part));
    }
    for ([[maybe_unused]] const auto iteration : state) {
        car.target.revision = 0;
        car.write_vertices();
        benchmark::ClobberMemory();
    }
    state.counters["vertices"] = car.target.vertices_written;
}

void kernel_memcpy(benchmark::State& state) {
    const Subject& from = subject();
    Car to(from);
    for ([[maybe_unused]] const auto iteration : state) {
        std::memcpy(to.positions.data(), from.positions.data(),
                    std::span(to.positions).size_bytes());
        std::memcpy(to.normals.data(), from.normals.data(), std::span(to.normals).size_bytes());
        benchmark::ClobberMemory();
    }
}

BENCHMARK_CAPTURE(knock, , time_wreck)->Name("knock/wreck");
BENCHMARK_CAPTURE(knock, , time_baseline)->Name("knock/baseline");
BENCHMARK_CAPTURE(knock, , time_shader)->Name("knock/shader");
BENCHMARK_CAPTURE(crash, , time_wreck)->Name("crash/wreck");
BENCHMARK_CAPTURE(crash, , time_baseline)->Name("crash/baseline");
BENCHMARK(kernel_wreck)->Name("kernel/wreck");
BENCHMARK(kernel_memcpy)->Name("kernel/memcpy");

}  // namespace
}  // namespace wreck::bench
