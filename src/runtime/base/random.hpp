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
// shows.
inline uint64_t hash_bytes(std::span<const std::byte> bytes, uint64_t seed = 0) {
    std::array<uint64_t, 4> lanes{1, 2, 3, 4};
    const auto absorb = [&lanes](const std::byte* data, size_t size) {
        std::array<uint64_t, 4> words{};
        if (size > 0) std::memcpy(words.data(), data, size);
        const auto step = [&](size_t i) {
            return std::rotl((lanes[i] ^ words[i]) * golden_64, 29);
        };
        lanes = {step(0), step(1), step(2), step(3)};  // a loop would keep them in memory
    };
    size_t at = 0;
    for (; at + sizeof lanes <= bytes.size(); at += sizeof lanes) absorb(&bytes[at], sizeof lanes);
    absorb(bytes.data() + at, bytes.size() - at);
    uint64_t hash = scramble(seed + bytes.size());
    for (const uint64_t lane : std::array(lanes)) hash = scramble(hash ^ lane);
    return hash;
}

}  // namespace wreck
