// A scene taken apart into connected pieces, which is what the guesses work on. A file's own meshes
// will not do: one may hold all four wheels, or every pane.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "cook/geometry/affine.hpp"
#include "cook/geometry/blend.hpp"
#include "cook/geometry/boxes.hpp"
#include "cook/guess/words.hpp"
#include "cook/model/classes.hpp"
#include "cook/model/scene.hpp"

namespace wreck::cook {

// Triangles of one mesh that share corners.
struct Piece {
    uint32_t mesh = 0, node = 0, material = 0;
    std::vector<uint32_t> triangles;
    Bounds bounds;
    float area = 0;
    Vec3 facing;        // its area as projected along each axis
    float exposed = 0;  // how much of it is seen from the sides, the ends and above
    uint32_t part = WRECK_NONE;
};

struct Survey {
    Scene scene;
    std::vector<Piece> pieces;  // of LOD 0
    std::vector<Piece> coarse;  // of the other LODs
    std::vector<Words> node_words, material_words;
    Bounds bounds;      // of `pieces`
    Affine to_vehicle;  // how the meshes have been moved

    std::vector<Piece> loose_wheel;  // the file's only wheel, which is not among `pieces`

    // These hold once it is in vehicle space.
    VehicleClass vehicle_class = VehicleClass::car;
    bool has_nose = true;
    float gauge() const { return gauge_of(vehicle_class, bounds.size()); }
};

Survey survey_of(Scene scene);

// Adds a mesh to the scene, and its pieces to the end of their list.
void add_mesh(Survey& survey, Mesh mesh);

// An aerial, a cable or a rail, which says nothing of the vehicle's shape.
inline bool is_wire(const Piece& piece) {
    return span_of(piece.bounds) > 15 * std::sqrt(piece.area);
}

// Brings the measures up to date after the meshes have moved.
void measure(Survey& survey);

// Sets each piece's `exposed`. The scene must be in vehicle space.
void measure_exposure(const Scene& scene, std::span<Piece> pieces);

Bounds bounds_of(std::span<const Piece> pieces);

using Triangle = std::array<Vec3, 3>;

inline Triangle positions_of(const Mesh& mesh, uint32_t triangle) {
    const uint32_t* corner = &mesh.indices[size_t{3} * triangle];
    return {mesh.positions[corner[0]], mesh.positions[corner[1]], mesh.positions[corner[2]]};
}

inline Vec3 center_of(const Triangle& t) { return (t[0] + t[1] + t[2]) / 3; }
inline Vec3 area_vector(const Triangle& t) { return cook::area_vector(t[0], t[1], t[2]); }

// Divides a piece by the class of each triangle. The lowest class keeps its place, and the others
// become new pieces at the end of the list.
void split_piece(const Scene& scene, std::vector<Piece>& pieces, size_t index,
                 const std::function<uint32_t(uint32_t index, const Triangle&)>& classify);

// The pieces that some triangles of a mesh make. They have no node or material.
std::vector<Piece> connected_pieces(const Scene& scene, uint32_t mesh,
                                    std::span<const uint32_t> triangles);

// Visits points all over a piece, about `spacing` apart or closer.
void sample(const Scene& scene, const Piece& piece, float spacing,
            const std::function<void(Vec3)>& visit);

// True for each node that is marked or is under one that is.
std::vector<bool> with_descendants(const Scene& scene, std::vector<bool> marked);

// Whether one box is the other's mirror image across the centre line.
inline bool are_twins(const Bounds& a, const Bounds& b, float tolerance) {
    const Bounds mirrored{{-a.high.x, a.low.y, a.low.z}, {-a.low.x, a.high.y, a.high.z}};
    return largest(max(abs(mirrored.low - b.low), abs(mirrored.high - b.high))) <= tolerance;
}

// The fraction of `inner` that lies within `outer` along one axis, and along all three.
float share_within(const Bounds& inner, const Bounds& outer, size_t axis);
float share_within(const Bounds& inner, const Bounds& outer);

}  // namespace wreck::cook
