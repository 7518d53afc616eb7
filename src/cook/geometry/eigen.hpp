// The cooker's one way to Eigen. It is slow to compile, so include it from no other header.
#pragma once

// Vectorised sums are ordered by the width of the processor's registers, and so are their bits.
#define EIGEN_DONT_VECTORIZE
#define EIGEN_DONT_PARALLELIZE
// Under its own name, the linker would merge these templates with those of a host that builds Eigen
// with other settings.
#define Eigen wreck_eigen  // NOLINT(readability-identifier-naming)

#include <Eigen/Core>

#include "runtime/base/vec.hpp"

namespace wreck::cook {

inline Eigen::Vector3d to_eigen(Vec3 v) { return {v.x, v.y, v.z}; }

inline Vec3 from_eigen(const Eigen::Vector3d& v) {
    return {static_cast<float>(v.x()), static_cast<float>(v.y()), static_cast<float>(v.z())};
}

}  // namespace wreck::cook
