// Finds triangles by place.
#pragma once

#include <functional>

#include "cook/geometry/blend.hpp"

namespace wreck::cook {

// A bounding volume hierarchy. A point is a triangle whose corners are all the same.
class TriangleTree {
public:
    struct Hit {
        uint32_t triangle = WRECK_NONE;
        Spot spot;
        Vec3 position;
    };

    // Both lists must outlive the tree.
    TriangleTree(std::span<const Vec3> positions, std::span<const Triple> triangles);

    // The nearest place within `reach`, on a triangle that `accept` (if given) allows.
    Hit nearest(Vec3 point, float reach, const std::function<bool(uint32_t)>& accept = {}) const;

    // The nearest place on each triangle within `reach`, for at most `limit` triangles.
    std::vector<Hit> within(Vec3 point, float reach, size_t limit) const;

private:
    struct Branch {
        Bounds bounds;
        uint32_t begin = 0, end = 0;  // in order_
        uint32_t second = 0;          // 0 for a leaf; the first child follows its parent
    };

    void build(uint32_t begin, uint32_t end, std::span<const Vec3> centers);
    Hit hit_on(uint32_t triangle, Vec3 point) const;
    template <typename Visit>
    void search(Vec3 point, const float& reach, Visit visit) const;

    std::span<const Vec3> positions_;
    std::span<const Triple> triangles_;
    std::vector<uint32_t> order_;
    std::vector<Branch> branches_;
};

}  // namespace wreck::cook
