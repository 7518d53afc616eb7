// Worley's cellular noise. Each cell of a grid holds one random site, and the height at p rises
// with the distance d to the nearest site:
//
//     height = sqrt(d^2 + rounding^2),  d = min over sites s of |shear_s (p - s)|
//
// It is smooth round each site, and has a ridge wherever the nearest site changes.
#include "cook/shapes/dimples.hpp"

#include "runtime/base/random.hpp"

namespace wreck::cook {
namespace {

// By axis: the panel's long and short directions, and a dish's size along them. A door's ridges
// follow its beam and its waist.
struct Layout {
    size_t along, across;
    float length_m, width_m;
};
constexpr std::array<Layout, 3> layouts{
    {{2, 1, 0.75F, 0.3F}, {2, 0, 0.85F, 0.6F}, {0, 1, 0.55F, 0.3F}}};

constexpr float jitter = 0.8F;  // cells
constexpr float slant = 0.5F;   // each dish leans its own way, so that the ridges branch
constexpr float rounding = 0.25F;
constexpr float highest_ridge = 0.8F;

}  // namespace

float dimple_at(Vec3 point, size_t axis) {
    const Layout& layout = layouts[axis];
    const float u = point[layout.along] / layout.length_m;
    const float v = point[layout.across] / layout.width_m;
    const uint64_t face = 2 * axis + (axis != 1 && point[axis] < 0 ? 1 : 0);
    float nearest = Bounds::huge;
    for (int i = 0; i < 15; ++i) {
        const auto column = static_cast<int32_t>(std::floor(u)) + i % 3 - 1;
        const auto row = static_cast<int32_t>(std::floor(v)) + i / 3 - 2;
        const uint64_t bits =
            scramble((uint64_t{static_cast<uint32_t>(column)} << 32 | static_cast<uint32_t>(row)) +
                     (face + 1) * golden_64);
        const auto random = [bits](int which) {
            return static_cast<float>(bits >> (12 * which) & 0xFFF) / 0xFFF - 0.5F;
        };
        const float du = u - static_cast<float>(column) - 0.5F - jitter * random(0);
        const float dv = v - static_cast<float>(row) - 0.5F - jitter * random(1);
        nearest = std::min(nearest, square(du) + square(dv + 2 * slant * random(2) * du));
    }
    return 2 * (std::sqrt(nearest + square(rounding)) - rounding) / (highest_ridge - rounding) - 1;
}

}  // namespace wreck::cook
