#include "cook/geometry/moments.hpp"

#include "cook/geometry/blend.hpp"
#include "cook/geometry/eigen.hpp"
// After the settings in eigen.hpp.
#include <Eigen/LU>

namespace wreck::cook {
namespace {

// Over a simplex of size V whose n corners sum to s, the integral of x is V s / n, and that of
// x x^T is V (s s^T + the sum of each corner's own x x^T) / (n (n + 1)). A triangle has n = 3. The
// tetrahedron between it and the origin has n = 4, and its fourth corner adds nothing.
template <typename Size>
Moments sum_simplices(std::span<const Corners> triangles, double n, Size size_of) {
    double size = 0;
    Eigen::Vector3d first = Eigen::Vector3d::Zero();
    Eigen::Matrix3d second = Eigen::Matrix3d::Zero();
    for (const Corners& triangle : triangles) {
        Eigen::Matrix3d corners;
        corners << to_eigen(triangle[0]), to_eigen(triangle[1]), to_eigen(triangle[2]);
        const Eigen::Vector3d sum = corners.rowwise().sum();
        const double own = size_of(triangle, corners);
        size += own;
        first += sum * (own / n);
        second += (sum * sum.transpose() + corners * corners.transpose()) * (own / (n * (n + 1)));
    }
    if (size == 0) return {};
    // I = trace(C) 1 - C, where C is the covariance.
    const Eigen::Vector3d centroid = first / size;
    const Eigen::Matrix3d covariance = second / size - centroid * centroid.transpose();
    const Eigen::Matrix3d inertia = covariance.trace() * Eigen::Matrix3d::Identity() - covariance;
    return {size,
            from_eigen(centroid),
            {from_eigen(inertia.col(0)), from_eigen(inertia.col(1)), from_eigen(inertia.col(2))}};
}

}  // namespace

Moments shell_moments(std::span<const Corners> triangles) {
    return sum_simplices(triangles, 3, [](const Corners& t, const Eigen::Matrix3d&) {
        return length(area_vector(t[0], t[1], t[2]));
    });
}

Moments solid_moments(std::span<const Corners> triangles) {
    return sum_simplices(triangles, 4, [](const Corners&, const Eigen::Matrix3d& corners) {
        return corners.determinant() / 6;
    });
}

}  // namespace wreck::cook
