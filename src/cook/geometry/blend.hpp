// Points on a mesh's triangles, and new vertices made from them.
#pragma once

#include <array>
#include <bit>
#include <span>
#include <vector>

#include "cook/model/model.hpp"

namespace wreck::cook {

using Triple = std::array<uint32_t, 3>;

struct Spot {
    Triple vertices{};
    Vec3 weights{1, 0, 0};
};

inline Triple triangle_of(const Mesh& mesh, size_t triangle) {
    const uint32_t* first = &mesh.indices[triangle * 3];
    return {first[0], first[1], first[2]};
}

// Along the triangle's normal, and as long as its area.
inline Vec3 area_vector(Vec3 a, Vec3 b, Vec3 c) { return cross(b - a, c - a) * 0.5F; }
inline Vec3 area_vector(std::span<const Vec3> positions, Triple t) {
    return area_vector(positions[t[0]], positions[t[1]], positions[t[2]]);
}

template <typename T>
T blend(const std::vector<T>& values, const Spot& spot) {
    constexpr size_t width = sizeof(T) / sizeof(float);
    std::array<float, width> sum{};
    for (size_t corner = 0; corner < 3; ++corner) {
        const auto value = std::bit_cast<decltype(sum)>(values[spot.vertices[corner]]);
        for (size_t i = 0; i < width; ++i) sum[i] += value[i] * spot.weights[corner];
    }
    return std::bit_cast<T>(sum);
}

// One of `count` spots that cover a triangle evenly.
Spot spread_spot(Triple triangle, int index, int count);

Spot nearest_spot(std::span<const Vec3> positions, Triple triangle, Vec3 point);

// Adds a vertex with every attribute that `from` has, and returns its index. The two meshes may be
// the same.
uint32_t add_vertex(Mesh& to, const Mesh& from, const Spot& spot);

// Things joined into groups. A group is named by its lowest member.
class Groups {
public:
    explicit Groups(size_t count);
    uint32_t of(uint32_t member);
    void join(uint32_t a, uint32_t b);

private:
    std::vector<uint32_t> parent_;
};

}  // namespace wreck::cook
