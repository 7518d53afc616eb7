#include "cook/geometry/algebra.hpp"

#include <cassert>

#include "cook/geometry/eigen.hpp"
// After the settings in eigen.hpp.
#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/SparseCholesky>

namespace wreck::cook {

std::vector<Vec3> whitened(std::span<const Vec3> points) {
    constexpr double least_variance = 1e-4;  // of the total
    const auto count = static_cast<double>(points.size());
    Eigen::Vector3d mean = Eigen::Vector3d::Zero();
    for (const Vec3 point : points) mean += to_eigen(point) / count;
    Eigen::Matrix3d covariance = Eigen::Matrix3d::Zero();
    for (const Vec3 point : points) {
        const Eigen::Vector3d arm = to_eigen(point) - mean;
        covariance += arm * arm.transpose() / count;
    }
    covariance.diagonal().array() += least_variance * covariance.trace() + 1e-60;
    const Eigen::LLT<Eigen::Matrix3d> cholesky(covariance);
    std::vector<Vec3> result;
    result.reserve(points.size());
    for (const Vec3 point : points) {
        result.push_back(from_eigen(cholesky.matrixL().solve(to_eigen(point) - mean)));
    }
    return result;
}

Vec3 principal_axis(std::span<const Vec3> vectors) {
    Eigen::Matrix3d sum = Eigen::Matrix3d::Zero();
    for (const Vec3 vector : vectors) {
        sum += to_eigen(vector).normalized() * to_eigen(vector).transpose();
    }
    // Not computeDirect(), which calls the C library's sines. The largest eigenvalue comes last.
    const Eigen::Vector3d axis =
        Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d>(sum).eigenvectors().col(2);
    return from_eigen(axis) * (axis.maxCoeff() < -axis.minCoeff() ? -1.0F : 1.0F);
}

struct SparseSolver::Factors {
    Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> cholesky;
};

SparseSolver::SparseSolver(size_t size, std::span<const Entry> entries)
    : factors_(std::make_unique<Factors>()) {
    std::vector<Eigen::Triplet<double>> triplets;
    triplets.reserve(entries.size());
    for (const auto& [row, column, value] : entries) {
        triplets.emplace_back(static_cast<int>(row), static_cast<int>(column), value);
    }
    Eigen::SparseMatrix<double> matrix(static_cast<int>(size), static_cast<int>(size));
    matrix.setFromTriplets(triplets.begin(), triplets.end());
    factors_->cholesky.compute(matrix);
    assert(factors_->cholesky.info() == Eigen::Success);
}

SparseSolver::~SparseSolver() = default;

void SparseSolver::solve(std::span<double> values) const {
    Eigen::Map<Eigen::VectorXd> column(values.data(), static_cast<Eigen::Index>(values.size()));
    column = factors_->cholesky.solve(column).eval();
}

}  // namespace wreck::cook
