// A stream of bits that runs either way, so that one function describes a record for writing,
// reading and hashing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "runtime/base/vec.hpp"

namespace wreck::state {

class Bits {
public:
    // Past the end of `out` a writer only counts, and a reader fails.
    static Bits writer(std::span<std::byte> out);
    static Bits reader(std::span<const std::byte> in);
    static Bits hasher();

    void flag(bool& value);
    void wide(uint64_t& value);

    // A reader fails on a value outside the limits. A writer clamps it, so what is saved loads.
    void number(uint32_t& value, uint32_t most = UINT32_MAX);
    void signed_number(int32_t& value, int32_t limit);
    void real(float& value, float low, float high);
    void vector(Vec3& value, float limit);

    // One bit for a record that is as `usual`.
    template <typename T, typename Transfer>
    void unusual(T& value, const T& usual, Transfer transfer) {
        bool differs = !reading() && digest(value, transfer) != digest(usual, transfer);
        flag(differs);
        if (reading()) value = usual;
        if (differs) transfer(*this, value);
    }

    template <typename T, typename Transfer>
    static uint64_t digest(T value, Transfer transfer) {
        Bits bits = hasher();
        transfer(bits, value);
        return bits.hash();
    }

    bool reading() const { return mode == Mode::read; }
    void require(bool condition) { broken |= !condition; }
    bool failed() const { return broken; }
    size_t byte_count() const { return (position + 7) / 8; }
    uint64_t hash() const { return sum; }

private:
    enum class Mode : uint8_t { write, read, hash };

    void raw(uint64_t& value, int count);

    Mode mode = Mode::hash;
    std::span<std::byte> out;
    std::span<const std::byte> in;
    size_t position = 0;
    uint64_t sum = 0;
    bool broken = false;
};

}  // namespace wreck::state
