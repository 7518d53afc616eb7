// A node's transform: any linear map, then a translation.
#pragma once

#include "runtime/base/vec.hpp"

namespace wreck::cook {

struct Affine {
    Vec3 x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1}, origin;  // columns

    Vec3 vector(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
    Vec3 point(Vec3 p) const { return vector(p) + origin; }

    // The same map with its largest entry 1, so that products of entries stay within a float.
    Affine rescaled() const {
        const Vec3 top = max(max(abs(x), abs(y)), abs(z));
        const float size = std::max({top.x, top.y, top.z, std::numeric_limits<float>::min()});
        return {x / size, y / size, z / size, {}};
    }
    bool mirrors() const {
        const Affine m = rescaled();
        return dot(m.x, cross(m.y, m.z)) < 0;
    }
    // The map for normals: the inverse transpose but for a positive factor, so that it exists
    // even when one axis is scaled to nothing.
    Affine for_normals() const {
        const Affine m = rescaled();
        const float sign = mirrors() ? -1.0F : 1.0F;
        return {cross(m.y, m.z) * sign, cross(m.z, m.x) * sign, cross(m.x, m.y) * sign, {}};
    }
};

inline Affine operator*(const Affine& a, const Affine& b) {
    return {a.vector(b.x), a.vector(b.y), a.vector(b.z), a.point(b.origin)};
}

inline Affine from_trs(Vec3 translation, Quat rotation, Vec3 scale) {
    const Quat q = normalize(rotation);
    return {rotate(q, {scale.x, 0, 0}), rotate(q, {0, scale.y, 0}), rotate(q, {0, 0, scale.z}),
            translation};
}

// From 16 numbers in column order.
template <typename Numbers>
Affine from_matrix(const Numbers& m) {
    const auto column = [&m](size_t c) {
        return Vec3{static_cast<float>(m[4 * c]), static_cast<float>(m[4 * c + 1]),
                    static_cast<float>(m[4 * c + 2])};
    };
    return {column(0), column(1), column(2), column(3)};
}

}  // namespace wreck::cook
