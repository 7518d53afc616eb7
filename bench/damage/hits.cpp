// One hit on one car, and the vertex kernel alone.
#include <cstring>

#include "baseline.hpp"
#include "hits.hpp"
#include "runtime/vehicle/vehicle.hpp"

namespace wreck::bench {
namespace {

// `show` takes one tick's hit, and returns the bytes to upload.
template <typename Reset, typename Show>
void time_crashes(benchmark::State& state, std::span<const Crash> crashes, Reset reset, Show show) {
    size_t next = 0, bytes = 0;
    time_after_reset(state, reset, [&] {
        for (const Hit& hit : crashes[next++ % crashes.size()]) bytes += show(hit);
    });
    count_upload(state, bytes);
}

template <typename Loop>
void time_loop(benchmark::State& state, const Subject& model, std::span<const Crash> crashes) {
    Loop car(model);
    time_crashes(
        state, crashes, [&] { car.reset(); },
        [&](const Hit& hit) -> size_t {
            if (hit.contact.impulse == 0) return 0;
            car.dent(hit.contact, hit.depth);
            return car.rebuild_normals() * vertex_bytes;
        });
}

}  // namespace

void time_wreck(benchmark::State& state, const Subject& model, std::span<const Crash> crashes) {
    Car car(model);
    time_crashes(
        state, crashes, [&] { car.reset(); },
        [&](const Hit& hit) {
            car.hit(hit.contact);
            car.write_vertices();
            return car.target.vertices_written * vertex_bytes;
        });
}

void time_shader(benchmark::State& state, const Subject& model, std::span<const Crash> crashes) {
    Car car(model);
    Textures textures(model.asset.get());
    const auto reset = [&] {
        host::check(wreck_vehicle_repair(car.vehicle.get(), nullptr));
        textures.write(car.vehicle.get());
    };
    time_crashes(state, crashes, reset, [&](const Hit& hit) {
        car.hit(hit.contact);
        return textures.write(car.vehicle.get());
    });
}

void time_baseline(benchmark::State& state, const Subject& model, std::span<const Crash> crashes) {
    time_loop<Baseline>(state, model, crashes);
}

void time_local(benchmark::State& state, const Subject& model, std::span<const Crash> crashes) {
    time_loop<Local>(state, model, crashes);
}

namespace {

void knock(benchmark::State& state, TimeHits time) { time(state, subject(), subject().knocks); }
void crash(benchmark::State& state, TimeHits time) {
    time(state, subject(), {&subject().crash, 1});
}

// Two exaggerated walls leave the length shape's weight on every vertex, and bend the frame.
void kernel_wreck(benchmark::State& state, bool bent, uint32_t simd) {
    auto settings = host::get<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    settings.simd = simd;
    Car car(subject(), &settings);
    host::check(wreck_vehicle_set_exaggeration(car.vehicle.get(), 10));
    wreck_contact wall = subject().wall.contact;
    car.hit(wall);
    wall.other = 1;
    wall.point.z = -wall.point.z;
    wall.normal.z = -wall.normal.z;
    wall.velocity.z = -wall.velocity.z;
    car.hit(wall);
    for (uint32_t part = 1; part < host::info_of(subject().asset.get()).part_count; ++part) {
        host::check(wreck_vehicle_repair_part(car.vehicle.get(), part));
    }
    if (!bent) bend_frame(car.vehicle->body.field, {});
    for ([[maybe_unused]] const auto iteration : state) {
        car.target.revision = 0;
        car.write_vertices();
        benchmark::ClobberMemory();
    }
    state.counters["vertices"] = car.target.vertices_written;
}

void kernel_avx2(benchmark::State& state) {
    if (find_kernels(WRECK_SIMD_AVX2) == nullptr) return state.SkipWithError("there is no AVX2");
    kernel_wreck(state, false, WRECK_SIMD_AVX2);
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
BENCHMARK_CAPTURE(knock, , time_local)->Name("knock/local");
BENCHMARK_CAPTURE(knock, , time_shader)->Name("knock/shader");
BENCHMARK_CAPTURE(crash, , time_wreck)->Name("crash/wreck");
BENCHMARK_CAPTURE(crash, , time_baseline)->Name("crash/baseline");
BENCHMARK_CAPTURE(crash, , time_local)->Name("crash/local");
BENCHMARK_CAPTURE(crash, , time_shader)->Name("crash/shader");
BENCHMARK_CAPTURE(kernel_wreck, , false, WRECK_SIMD_BEST)->Name("kernel/wreck");
BENCHMARK_CAPTURE(kernel_wreck, , true, WRECK_SIMD_BEST)->Name("kernel/bent");
BENCHMARK(kernel_avx2)->Name("kernel/avx2");
BENCHMARK(kernel_memcpy)->Name("kernel/memcpy");

}  // namespace
}  // namespace wreck::bench
