#include "runtime/deform/stream.hpp"

#include <bit>
#include <cstring>

namespace wreck {
namespace {

constexpr std::array<uint32_t, 10> format_bytes{12, 8, 16, 8, 8, 4, 4, 4, 4, 4};

int32_t to_steps(float value, float least, float steps) {
    const float scaled = std::clamp(value, least, 1.0F) * steps;
    return static_cast<int32_t>(scaled + std::copysign(0.5F, scaled));
}

// Rounds to nearest, ties to even, and saturates at the largest finite half.
uint16_t to_half(float value) {
    const uint32_t sign = std::bit_cast<uint32_t>(value) >> 16 & 0x8000;
    const float size = std::min(std::abs(value), 65504.0F);
    if (size < 0x1p-14F) {
        // Floats from 0.5 to 1 are 2^-24 apart, the same as the denormal halves.
        return static_cast<uint16_t>(sign | (std::bit_cast<uint32_t>(size + 0.5F) & 0x7FF));
    }
    const uint32_t bits = std::bit_cast<uint32_t>(size) - ((127U - 15U) << 23);
    return static_cast<uint16_t>(sign | (bits + 0xFFF + (bits >> 13 & 1)) >> 13);
}

template <typename Convert>
auto each(Vec4 v, Convert convert) {
    return std::array{convert(v.x), convert(v.y), convert(v.z), convert(v.w)};
}

// Onto |x| + |y| + |z| = 1, whose lower half is folded outwards (Cigolle et al. 2014). With a sign,
// v shrinks to the upper half of its range, and is mirrored to the lower half for a negative one.
// Godot reserves u = 0 there.
Vec2 to_octahedron(Vec4 d, const Packing& packing) {
    const float scale = 1 / std::max(std::abs(d.x) + std::abs(d.y) + std::abs(d.z), 1e-20F);
    const auto fold = [&](float own, float other) {
        const float rest = 1 - std::abs(other * scale);
        return (d.z < 0 ? (own < 0 ? -rest : rest) : own * scale) * 0.5F + 0.5F;
    };
    const Vec2 uv{fold(d.x, d.y), fold(d.y, d.x)};
    if (!packing.with_sign) return uv;
    const float step = 1 / packing.steps;
    return {std::max(uv.x, step), std::max(uv.y * 0.5F, step) * (d.w < 0 ? -1.0F : 1.0F) + 0.5F};
}

uint32_t to_word(Vec4 v, const Packing& packing) {
    const auto field = [&packing](float value, float steps, int place) {
        const auto bits = static_cast<uint32_t>(to_steps(value, packing.least, steps));
        return (bits & ((1U << packing.bits) - 1)) << (place * packing.bits);
    };
    if (packing.octahedral) {
        const Vec2 uv = to_octahedron(v, packing);
        return field(uv.x, packing.steps, 0) | field(uv.y, packing.steps, 1);
    }
    return field(v.x, packing.steps, 0) | field(v.y, packing.steps, 1) |
           field(v.z, packing.steps, 2) | field(v.w, packing.last_steps, 3);
}

}  // namespace

void write_stream(const wreck_stream& stream, size_t first_vertex, std::span<const Vec4> values) {
    const auto write = [&](auto pack) {
        auto* const first = static_cast<std::byte*>(stream.data) + first_vertex * stream.stride;
        const size_t stride = stream.stride;
        for (size_t i = 0; i < values.size(); ++i) {
            const auto packed = pack(values[i]);
            std::memcpy(first + i * stride, &packed, sizeof packed);
        }
    };
    const auto snorm16 = [](float x) { return static_cast<int16_t>(to_steps(x, -1, 32767)); };
    switch (stream.format) {
        case WRECK_FORMAT_FLOAT3: write([](Vec4 v) { return Vec3{v.x, v.y, v.z}; }); break;
        case WRECK_FORMAT_FLOAT2: write([](Vec4 v) { return Vec2{v.x, v.y}; }); break;
        case WRECK_FORMAT_FLOAT4: write([](Vec4 v) { return v; }); break;
        case WRECK_FORMAT_HALF4: write([](Vec4 v) { return each(v, to_half); }); break;
        case WRECK_FORMAT_SNORM16X4: write([&](Vec4 v) { return each(v, snorm16); }); break;
        default: write([&](Vec4 v) { return to_word(v, packing_of(stream.format)); });
    }
}

wreck_result prepare_stream(wreck_stream& stream, size_t vertex_count) {
    if (stream.format >= format_bytes.size()) return WRECK_ERROR_OUT_OF_RANGE;
    const uint32_t bytes = format_bytes[stream.format];
    if (stream.stride == 0) stream.stride = bytes;
    if (stream.stride < bytes) return WRECK_ERROR_OUT_OF_RANGE;
    const uint64_t needed =
        vertex_count == 0 ? 0 : uint64_t{vertex_count - 1} * stream.stride + bytes;
    return needed <= stream.capacity ? WRECK_OK : WRECK_ERROR_BUFFER_TOO_SMALL;
}

}  // namespace wreck
