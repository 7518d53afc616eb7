// Breaks a prop into pieces ahead of time. Everything is in metres and the prop's own frame.
#pragma once

#include <optional>
#include <vector>

#include "cook/model/model.hpp"
#include "runtime/fracture/format.hpp"

namespace wreck::cook::fracture {

namespace format = wreck::fracture::format;

constexpr size_t max_source_triangles = 500'000;

// What is unset comes from the shape and from what the prop is made of.
struct Options {
    std::optional<uint32_t> pattern;  // WRECK_PATTERN_*
    uint32_t pieces = 40;
    uint64_t seed = 1;
    std::optional<uint32_t> surface;  // WRECK_SURFACE_*
    std::optional<float> mass;        // kg
    std::optional<float> strength;    // J
    std::optional<float> thickness;   // m, given to open surfaces and to shells
    std::optional<float> roughness;   // of the broken faces, from 0 for flat to 1
    std::optional<Vec3> focus;        // where the pieces are smallest
    bool smooth = false;              // TETRAHEDRA: Loop subdivision rather than midpoints
    float min_area = 0;               // TETRAHEDRA: m^2; smaller triangles make no piece
};

struct Piece {
    std::vector<Mesh> meshes;  // one for each material, all with the same attributes
    std::vector<Vec3> hull;
    format::Mass mass;
};

struct Prop {
    format::Header header;
    std::vector<Mesh> whole;
    std::vector<Vec3> hull;
    std::vector<Piece> pieces;
    Preview preview;  // the source's, and a last material for the broken faces
};

// Uses the meshes of LOD 0. Throws Error for bad options, and for meshes with no area. The same
// input always gives the same prop.
Prop fracture(std::span<const Mesh> meshes, Preview preview, const Options& options,
              Warnings& warnings);

// The bytes of a .wreckprop file.
std::vector<std::byte> encode(const Prop& prop);

}  // namespace wreck::cook::fracture
