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

// One hit for each tick that it lasts. A tick with no impulse only lets the parts settle.
using Crash = std::vector<Hit>;

constexpr size_t vertex_bytes = 2 * sizeof(Vec3);  // a position and a normal

// The mesh without the parts that are hidden on a new car, with one crash shape.
struct Shown {
    std::vector<Vec3> positions, normals, offsets;
    std::vector<uint32_t> indices;
};

struct Subject {
    std::vector<std::byte> bytes;
    host::Asset asset;
    std::vector<Vec3> positions, normals;
    std::vector<uint32_t> indices;
    Shown shown;
    std::vector<Crash> knocks;  // a 20 cm ball, 6 cm deep, at 64 places on the outside
    Hit wall;                   // at 56 km/h, all in one tick
    Crash crash;                // the same as a physics engine gives it, until its parts are free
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

// The host's field textures.
struct Textures {
    explicit Textures(const wreck_asset* asset);
    Textures(Textures&&) = default;

    // Returns how many bytes must be uploaded.
    size_t write(const wreck_vehicle* vehicle);

    std::vector<uint16_t> crush;
    std::vector<uint8_t> paint;
    std::vector<wreck_box> boxes = std::vector<wreck_box>(16);
    wreck_field_target target = host::get<wreck_field_target>(wreck_field_target_defaults);
};

// Reports the bytes to upload for each iteration.
inline void count_upload(benchmark::State& state, size_t bytes) {
    state.counters["upload_bytes"] = {static_cast<double>(bytes),
                                      benchmark::Counter::kAvgIterations};
}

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
