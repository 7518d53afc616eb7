// A node's transform: any linear map, then a translation.
#pragma once

#include "runtime/base/vec.hpp"

namespace wreck::cook {

struct Affine {
    Vec3 x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1}, origin;  // columns

    Vec3 vector(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
    Vec3 point(Vec3 p) const { return vector(p) + origin; }

    bool mirrors() const;
    // The map for normals: the inverse transpose but for a positive factor, so that it exists
    // even when one axis is scaled to nothing.
    Affine for_normals() const;
};

Affine operator*(const Affine& a, const Affine& b);
Affine from_trs(Vec3 translation, Quat rotation, Vec3 scale);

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
