// A vehicle's outline, slice by slice along its length: what tells one class from another.
#pragma once

#include "cook/guess/wheels.hpp"

namespace wreck::cook {

// Points spread over the pieces, one in each cell of a grid with `cells` along their longest side.
std::vector<Vec3> cloud_of(const Scene& scene, std::span<const Piece> pieces, size_t cells);

// As fine as a silhouette needs, and without aerials and wires.
std::vector<Vec3> fine_cloud_of(const Scene& scene, std::span<const Piece> pieces);

// Heights are from the lowest point, and widths from the centre line, in the cloud's unit.
struct Slice {
    float top = 0;
    float half_width = 0;
    float low_half_width = 0;  // below the mirrors
    float hem = 0;             // the lower edge of the slice's own flank
    float skirt = 0;           // the lowest point that is about as far out as the vehicle's side
    float bottom = 0;
};

struct Silhouette {
    static constexpr size_t count = 96;
    using Measure = float Slice::*;

    Bounds bounds;                    // in the basis
    float width = 0, height = 0;      // without mirrors, stacks and the like
    std::array<Slice, count> slices;  // from the tail

    float length() const { return bounds.size().z; }

    // Places along the vehicle are 0 at the tail and 1 at the nose.
    float place_of(float z) const { return (z - bounds.low.z) / length(); }
    const Slice& at(float place) const;

    // The value that this share of the slices between two places lie below: 0.5 for the median.
    float quantile(Measure measure, float share, float from = 0, float to = 1) const;

    // The share of all slices in which a measure is above a level.
    float share_above(Measure measure, float level) const;
};

Silhouette silhouette_of(std::span<const Vec3> cloud, const Basis& basis);

}  // namespace wreck::cook
