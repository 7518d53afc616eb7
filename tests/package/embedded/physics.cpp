// A host's own vectorised Eigen code, built with -ffast-math. It runs before main.
#include <Eigen/Geometry>
#include <cstdlib>

namespace {

volatile float half_turn = 3.14159265F;

const bool turned = [] {
    const Eigen::Quaternionf turn(Eigen::AngleAxisf(half_turn / 2, Eigen::Vector3f::UnitZ()));
    if (!(turn * Eigen::Vector3f::UnitX()).isApprox(Eigen::Vector3f::UnitY(), 1e-4F)) std::abort();
    return true;
}();

}  // namespace
