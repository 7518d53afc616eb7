// The matrix decompositions that the cooker needs, behind plain types.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "runtime/base/vec.hpp"

namespace wreck::cook {

// Stretches a set until it is as wide every way: p' = L^-1 (p - mean), where L L^T is the
// covariance. A plate counts as at least 1% thick.
std::vector<Vec3> whitened(std::span<const Vec3> points);

// The unit axis that the vectors lie along most, either way, each counting by its length: the
// leading eigenvector of the sum of v v^T / |v|. Its largest component is positive.
Vec3 principal_axis(std::span<const Vec3> vectors);

// Solves A x = b for many b, by one sparse Cholesky factorisation of A.
class SparseSolver {
public:
    struct Entry {
        uint32_t row, column;
        double value;
    };

    // The lower triangle of a symmetric, positive definite matrix. Entries at one place add up.
    SparseSolver(size_t size, std::span<const Entry> entries);
    ~SparseSolver();

    // Replaces b with x.
    void solve(std::span<double> values) const;

private:
    struct Factors;
    std::unique_ptr<Factors> factors_;
};

}  // namespace wreck::cook
