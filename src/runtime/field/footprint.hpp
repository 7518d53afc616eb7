// Where a striker bears on the car. Dents, paint and wear all start from one.
#pragma once

#include "runtime/base/bits.hpp"
#include "runtime/field/field.hpp"
#include "runtime/kernels/kernels.hpp"

namespace wreck {

constexpr float unbounded_m = 1e4F;

// The striker's leading face: a flat rectangle with a rounded rim, moving along `direction`.
struct Footprint {
    Vec3 center;
    Vec3 direction, across, along;  // `across` is the more horizontal
    float half_across = 0, half_along = 0;
    float rim_radius = 0;

    bool operator==(const Footprint&) const = default;

    bool is_plane() const { return std::min(half_across, half_along) >= unbounded_m; }

    // The square of how far an offset from the centre lies outside the rectangle, sideways.
    float overhang_squared(Vec3 offset) const {
        return square(std::max(0.0F, std::abs(dot(offset, across)) - half_across)) +
               square(std::max(0.0F, std::abs(dot(offset, along)) - half_along));
    }

    // The place on the rectangle that is nearest a point.
    Vec3 nearest(Vec3 point) const {
        const Vec3 offset = point - center;
        return center + across * std::clamp(dot(offset, across), -half_across, half_across) +
               along * std::clamp(dot(offset, along), -half_along, half_along);
    }

    // The box round the rectangle, grown by `sideways` and reaching from `ahead` to `behind` it.
    Bounds extent(float sideways, float ahead, float behind) const {
        const Vec3 middle = center + direction * ((behind - ahead) / 2);
        const Vec3 half = abs(across) * (half_across + sideways) +
                          abs(along) * (half_along + sideways) +
                          abs(direction) * ((behind + ahead) / 2);
        return {middle - half, middle + half};
    }
};

void transfer(Bits& io, Footprint& footprint);

// For the kernels. `box` is not empty, and lies within the layer.
NodeRange node_range(const Field& field, const Layer& layer, const NodeBox& box,
                     const Footprint& footprint);

}  // namespace wreck
