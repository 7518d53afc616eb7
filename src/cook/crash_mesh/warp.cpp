#include "cook/crash_mesh/warp.hpp"

namespace wreck::cook {

Warp::Warp(const Bounds& bounds, size_t level_count) : origin_(bounds.low), levels_(level_count) {
    const Vec3 size = bounds.size();
    float cell = std::max({size.x, size.y, size.z, 1e-20F});
    for (Level& level : levels_) {
        level.cell = cell /= 2;
        for (size_t a = 0; a < 3; ++a) level.counts[a] = static_cast<size_t>(size[a] / cell) + 2;
        level.offsets.resize(level.counts[0] * level.counts[1] * level.counts[2]);
    }
}

template <typename Visit>
void Warp::for_each_node(const Level& level, Vec3 rest, Visit visit) const {
    std::array<size_t, 3> low{};
    Vec3 fraction;
    for (size_t a = 0; a < 3; ++a) {
        const auto last = static_cast<float>(level.counts[a] - 1);
        const float at = std::min(last, std::max(0.0F, (rest[a] - origin_[a]) / level.cell));
        low[a] = std::min(static_cast<size_t>(at), level.counts[a] - 2);
        fraction[a] = at - static_cast<float>(low[a]);
    }
    for (size_t corner = 0; corner < 8; ++corner) {
        size_t node = 0;
        float weight = 1;
        for (size_t a = 0; a < 3; ++a) {
            const size_t step = corner >> a & 1U;
            node = node * level.counts[a] + low[a] + step;
            weight *= step != 0 ? fraction[a] : 1 - fraction[a];
        }
        visit(node, weight);
    }
}

Vec3 Warp::offset_at(Vec3 rest) const {
    Vec3 sum;
    for (const Level& level : levels_) {
        for_each_node(level, rest, [&](size_t node, float w) { sum += level.offsets[node] * w; });
    }
    return sum;
}

void Warp::relax(size_t index, std::span<const Pull> pulls) {
    constexpr float inertia = 0.05F;  // in pulls: a node that one barely touches stays put
    Level& level = levels_[index];
    std::vector<Vec3> errors(level.offsets.size());
    std::vector<float> weights(level.offsets.size(), inertia);
    for (const Pull& pull : pulls) {
        const Vec3 error = pull.offset - offset_at(pull.rest);
        for_each_node(level, pull.rest, [&](size_t node, float w) {
            errors[node] += error * (w * pull.weight);
            weights[node] += w * pull.weight;
        });
    }
    for (size_t i = 0; i < errors.size(); ++i) level.offsets[i] += errors[i] / weights[i];
}

void Warp::fit(std::span<const Pull> pulls) {
    for (Level& level : levels_) level.offsets.assign(level.offsets.size(), {});
    for (size_t step = 0; step < 3 * level_count(); ++step) relax(step / 3, pulls);
}

}  // namespace wreck::cook
