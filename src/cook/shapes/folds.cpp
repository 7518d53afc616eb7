#include "cook/shapes/folds.hpp"

#include "runtime/base/functions.hpp"
#include "runtime/base/random.hpp"

namespace wreck::cook {
namespace {

// Hollows are short along the car, as panels concertina across the way they are most often crushed.
constexpr Vec3 hollow_m{0.42F, 0.34F, 0.2F};
constexpr float slant = 0.7F;  // each hollow leans its own way, so that the ridges branch

Vec3 wander(Vec3 p) {
    return p + Vec3{exact::sin(5.1F * p.z + 3.3F * p.y), exact::sin(4.3F * p.z + 2.9F * p.x + 1),
                    exact::sin(3.7F * p.x + 4.9F * p.y + 2)} *
                   0.045F;
}

}  // namespace

Fold fold_at(Vec3 point) {
    const Vec3 warped = wander(point);
    const Vec3 p{warped.x / hollow_m.x, warped.y / hollow_m.y, warped.z / hollow_m.z};
    const Vec3 home{std::floor(p.x), std::floor(p.y), std::floor(p.z)};
    float nearest = Bounds::huge;
    uint64_t winner = 0;
    for (int i = 0; i < 45; ++i) {
        const std::array step{i % 3 - 1, i / 3 % 3 - 1, i / 9 - 2};
        Vec3 site;
        uint64_t key = 0;
        for (size_t axis = 0; axis < 3; ++axis) {
            site[axis] = home[axis] + static_cast<float>(step[axis]);
            key = key << 20 | (static_cast<uint64_t>(static_cast<int64_t>(site[axis])) & 0xFFFFF);
        }
        const uint64_t bits = scramble(key + golden_64);
        const auto part = [bits](int which) {
            return static_cast<float>(bits >> (12 * which) & 0xFFF) / 0xFFF;
        };
        Vec3 d = p - site - Vec3{0.5F, 0.5F, 0.5F} -
                 Vec3{part(0) - 0.5F, part(1) - 0.5F, part(2) - 0.5F} * 0.85F;
        d.z += slant * ((2 * part(3) - 1) * d.x + (2 * part(4) - 1) * d.y);
        const float squared = dot(d, d);
        if (squared >= nearest) continue;
        nearest = squared;
        winner = bits;
    }
    return {std::clamp((std::sqrt(nearest + 0.01F) - 0.5F) / 0.4F, -1.0F, 1.2F),
            static_cast<uint32_t>(winner) | 1};
}

}  // namespace wreck::cook
