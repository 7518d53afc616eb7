// Picks the kernels by asking the processor, so that Highway's own dispatch library is not needed.
#include <wreck/vehicle.h>

#include <initializer_list>

#include "runtime/kernels/kernels.hpp"
#include "runtime/kernels/processor.hpp"

// A universal build has the kernels of both processors.
#ifndef WRECK_ON_X86_64
#undef WRECK_KERNELS_X86
#undef WRECK_KERNELS_AVX512
#endif
#ifndef WRECK_ON_ARM64
#undef WRECK_KERNELS_NEON
#endif

#if defined(WRECK_KERNELS_X86) && defined(_MSC_VER)
#include <immintrin.h>
#include <intrin.h>
#endif

namespace wreck {

namespace portable {
extern const Kernels kernels;
}
namespace sse4 {
extern const Kernels kernels;
}
namespace avx2 {
extern const Kernels kernels;
}
namespace avx512 {
extern const Kernels kernels;
}
namespace neon {
extern const Kernels kernels;
}

namespace {

#if defined(WRECK_KERNELS_X86) && defined(_MSC_VER)
bool has_bits(int leaf, int word, int bits) {
    int registers[4];
    __cpuidex(registers, leaf, 0);
    return (registers[word] & bits) == bits;
}
bool has_sse4() { return has_bits(1, 2, 1 << 20); }
#ifdef __clang__
[[gnu::target("xsave")]]
#endif
bool has_avx2() {
    return has_bits(1, 2, 1 << 27) && (_xgetbv(0) & 6) == 6 && has_bits(7, 1, 1 << 5);
}
#elif defined(WRECK_KERNELS_X86)
bool has_sse4() { return __builtin_cpu_supports("sse4.2"); }
bool has_avx2() { return __builtin_cpu_supports("avx2"); }
#endif

#ifdef WRECK_KERNELS_AVX512
// No kernel uses VBMI2. Processors without it slow their whole core down for 512-bit arithmetic.
bool has_avx512() {
    return __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
           __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("bmi2") &&
           __builtin_cpu_supports("avx512vbmi2");
}
#endif

}  // namespace

const Kernels* find_kernels(uint32_t simd) {
    switch (simd) {
        case WRECK_SIMD_BEST:
            for (const uint32_t fast :
                 {WRECK_SIMD_AVX512, WRECK_SIMD_AVX2, WRECK_SIMD_SSE4, WRECK_SIMD_NEON}) {
                if (const Kernels* found = find_kernels(fast)) return found;
            }
            return &portable::kernels;
        case WRECK_SIMD_PORTABLE: return &portable::kernels;
#ifdef WRECK_KERNELS_X86
        case WRECK_SIMD_SSE4: return has_sse4() ? &sse4::kernels : nullptr;
        case WRECK_SIMD_AVX2: return has_avx2() ? &avx2::kernels : nullptr;
#endif
#ifdef WRECK_KERNELS_AVX512
        case WRECK_SIMD_AVX512: return has_avx512() ? &avx512::kernels : nullptr;
#endif
#ifdef WRECK_KERNELS_NEON
        case WRECK_SIMD_NEON: return &neon::kernels;
#endif
        default: return nullptr;
    }
}

}  // namespace wreck
