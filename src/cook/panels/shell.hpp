// A vehicle's outside, as it is seen from all round. It relies on no winding, no closed surface and
// no topology, since artists' models have none of those for sure.
#pragma once

#include <functional>

#include "cook/geometry/depth_view.hpp"

namespace wreck::cook {

// By WRECK_ZONE_*.
inline constexpr std::array<Vec3, 6> side_directions{
    {{0, 0, 1}, {0, 0, -1}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}};

// Whether it is drawn on the undamaged car, seen from near.
inline bool is_as_new(const Mesh& mesh) {
    return mesh.lod == 0 && (mesh.conditions >> WRECK_INTACT & 1U) != 0;
}

// False for wheels and what turns or sticks out: mirrors, wings and pipes.
bool is_bodywork(const Model& model, uint32_t part);

class Shell {
public:
    // Of the intact car's finest LOD, with the parts that `wanted` accepts.
    Shell(const Model& model, const std::function<bool(uint32_t part)>& wanted);

    // The coordinate of the outermost surface on one WRECK_ZONE_* side, in line with a point.
    std::optional<float> reach(uint32_t side, Vec3 point) const;

    // Whether nothing hides a point from some side, or from above.
    bool shows(Vec3 point) const;

    // For a point on a surface with this unit normal: 1 if its front is the side that is seen from
    // outside, -1 if its back is, and 0 if it is not seen.
    float facing(Vec3 point, Vec3 normal) const;

    // Whether the side of a surface that has this unit normal is seen from anywhere.
    bool shows_side(Vec3 point, Vec3 normal) const;

    // Of the surfaces in a box that face along an axis, the coordinate that `share` of their
    // area lies ahead of. Nothing if they come to less than `least_area`.
    std::optional<float> extent_of(const Bounds& box, Vec3 facing, float least_area,
                                   float share = 0.92F) const;

    const Bounds& bounds() const { return bounds_; }

    // Every triangle, and where in the model it came from.
    struct Origin {
        uint32_t mesh = 0, triangle = 0;
    };
    std::vector<Vec3> positions;
    std::vector<Triple> triangles;
    std::vector<Origin> origins;

private:
    Bounds bounds_;
    std::vector<DepthView> views_;  // by WRECK_ZONE_*, and then from the eight corners
};

inline Shell shell_of(const Model& model) {
    return {model, [&model](uint32_t part) { return is_bodywork(model, part); }};
}

// Turns over each triangle of a double-sided material whose back is outside. It looks the same, and
// afterwards the inside of the car is behind its triangles.
void face_outwards(Model& model);

}  // namespace wreck::cook
