// Checks that this build gives the committed hash for the golden scene, with every vector target
// and with denormals kept and flushed, and that threads change nothing.
//     golden [--renew | --threads]
#include <cinttypes>
#include <cstdio>
#include <thread>

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

#include "stress/scene.hpp"

namespace {

using namespace wreck;
using namespace wreck::test;

// False if this processor's switch is unknown.
bool flush_denormals(bool flush) {
#if defined(__x86_64__) || defined(_M_X64)
    constexpr unsigned inputs_and_results = 0x8040;
    _mm_setcsr((_mm_getcsr() & ~inputs_and_results) | (flush ? inputs_and_results : 0));
#elif defined(__aarch64__)
    const uint64_t control = flush ? 1 << 24 : 0;
    asm volatile("msr fpcr, %0" : : "r"(control));
#endif
    const volatile float least = std::numeric_limits<float>::min();
    const volatile float half = least / 2;
    return (half == 0) == flush;
}

std::string describe(const Digests& digests) {
    std::string text;
    const auto line = [&text](const std::string& name, uint64_t hash) {
        std::array<char, 64> row{};
        std::snprintf(row.data(), row.size(), "%016" PRIx64 " %s\n", hash, name.c_str());
        text += row.data();
    };
    Digest all;
    for (const auto& [name, digest] : digests) all.add(digest.value);
    line("golden", all.value);
    for (const auto& [name, digest] : digests) line(name, digest.value);
    return text;
}

bool has_simd(const wreck_asset* asset, uint32_t simd) {
    auto settings = host::get<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    settings.simd = simd;
    wreck_vehicle* vehicle = nullptr;
    const wreck_result result = wreck_vehicle_create(asset, &settings, &vehicle);
    wreck_vehicle_destroy(vehicle);
    return result != WRECK_ERROR_NOT_AVAILABLE;
}

bool check_scene(const wreck_asset* asset) {
    const Bytes committed = fixture("golden.txt");
    const std::string expected(reinterpret_cast<const char*>(committed.data()), committed.size());
    constexpr std::array names{"", "portable", "sse4", "avx2", "neon", "avx512"};
    bool same = true;
    for (uint32_t simd = WRECK_SIMD_PORTABLE; simd < names.size(); ++simd) {
        for (const bool flush : {true, false}) {
            if (!has_simd(asset, simd) || !flush_denormals(flush)) continue;
            const std::string found = describe(play_scene(simd));
            std::printf("%.16s %s, denormals %s\n", found.c_str(), names[simd],
                        flush ? "flushed" : "kept");
            if (same && found != expected) {
                std::printf(
                    "DIFFERENT from tests/fixtures/golden.txt. If the runtime's results were "
                    "meant to change, run scripts/renew-golden. Found:\n%s",
                    found.c_str());
                same = false;
            }
        }
    }
    return same;
}

// Each thread takes its turn with other vehicles in each round, as a job system would have it.
std::vector<uint64_t> crash_fleet(const wreck_asset* asset, size_t thread_count) {
    constexpr size_t fleet_size = 64;
    struct Entrant {
        host::Vehicle vehicle;
        Mayhem mayhem;
        Mesh mesh;
    };
    const auto witness = host::create(asset);  // which every thread reads at once
    std::vector<Entrant> fleet;
    for (size_t i = 0; i < fleet_size; ++i) {
        fleet.push_back({host::create(asset), {asset, {{i}}}, Mesh(asset)});
        fleet[i].mayhem.tick(witness.get());
    }
    std::vector<uint64_t> hashes(fleet_size);
    const auto work = [&](size_t i) {
        auto& [vehicle, mayhem, mesh] = fleet[i];
        for (int tick = 0; tick < 30; ++tick) mayhem.tick(vehicle.get());
        mesh.write(vehicle.get());
        Digest digest{hashes[i]};
        digest.add(mesh.positions);
        digest.add(host::hash_of(vehicle.get()));
        digest.add(observe(asset, vehicle.get()));
        digest.add(host::snapshot_of(witness.get()));
        hashes[i] = digest.value;
    };
    for (size_t round = 0; round < 4; ++round) {
        std::vector<std::thread> threads;
        for (size_t thread = 0; thread < thread_count; ++thread) {
            threads.emplace_back([&, first = (thread + round) % thread_count] {
                for (size_t i = first; i < fleet_size; i += thread_count) work(i);
            });
        }
        for (std::thread& thread : threads) thread.join();
    }
    return hashes;
}

}  // namespace

int main(int argc, char** argv) try {
    const std::string mode = argc > 1 ? argv[1] : "";
    if (argc > 2 || (argc == 2 && mode != "--renew" && mode != "--threads")) {
        std::fputs("usage: golden [--renew | --threads]\n", stderr);
        return 2;
    }
    if (mode == "--renew") {
        const std::string text = describe(play_scene(WRECK_SIMD_PORTABLE));
        write_bytes(WRECK_FIXTURES "/golden.txt", std::as_bytes(std::span(text)));
    }
    const bool scene = mode == "--threads" || check_scene(small_car());
    const bool threads = crash_fleet(small_car(), 1) == crash_fleet(small_car(), 8);
    std::printf("64 vehicles on 8 threads: %s\n", threads ? "as on one" : "DIFFERENT from one");
    return scene && threads ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "golden: %s\n", error.what());
    return 1;
}
