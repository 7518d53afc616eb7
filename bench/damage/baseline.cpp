#include "baseline.hpp"

namespace wreck::bench {

Baseline::Baseline(const Subject& made_from) : car(made_from), offsets(car.positions.size()) {
    const uint32_t shape_count = host::info_of(car.asset.get()).shape_count;
    for (uint32_t shape = 0; shape < shape_count; ++shape) {
        const auto toward =
            host::attribute_of(car.asset.get(), WRECK_ATTRIBUTE_SHAPE_OFFSET + shape);
        for (size_t i = 0; i < offsets.size(); ++i) offsets[i] += toward[i] * 0.7F;
    }
    reset();
}

void Baseline::dent(const wreck_contact& contact, float depth) {
    const Vec3 center = from_c(contact.point);
    const Vec3 direction = from_c(contact.normal);
    const float range_squared = square(0.25F + 2.3F * depth);
    const Vec3* const rest = car.positions.data();
    for (size_t i = 0, count = offsets.size(); i < count; ++i) {
        const Vec3 apart = rest[i] - center;
        const float near = 1 - dot(apart, apart) / range_squared;
        if (near <= 0) continue;
        const float room = std::max(dot(offsets[i], direction), 0.1F);
        weights[i] = std::min(1.0F, weights[i] + depth * square(near) / room);
        positions[i] = rest[i] + offsets[i] * weights[i];
    }
}

void Baseline::rebuild_normals() {
    std::ranges::fill(normals, Vec3{});
    const Vec3* const p = positions.data();
    Vec3* const n = normals.data();
    for (const uint32_t *t = car.indices.data(), *end = t + car.indices.size(); t != end; t += 3) {
        const Vec3 face = cross(p[t[1]] - p[t[0]], p[t[2]] - p[t[0]]);
        n[t[0]] += face;
        n[t[1]] += face;
        n[t[2]] += face;
    }
    for (Vec3& normal : normals) normal *= 1 / std::sqrt(dot(normal, normal) + 1e-30F);
}

void Baseline::reset() {
    positions = car.positions;
    normals = car.normals;
    weights.assign(offsets.size(), 0);
}

}  // namespace wreck::bench
