// The records of a cooked prop, in the envelope of asset/container.hpp. They are in metres and
// glTF's axes. docs/formats.md describes the file.
#pragma once

#include <wreck/fracture.h>

#include "runtime/asset/container.hpp"
#include "runtime/base/vec.hpp"

namespace wreck::fracture::format {

constexpr Magic magic{'W', 'R', 'E', 'C', 'K', 'P', 'R', 'P'};
constexpr uint32_t version = 1;
constexpr float max_length = 1e5F;  // m, and the limit of every other vertex value

constexpr uint32_t header_tag = make_tag("PROP");
constexpr uint32_t masses_tag = make_tag("MASS");
constexpr uint32_t looks_tag = make_tag("LOOK");
constexpr uint32_t hulls_tag = make_tag("HULL");
constexpr uint32_t materials_tag = make_tag("MATL");
constexpr uint32_t names_tag = make_tag("NAME");
constexpr uint32_t draws_tag = make_tag("DRAW");
constexpr uint32_t indices_tag = make_tag("INDX");
constexpr uint32_t positions_tag = make_tag("POSN");
constexpr uint32_t normals_tag = make_tag("NORM");
constexpr uint32_t tangents_tag = make_tag("TANG");
constexpr uint32_t uv0_tag = make_tag("UV_0");
constexpr uint32_t uv1_tag = make_tag("UV_1");
constexpr uint32_t colors_tag = make_tag("COLR");
constexpr uint32_t preview_tag = make_tag("PREV");

struct Range {
    uint32_t first = 0, count = 0;
};

struct Look {
    Range draws;
    Range hull;
};

struct Header {
    static constexpr size_t released_size = 28;
    uint32_t pattern = 0;  // WRECK_PATTERN_*
    uint32_t surface = 0;  // WRECK_SURFACE_*
    float strength = 0;    // J
    Look whole;
};

struct Mass {
    static constexpr size_t released_size = 56;
    float kg = 0;
    float volume = 0;  // m^3
    Vec3 center;
    std::array<Vec3, 3> inertia{};  // kg m^2, about the centre
};

struct Draw {
    static constexpr size_t released_size = 12;
    uint32_t material = 0;
    Range indices;
};

struct Material {
    static constexpr size_t released_size = 8;
    uint32_t name = 0;  // where it starts among the names
    uint32_t surface = 0;
};

// Whether a rigid body can be made of it: its inertia is symmetric and positive definite.
inline bool is_valid(const Mass& mass) {
    const auto& [a, b, c] = mass.inertia;
    const double minor = double{a.x} * b.y - double{a.y} * a.y;
    const double determinant = c.z * minor - b.z * (double{a.x} * b.z - double{a.y} * a.z) +
                               a.z * (double{a.y} * b.z - double{b.y} * a.z);
    return mass.kg >= 1e-20F && mass.kg <= 1e12F && mass.volume > 0 && mass.volume <= 1e18F &&
           length(mass.center) <= 2 * max_length && a.y == b.x && a.z == c.x && b.z == c.y &&
           a.x > 0 && minor > 0 && determinant > 0 && a.x + b.y + c.z <= 1e24F;
}

}  // namespace wreck::fracture::format
