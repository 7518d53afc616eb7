// The part of Highway's interface that the kernels use, for vectors of one plain number. With it
// the portable kernels need no library. An operation that a kernel takes up must be added here.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>

#define HWY_INLINE inline
#define HWY_NOINLINE inline
#define HWY_FLATTEN
#define HWY_RESTRICT
#define HWY_LIKELY(condition) (condition)
#define HWY_MIN(a, b) ((a) < (b) ? (a) : (b))
#define HWY_MAX(a, b) ((a) > (b) ? (a) : (b))

namespace wreck::WRECK_TARGET::hwy {

template <size_t Count>
void CopyBytes(const void* from, void* to) {
    std::memcpy(to, from, Count);
}
inline size_t Num0BitsBelowLS1Bit_Nonzero32(uint32_t bits) {
    return static_cast<size_t>(std::countr_zero(bits));
}

}  // namespace wreck::WRECK_TARGET::hwy

namespace wreck::WRECK_TARGET::hn {

template <typename T>
struct Tag {
    using Lane = T;
};
template <typename D>
using Vec = typename D::Lane;
template <typename D>
using Mask = bool;
template <typename T, size_t>
using CappedTag = Tag<T>;
template <typename T, typename D>
using Rebind = Tag<T>;
template <typename D>
using RebindToSigned = Tag<int32_t>;
template <typename D>
using RebindToUnsigned = Tag<uint32_t>;

template <typename D>
constexpr size_t MaxLanes(D) {
    return 1;
}

template <typename D>
Vec<D> Zero(D) {
    return 0;
}
template <typename D>
Vec<D> Set(D, Vec<D> value) {
    return value;
}
template <typename D>
Vec<D> Iota(D, Vec<D> first) {
    return first;
}
template <typename T>
T GetLane(T v) {
    return v;
}

template <typename D>
Vec<D> LoadU(D, const Vec<D>* from) {
    Vec<D> v;
    std::memcpy(&v, from, sizeof v);
    return v;
}
template <typename D>
void StoreU(Vec<D> v, D, Vec<D>* to) {
    std::memcpy(to, &v, sizeof v);
}
template <typename D>
Vec<D> Load(D d, const Vec<D>* from) {
    return LoadU(d, from);
}
template <typename D>
void Store(Vec<D> v, D d, Vec<D>* to) {
    StoreU(v, d, to);
}
template <typename D, typename T>
void LoadInterleaved2(D d, const T* from, T& a, T& b) {
    a = LoadU(d, from);
    b = LoadU(d, from + 1);
}
template <typename D, typename T>
void LoadInterleaved3(D, const T* from, T& a, T& b, T& c) {
    a = from[0];
    b = from[1];
    c = from[2];
}
template <typename D, typename T>
void StoreInterleaved3(T a, T b, T c, D, T* to) {
    to[0] = a;
    to[1] = b;
    to[2] = c;
}

// A float must fit the integer.
template <typename D, typename T>
Vec<D> ConvertTo(D, T v) {
    return static_cast<Vec<D>>(v);
}
template <typename D, typename T>
Vec<D> PromoteTo(D, T v) {
    return v;
}
template <typename D, typename T>
Vec<D> BitCast(D, T v) {
    return std::bit_cast<Vec<D>>(v);
}

template <typename T>
T Min(T a, T b) {
    return a < b ? a : b;
}
template <typename T>
T Max(T a, T b) {
    return a > b ? a : b;
}
template <typename T>
T Clamp(T v, T low, T high) {
    return Min(Max(low, v), high);
}
template <typename D>
Vec<D> DemoteTo(D, int32_t v) {
    using Limits = std::numeric_limits<Vec<D>>;
    return static_cast<Vec<D>>(Clamp<int32_t>(v, Limits::min(), Limits::max()));
}
inline uint8_t SaturatedAdd(uint8_t a, uint8_t b) { return DemoteTo(Tag<uint8_t>(), a + b); }
inline float Neg(float v) { return -v; }
inline float Abs(float v) { return std::abs(v); }
inline float Sqrt(float v) { return std::sqrt(v); }
inline float Floor(float v) { return std::floor(v); }
inline float CopySignToAbs(float size, float sign) { return std::copysign(size, sign); }

template <typename T>
T And(T a, T b) {
    return static_cast<T>(a & b);
}
template <typename T>
T Or(T a, T b) {
    return static_cast<T>(a | b);
}
template <int Bits, typename T>
T ShiftRight(T v) {
    return v >> Bits;
}
template <typename T>
T ShiftLeftSame(T v, int bits) {
    return v << bits;
}

inline bool Not(bool mask) { return !mask; }
template <typename D>
bool RebindMask(D, bool mask) {
    return mask;
}
template <typename D>
bool FirstN(D, size_t count) {
    return count > 0;
}
template <typename D>
bool AllTrue(D, bool mask) {
    return mask;
}
template <typename D>
bool AllFalse(D, bool mask) {
    return !mask;
}
template <typename D>
void StoreMaskBits(D, bool mask, uint8_t* bits) {
    *bits = mask ? 1 : 0;
}
template <typename T>
T IfThenElse(bool mask, T yes, T no) {
    return mask ? yes : no;
}
template <typename T>
T IfThenElseZero(bool mask, T yes) {
    return mask ? yes : 0;
}

// One lane has one order.
template <typename D>
Vec<D> MinOfLanes(D, Vec<D> v) {
    return v;
}
template <typename D>
Vec<D> MaxOfLanes(D, Vec<D> v) {
    return v;
}
template <typename D>
int IndicesFromVec(D, int32_t) {
    return 0;
}
template <typename T>
T TableLookupLanes(T v, int) {
    return v;
}

}  // namespace wreck::WRECK_TARGET::hn
