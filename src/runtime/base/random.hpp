// Seeded randomness and checksums, the same on every platform.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace wreck {

static_assert(std::endian::native == std::endian::little, "wreck's formats are little-endian");

constexpr uint64_t golden_64 = 0x9E3779B97F4A7C15;

// A bijection in which every input bit reaches every output bit.
constexpr uint64_t scramble(uint64_t x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
    return x ^ (x >> 31);
}

struct Random {
    uint64_t state = 0;

    constexpr uint64_t next() { return scramble(state += golden_64); }
    constexpr float unit() { return static_cast<float>(next() >> 40) * 0x1p-24F; }  // [0, 1)
    constexpr float between(float low, float high) { return low + (high - low) * unit(); }
    constexpr uint32_t below(uint32_t count) { return static_cast<uint32_t>(next() % count); }
};

// Detects damage, not tampering. Each step is a bijection, so a change within one word always
// shows. Null `data` stands for as many zeros.
inline uint64_t hash_bytes(const void* data, size_t size, uint64_t seed) {
    std::array<uint64_t, 4> lanes{1, 2, 3, 4};
    const auto absorb = [&lanes, data](size_t at, size_t count) {
        std::array<uint64_t, 4> words{};
        if (data != nullptr) std::memcpy(words.data(), static_cast<const char*>(data) + at, count);
        const auto step = [&](size_t i) {
            return std::rotl((lanes[i] ^ words[i]) * golden_64, 29);
        };
        lanes = {step(0), step(1), step(2), step(3)};  // a loop would keep them in memory
    };
    size_t at = 0;
    for (; at + sizeof lanes <= size; at += sizeof lanes) absorb(at, sizeof lanes);
    absorb(at, size - at);
    uint64_t hash = scramble(seed + size);
    for (const uint64_t lane : std::array(lanes)) hash = scramble(hash ^ lane);
    return hash;
}

inline uint64_t hash_bytes(std::span<const std::byte> bytes, uint64_t seed = 0) {
    return hash_bytes(bytes.data(), bytes.size(), seed);
}

}  // namespace wreck
