// A convex body is known by how far it reaches in each direction. Points are added greedily, each
// time where the chosen ones fall shortest. No faces are built, so nothing can be degenerate.
#include "cook/geometry/hull.hpp"

#include <cstdint>

#include "cook/geometry/algebra.hpp"
#include "runtime/base/functions.hpp"

namespace wreck::cook {
namespace {

constexpr size_t direction_count = 512;
constexpr float close_enough = 1e-4F;  // standard deviations

using PerDirection = std::array<float, direction_count>;

struct Directions {
    PerDirection x, y, z;
    float reach(size_t d, Vec3 p) const { return x[d] * p.x + y[d] * p.y + z[d] * p.z; }
};

// A Fibonacci spiral, which covers the sphere evenly.
Directions spread_directions() {
    constexpr float golden_angle = 2.39996323F;
    Directions all{};
    for (size_t d = 0; d < direction_count; ++d) {
        const auto step = static_cast<float>(d);
        all.y[d] = 1 - (2 * step + 1) / direction_count;
        const float radius = std::sqrt(1 - square(all.y[d]));
        all.x[d] = radius * exact::cos(golden_angle * step);
        all.z[d] = radius * exact::sin(golden_angle * step);
    }
    return all;
}

}  // namespace

std::vector<Vec3> hull_points(std::span<const Vec3> points, size_t most) {
    if (points.empty() || most == 0) return {};
    static const Directions directions = spread_directions();
    // Made as wide every way, a door keeps its thickness as well as its outline.
    const std::vector<Vec3> round = whitened(points);

    PerDirection wanted;
    wanted.fill(-Bounds::huge);
    std::array<uint32_t, direction_count> farthest{};
    for (uint32_t n = 0; n < round.size(); ++n) {
        const Vec3 p = round[n];
        for (size_t d = 0; d < direction_count; ++d) {  // without branches, so that it vectorises
            const float reach = directions.reach(d, p);
            const uint32_t beyond = reach > wanted[d] ? ~0U : 0U;
            farthest[d] = (n & beyond) | (farthest[d] & ~beyond);
            wanted[d] = reach > wanted[d] ? reach : wanted[d];
        }
    }

    PerDirection shortfall;
    shortfall.fill(Bounds::huge);
    std::vector<Vec3> chosen;
    auto worst = static_cast<size_t>(std::ranges::max_element(wanted) - wanted.begin());
    while (chosen.size() < most && shortfall[worst] > close_enough) {
        const uint32_t n = farthest[worst];
        chosen.push_back(points[n]);
        for (size_t d = 0; d < direction_count; ++d) {
            shortfall[d] = std::min(shortfall[d], wanted[d] - directions.reach(d, round[n]));
        }
        worst = static_cast<size_t>(std::ranges::max_element(shortfall) - shortfall.begin());
    }
    return chosen;
}

}  // namespace wreck::cook
