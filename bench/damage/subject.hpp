// The car under test, and the hits that it takes.
#pragma once

#include <benchmark/benchmark.h>

#include "tools/scenario/host.hpp"

namespace wreck::bench {

constexpr float tick_s = 1.0F / 60;

// A contact, and the dent that wreck makes of it, which the baseline is told to make too.
struct Hit {
    wreck_contact contact;
    float depth;  // m
};

struct Subject {
    std::vector<std::byte> bytes;
    host::Asset asset;
    std::vector<Vec3> positions, normals;
    std::vector<uint32_t> indices;
    std::vector<Hit> knocks;  // a 20 cm ball, 6 cm deep, at 64 places on the outside
    std::vector<Hit> crash;   // a wall at 56 km/h
};

Subject make_subject(std::vector<std::byte> bytes);

// WRECK_BENCH_MODEL, or the sample car.
const Subject& subject();

// A vehicle and the host's vertex buffers.
struct Car {
    explicit Car(const Subject& made_from, const wreck_vehicle_settings* settings = nullptr);

    void hit(const wreck_contact& contact);
    void write_vertices();
    void reset();

    host::Vehicle vehicle;
    std::vector<Vec3> positions, normals;
    wreck_vertex_target target;
};

template <typename Reset, typename Work>
void time_after_reset(benchmark::State& state, Reset reset, Work work) {
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        reset();
        state.ResumeTiming();
        work();
        benchmark::ClobberMemory();
    }
}

}  // namespace wreck::bench
