#include "runtime/base/bits.hpp"

#include "runtime/base/random.hpp"

namespace wreck {

Bits Bits::writer(std::span<std::byte> out) {
    Bits bits;
    bits.mode = Mode::write;
    bits.out = out;
    return bits;
}

Bits Bits::reader(std::span<const std::byte> in, uint32_t version) {
    Bits bits;
    bits.mode = Mode::read;
    bits.in = in;
    bits.version = version;
    return bits;
}

Bits Bits::hasher() { return {}; }

// Lowest bit first. A write clears the rest of its byte, so an earlier copy of the writer can take
// over and undo it.
void Bits::raw(uint64_t& value, int count) {
    if (mode == Mode::hash) {
        sum = scramble(sum + golden_64) ^ value;
        return;
    }
    if (reading()) value = 0;
    for (int done = 0; done < count;) {
        const size_t at = position / 8;
        const int skip = static_cast<int>(position % 8);
        const int take = std::min(8 - skip, count - done);
        const auto lowest = [](uint64_t word, int bits) { return word & ((1U << bits) - 1); };
        if (reading()) {
            require(at < in.size());
            if (broken) return;
            value |= lowest(static_cast<uint64_t>(in[at]) >> skip, take) << done;
        } else if (at < out.size()) {
            const uint64_t kept = skip > 0 ? lowest(static_cast<uint64_t>(out[at]), skip) : 0;
            out[at] = static_cast<std::byte>(kept | lowest(value >> done, take) << skip);
        }
        done += take;
        position += static_cast<size_t>(take);
    }
}

void Bits::flag(bool& value) {
    uint64_t bit = value ? 1 : 0;
    raw(bit, 1);
    value = bit != 0;
}

// Its width in unary, then the bits below its highest.
void Bits::wide(uint64_t& value) {
    if (mode == Mode::hash) return raw(value, 64);
    int width = 0;
    for (bool wider = true; wider && width < 64; width += wider ? 1 : 0) {
        wider = value >> width != 0;
        flag(wider);
    }
    raw(value, std::max(width - 1, 0));
    if (width > 0) value |= uint64_t{1} << (width - 1);
}

void Bits::number(uint32_t& value, uint32_t most) {
    uint64_t word = mode == Mode::write ? std::min(value, most) : value;
    wide(word);
    if (!reading()) return;
    require(word <= most);
    value = broken ? 0 : static_cast<uint32_t>(word);
}

void Bits::signed_number(int32_t& value, int32_t limit) {
    auto size = static_cast<uint32_t>(std::abs(value));
    bool negative = value < 0;
    number(size, static_cast<uint32_t>(limit));
    if (size != 0) flag(negative);
    value = negative ? -static_cast<int32_t>(size) : static_cast<int32_t>(size);
}

void Bits::real(float& value, float low, float high) {
    const bool within = value >= low && value <= high;
    const float clamped = std::clamp(std::isnan(value) ? 0 : value, low, high);
    uint64_t word = std::bit_cast<uint32_t>(within || mode == Mode::hash ? value : clamped);
    bool present = word != 0;
    flag(present);
    raw(word, present ? 32 : 0);
    if (!reading()) return;
    value = std::bit_cast<float>(static_cast<uint32_t>(word));
    require(value >= low && value <= high);
}

void Bits::vector(Vec3& value, float limit) {
    for (size_t axis = 0; axis < 3; ++axis) real(value[axis], -limit, limit);
}

void Bits::pose(Pose& value) {
    vector(value.position, sane::length);
    auto& [x, y, z, w] = value.rotation;
    for (float* component : {&x, &y, &z, &w}) real(*component, -sane::unit, sane::unit);
}

void Bits::bounds(Bounds& value) {
    vector(value.low, Bounds::huge);
    vector(value.high, Bounds::huge);
}

}  // namespace wreck
