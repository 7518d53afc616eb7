// What a studio writes for itself: a weight on each vertex, a lerp toward one crash mesh, and
// normals rebuilt from the triangles.
#pragma once

#include "subject.hpp"

namespace wreck::bench {

// The plain way: every vertex is tested, and every normal rebuilt.
class Baseline {
public:
    explicit Baseline(const Subject& made_from);

    void dent(const wreck_contact& contact, float depth);
    // Returns how many vertices must be uploaded.
    size_t rebuild_normals();
    void reset();

    std::vector<Vec3> positions, normals;

protected:
    struct Blow {
        Blow(const wreck_contact& contact, float depth_m)
            : center(from_c(contact.point)),
              direction(from_c(contact.normal)),
              depth(depth_m),
              range(0.25F + 2.3F * depth_m) {}
        Vec3 center, direction;
        float depth, range;
    };

    // False if the vertex is out of range.
    bool lerp(size_t i, Vec3 rest, const Blow& blow) {
        const Vec3 apart = rest - blow.center;
        const float near = 1 - dot(apart, apart) / square(blow.range);
        if (near <= 0) return false;
        const float room = std::max(dot(car.offsets[i], blow.direction), 0.1F);
        weights[i] = std::min(1.0F, weights[i] + blow.depth * square(near) / room);
        positions[i] = rest + car.offsets[i] * weights[i];
        return true;
    }

    const Shown& car;

private:
    std::vector<float> weights;
};

// The best way: a uniform grid finds the vertices in range, and a table of each vertex's triangles
// rebuilds only their normals.
class Local : public Baseline {
public:
    explicit Local(const Subject& made_from);

    void dent(const wreck_contact& contact, float depth);
    size_t rebuild_normals();

private:
    // Lists of numbers, end to end.
    struct Lists {
        Lists(size_t count, std::span<const uint32_t> list_of_item, uint32_t items_per_number);
        std::span<const uint32_t> between(size_t first, size_t last) const {
            return std::span(numbers).subspan(starts[first], starts[last + 1] - starts[first]);
        }
        std::vector<uint32_t> starts, numbers;
    };

    std::array<size_t, 3> cell_at(Vec3 point) const;
    size_t index_of(size_t x, size_t y, size_t z) const {
        return (z * cells[1] + y) * cells[0] + x;
    }
    std::vector<uint32_t> cell_of_each_vertex() const;

    Bounds bounds;
    std::array<size_t, 3> cells;
    Lists in_cell, triangles_of;
    std::vector<uint32_t> moved;
    std::vector<uint32_t> vertex_rounds, face_rounds;  // when each was last listed, or worked out
    std::vector<Vec3> faces;
    uint32_t round = 1;
};

}  // namespace wreck::bench
