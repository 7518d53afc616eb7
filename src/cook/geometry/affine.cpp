#include "cook/geometry/affine.hpp"

#include "cook/geometry/eigen.hpp"
// After the settings in eigen.hpp.
#include <Eigen/Geometry>

namespace wreck::cook {
namespace {

// In doubles, whose range holds any product of three floats.
Eigen::Matrix3d linear_part(const Affine& a) {
    Eigen::Matrix3d m;
    m << to_eigen(a.x), to_eigen(a.y), to_eigen(a.z);
    return m;
}

Affine affine_of(const Eigen::Matrix3d& m, Vec3 origin) {
    return {from_eigen(m.col(0)), from_eigen(m.col(1)), from_eigen(m.col(2)), origin};
}

}  // namespace

bool Affine::mirrors() const { return linear_part(*this).determinant() < 0; }

// The matrix of cofactors is the inverse transpose times the determinant.
Affine Affine::for_normals() const {
    const Eigen::Matrix3d m = linear_part(*this);
    Eigen::Matrix3d cofactors;
    cofactors << m.col(1).cross(m.col(2)), m.col(2).cross(m.col(0)), m.col(0).cross(m.col(1));
    const double largest = std::max(cofactors.cwiseAbs().maxCoeff(), 1e-300);
    return affine_of(cofactors / (mirrors() ? -largest : largest), {});
}

Affine operator*(const Affine& a, const Affine& b) {
    return affine_of(linear_part(a) * linear_part(b), a.point(b.origin));
}

Affine from_trs(Vec3 translation, Quat rotation, Vec3 scale) {
    const Eigen::Quaterniond turn(rotation.w, rotation.x, rotation.y, rotation.z);
    return affine_of(turn.normalized().toRotationMatrix() * to_eigen(scale).asDiagonal(),
                     translation);
}

}  // namespace wreck::cook
