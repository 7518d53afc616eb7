// Vectors of the instruction set being compiled, in a namespace named after it.
#pragma once

#ifdef WRECK_ONE_LANE
#include "runtime/kernels/simd/one_lane.hpp"
#else
#include <hwy/highway.h>
#endif

#include "runtime/kernels/kernels.hpp"

namespace wreck::WRECK_TARGET {

#ifndef WRECK_ONE_LANE
namespace hn = hwy::HWY_NAMESPACE;
#endif

using Floats = hn::CappedTag<float, most_lanes>;
using Ints = hn::RebindToSigned<Floats>;
using F = hn::Vec<Floats>;
using I = hn::Vec<Ints>;
constexpr Floats floats;
constexpr Ints ints;
constexpr size_t lanes = hn::MaxLanes(floats);
constexpr size_t vector_bytes = lanes * sizeof(float);

struct F3 {
    F x, y, z;
};

// g++ would copy the struct in narrower pieces, and then stall on reading a vector whole.
HWY_INLINE void assign(F3& to, const F3& from) {
    to.x = from.x;
    to.y = from.y;
    to.z = from.z;
}

HWY_INLINE F splat(float value) { return hn::Set(floats, value); }
template <typename T>
HWY_INLINE F3 splat(const T (&xyz)[3]) {
    return {splat(static_cast<float>(xyz[0])), splat(static_cast<float>(xyz[1])),
            splat(static_cast<float>(xyz[2]))};
}
HWY_INLINE F squared(F value) { return value * value; }
HWY_INLINE F positive(F value) { return hn::Max(value, splat(0)); }
HWY_INLINE F saturated(F value) { return hn::Min(positive(value), splat(1)); }

HWY_INLINE F3 operator+(const F3& a, const F3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
HWY_INLINE F3 operator-(const F3& a, const F3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
HWY_INLINE F3 operator*(const F3& a, F s) { return {a.x * s, a.y * s, a.z * s}; }
HWY_INLINE F3 operator*(const F3& a, const F3& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
HWY_INLINE F dot(const F3& a, const F3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
HWY_INLINE F3 cross(const F3& a, const F3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <typename Small>
HWY_INLINE F widen(const Small* values) {
    return hn::ConvertTo(floats, hn::PromoteTo(ints, hn::LoadU(hn::Rebind<Small, Ints>(), values)));
}

template <size_t Size>
HWY_INLINE F3 load_at(const float (&rows)[3][Size], size_t lane) {
    return {hn::LoadU(floats, rows[0] + lane), hn::LoadU(floats, rows[1] + lane),
            hn::LoadU(floats, rows[2] + lane)};
}

// Rounds toward zero. The value must fit, which spares x86 Highway's correction for overflow.
HWY_INLINE I whole(F value) {
#if !defined(WRECK_ONE_LANE) && HWY_TARGET == HWY_AVX2
    return I{_mm256_cvttps_epi32(value.raw)};
#elif !defined(WRECK_ONE_LANE) && HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return I{_mm512_cvttps_epi32(value.raw)};
#else
    return hn::ConvertTo(ints, value);
#endif
}

// `permuted(value, order_from(tag, sources))` has lane `sources[i]` of the value in its lane i.
// For WebAssembly, Highway 1.0 would move the bytes one at a time.
#if !defined(WRECK_ONE_LANE) && defined(__wasm_simd128__)
template <typename Tag>
HWY_INLINE I order_from(Tag /*tag*/, I sources) {
    return sources * hn::Set(ints, 0x04040404) + hn::Set(ints, 0x03020100);
}
template <typename Vector>
HWY_INLINE Vector permuted(Vector value, I order) {
    return Vector{wasm_i8x16_swizzle(value.raw, order.raw)};
}
#else
template <typename Tag, typename Sources>
HWY_INLINE auto order_from(Tag tag, Sources sources) {
    return hn::IndicesFromVec(tag, sources);
}
template <typename Vector, typename Order>
HWY_INLINE Vector permuted(Vector value, Order order) {
    return hn::TableLookupLanes(value, order);
}
#endif

// Four bytes from each of these offsets, none of which is negative. A host's -march can raise any
// set of kernels to AVX-512 or a later target, and Highway numbers those downwards.
HWY_INLINE I gather(const void* base, const int32_t* offsets) {
#if !defined(WRECK_ONE_LANE) && HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return hn::GatherOffset(ints, static_cast<const int32_t*>(base), hn::LoadU(ints, offsets));
#else
    const auto one = [&](size_t lane) {
        int32_t word = 0;
        hwy::CopyBytes<4>(static_cast<const char*>(base) + static_cast<uint32_t>(offsets[lane]),
                          &word);
        return hn::Set(ints, word);
    };
#if defined(WRECK_ONE_LANE) || HWY_TARGET == HWY_SCALAR
    return one(0);
#else
    static_assert(lanes == 4 || lanes == 8);
    // Broadcasts and blends take half the time of a gather instruction on many processors.
    const hn::Repartition<int64_t, Ints> wide;
    const auto two = [&](size_t lane) {
        return hn::BitCast(wide, hn::OddEven(one(lane + 1), one(lane)));
    };
    const auto four = [&](size_t lane) {
        return hn::BitCast(ints, hn::OddEven(two(lane + 2), two(lane)));
    };
    return lanes == 4 ? four(0) : hn::ConcatUpperLower(ints, four(lanes - 4), four(0));
#endif
#endif
}

// Lane 0 is the lowest.
template <typename Tag>
HWY_INLINE uint32_t bits_of(Tag tag, hn::Mask<Tag> mask) {
    uint8_t bits[8];
    hn::StoreMaskBits(tag, mask, bits);
    if constexpr (hn::MaxLanes(Tag()) > 8) return bits[0] | uint32_t{bits[1]} << 8;
    return bits[0];
}
HWY_INLINE size_t lowest_bit(uint32_t bits) { return hwy::Num0BitsBelowLS1Bit_Nonzero32(bits); }

uint64_t sift(const SiftJob& job, size_t first, size_t count);
void deform(const VertexBatch& batch, const DeformJob& job);
void paint(const VertexBatch& batch, const uint8_t* nodes, const VertexOutput& output);
Changed dent(const DentJob& job);
Changed brush(const BrushJob& job);
uint32_t find_seat(const SurfaceJob& job, float ahead);
void find_leading(const SurfaceJob& job, const StripJob& strips, uint32_t* leading);

}  // namespace wreck::WRECK_TARGET
