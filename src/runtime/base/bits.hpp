// A stream of bits that runs either way, so that one function describes a record for writing,
// reading and hashing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "runtime/base/vec.hpp"

namespace wreck {

// Of snapshots and packets. Writers use this one, and readers take every one up to it.
constexpr uint32_t state_version = 2;

// Limits for values that the host's input cannot push anywhere near, and that cannot overflow.
namespace sane {
constexpr float length = 1e8F;
constexpr float amount = 1e30F;
constexpr float unit = 1.5F;  // a component of a unit vector
}  // namespace sane

// Each record has one function, `transfer`, beside its struct. That names every field in a
// structured binding, so a new field does not compile until it is listed there.
class Bits {
public:
    // Past the end of `out` a writer only counts, and a reader fails.
    static Bits writer(std::span<std::byte> out);
    static Bits reader(std::span<const std::byte> in, uint32_t version);
    static Bits hasher();

    void flag(bool& value);
    void wide(uint64_t& value);
    void raw(uint64_t& value, int count);  // its lowest bits

    // A reader fails on a value outside the limits. A writer clamps it, so what is saved loads.
    void number(uint32_t& value, uint32_t most = UINT32_MAX);
    void signed_number(int32_t& value, int32_t limit);
    void real(float& value, float low, float high);
    void vector(Vec3& value, float limit);

    void pose(Pose& value);
    void bounds(Bounds& value);

    // An enumerator, or a narrow number.
    template <typename T>
    void choice(T& value, T last) {
        auto code = static_cast<uint32_t>(value);
        number(code, static_cast<uint32_t>(last));
        value = static_cast<T>(code);
    }

    // A field that came with `Version`: an older stream lacks it, and leaves it `usual`. While it
    // is usual it takes one bit and changes no hash, so stored hashes stay true.
    //     io.added_in<2>(load, 0.0F, [](Bits& bits, float& x) { bits.real(x, 0, 1); });
    template <uint32_t Version, typename T, typename Transfer>
    void added_in(T& value, const T& usual, Transfer transfer) {
        static_assert(Version <= state_version, "raise state_version");
        if (version < Version) {
            value = usual;
        } else if (mode != Mode::hash || digest(value, transfer) != digest(usual, transfer)) {
            unusual(value, usual, transfer);
        }
    }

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

    Mode mode = Mode::hash;
    uint32_t version = state_version;
    std::span<std::byte> out;
    std::span<const std::byte> in;
    size_t position = 0;
    uint64_t sum = 0;
    bool broken = false;
};

// Binds the arguments after the record, for Bits::unusual and Bits::digest.
template <typename... Context>
auto with(const Context&... context) {
    return [&](Bits& io, auto& record) { transfer(io, record, context...); };
}

}  // namespace wreck
