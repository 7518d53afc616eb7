// A binary range coder with adaptive probabilities. Both ends have the same two calls, each of
// which returns what was coded, so that one function describes a model for both.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wreck::state {

// The chance of a 0, in 65,536ths. It learns fast at first, because a packet is short.
struct Chance {
    uint16_t zero = 0x8000;
    uint16_t seen = 0;

    void learn(bool bit) {
        constexpr uint16_t settled = 126;
        const auto shift = static_cast<int>(std::bit_width(seen + 2U)) - 1;
        seen += seen < settled ? 1 : 0;
        zero =
            static_cast<uint16_t>(bit ? zero - (zero >> shift) : zero + ((0xFFFF - zero) >> shift));
    }
};

constexpr uint32_t narrowest_range = 1U << 24;

// Past the end of its buffer it only counts. It never returns to a byte it has written, so an
// earlier copy of it can take over and undo what came since.
class RangeEncoder {
public:
    static constexpr bool encodes = true;

    explicit RangeEncoder(std::span<std::byte> buffer) : out(buffer) {}

    bool bit(Chance& chance, bool value) {
        const uint32_t split = (range >> 16) * chance.zero;
        low += value ? split : 0;
        range = value ? range - split : split;
        chance.learn(value);
        widen();
        return value;
    }

    // Up to 12 bits, each as likely as not.
    uint32_t plain(uint32_t value, int count) {
        range >>= count;
        low += uint64_t{value & ((1U << count) - 1)} * range;
        widen();
        return value & ((1U << count) - 1);
    }

    // What finish() would return.
    size_t byte_count() const { return written + held + 1; }

    // The decoder reads zeros past the end, so one more byte places it inside the range.
    size_t finish() {
        low = (low + narrowest_range - 1) & ~uint64_t{narrowest_range - 1};
        shift();
        shift();
        return written;
    }

private:
    void widen() {
        for (; range < narrowest_range; range <<= 8) shift();
    }

    // A byte is held back, with any 0xFFs after it, until no carry can reach it.
    void shift() {
        const auto top = static_cast<uint32_t>(low >> 24);
        if (top != 0xFF || held == 0) {
            for (uint32_t byte = first_held; held > 0; --held, ++written, byte = 0xFF) {
                if (written < out.size()) out[written] = static_cast<std::byte>(byte + (top >> 8));
            }
            first_held = top & 0xFF;
        }
        ++held;
        low = (low & (narrowest_range - 1)) << 8;
    }

    std::span<std::byte> out;
    size_t written = 0, held = 0;
    uint64_t low = 0;
    uint32_t range = UINT32_MAX;
    uint32_t first_held = 0;
};

// Any bytes decode to something, so it cannot fail.
class RangeDecoder {
public:
    static constexpr bool encodes = false;

    explicit RangeDecoder(std::span<const std::byte> bytes) : in(bytes) {
        for (int i = 0; i < 4; ++i) take();
    }

    bool bit(Chance& chance, bool /*unknown*/) {
        const uint32_t split = (range >> 16) * chance.zero;
        const bool value = code >= split;
        code -= value ? split : 0;
        range = value ? range - split : split;
        chance.learn(value);
        widen();
        return value;
    }

    uint32_t plain(uint32_t /*unknown*/, int count) {
        range >>= count;
        const uint32_t value = std::min(code / range, (1U << count) - 1);
        code -= value * range;
        widen();
        return value;
    }

private:
    void widen() {
        for (; range < narrowest_range; range <<= 8) take();
    }

    void take() {
        code = code << 8 | (next < in.size() ? static_cast<uint32_t>(in[next]) : 0);
        ++next;
    }

    std::span<const std::byte> in;
    size_t next = 0;
    uint32_t code = 0;
    uint32_t range = UINT32_MAX;
};

}  // namespace wreck::state
