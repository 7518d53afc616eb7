// This instruction set's kernels, for dispatch.cpp to choose from.
#include "runtime/kernels/simd/lanes.hpp"

namespace wreck::WRECK_TARGET {

extern const Kernels kernels;
const Kernels kernels{sift, deform, paint, dent, brush, find_seat, find_leading};

}  // namespace wreck::WRECK_TARGET
