// A car before cooking: what the importers and the sample car make, and the cooker reads.
// Everything is in vehicle space: metres, +X left, +Y up, +Z forward, x = 0 on the centre line.
// What is left unset, complete_rig() works out from the geometry.
#pragma once

#include <wreck/effects.h>
#include <wreck/parts.h>

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "cook/model/preview.hpp"
#include "runtime/base/vec.hpp"

namespace wreck::cook {

// Input that cannot be used. The text names the cause and the remedy.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

using Warnings = std::vector<std::string>;

constexpr size_t max_triangles = 5'000'000;
constexpr size_t max_parts = 1024;
constexpr size_t max_lods = 8;
constexpr uint32_t any_condition = 7;

// Counter-clockwise triangles of one part, material and LOD.
struct Mesh {
    std::string name;
    uint32_t part = 0, material = 0, lod = 0;
    uint32_t conditions = any_condition;  // as in wreck_draw
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;   // unit, one for each position
    std::vector<Vec4> tangents;  // these are empty, or one for each position
    std::vector<Vec2> uv0, uv1;
    std::vector<Vec4> colors;
    // An artist's offsets to each crash shape, one for each position. Fill the model's first
    // `shape_count`, or none to have them generated.
    std::array<std::vector<Vec3>, 3> shapes;
    std::vector<uint32_t> indices;
    // For each position, the LOD's vertex that it came from, or WRECK_NONE; empty if the LOD's
    // vertices are still in the order in which they were given.
    std::vector<uint32_t> sources;
};

struct Joint {
    uint32_t type = WRECK_JOINT_NONE;
    Vec3 anchor;
    Vec3 second_anchor;  // TWO_MOUNTS: the other end
    // Unit. A hinge opens by a positive right-handed turn about it. A spinner turns about it.
    // TWO_MOUNTS: the turn that drops the part when it hangs from `anchor`; reversed for the other.
    Vec3 axis{0, 1, 0};
    float min_angle = 0, max_angle = 1;  // rad; a ball's cone is max_angle
    float restitution = 0.3F;
    float damping = 0.6F;  // 1/s
};

// Damage to a part is a length: the crush in and around it, plus a little for each direct hit and
// slam. Infinity means never. Unset ones come from the part's kind and the vehicle's size.
struct Thresholds {
    std::optional<float> loosen, detach, crack, shatter;  // m
};

// A node of the source that a part has triangles of.
struct SourceNode {
    std::string name;
    uint32_t index = WRECK_NONE;  // as the source numbers it
    float share = 1;              // of the node's area
};

struct Part {
    std::string name;
    uint32_t kind = WRECK_PART_BODY;  // parts of this kind never come off
    uint32_t parent = 0;              // a lower index; ignored for part 0
    std::optional<Joint> joint;
    std::optional<float> mass;  // kg
    Thresholds thresholds;
    std::optional<bool> rigid;  // keeps its shape; unset, true for wheels and spinners
    // It cannot be seen until one of these is loose, detached or broken.
    std::vector<uint32_t> covered_by;
    PartSource source = PartSource::model;
    std::vector<SourceNode> nodes;  // the one that gives it most area first
};

// wreck looks for "tailpipe*" (exhaust and nitro leave here while its part is on the car).
struct Point {
    std::string name;
    uint32_t part = 0;
    Vec3 position;
    Vec3 direction{0, 0, 1};
};

// The place of a road wheel.
struct Hub {
    Vec3 center;
    float radius = 0, width = 0;  // m, of the tyre
};

// Multipliers on wreck's own figures for one kind of emitter.
struct EmitterTuning {
    float amount = 1, size = 1, speed = 1, lifetime = 1;
    std::optional<Vec4> color;
};

struct Model {
    std::vector<Mesh> meshes;
    std::vector<Part> parts;  // part 0 is the body; names are unique
    std::vector<Point> points;
    Preview preview;  // at least one material

    VehicleClass vehicle_class = VehicleClass::car;
    uint32_t shape_count = 3;   // 3: width, height and length. 1: a single crash mesh
    std::optional<float> mass;  // kg
    std::array<float, 6> stiffness{1, 1, 1, 1, 1, 1};  // multipliers by WRECK_ZONE_*
    std::optional<Bounds> cabin;                       // crushes far less than the rest
    std::vector<Bounds> protected_volumes;             // do not deform at all
    std::optional<bool> steel;  // folds rise early and the frame bends; unset, unless an artist's
    std::array<std::optional<Vec3>, 4> components;  // where each WRECK_COMPONENT_* sits
    std::array<EmitterTuning, WRECK_EMITTER_NITRO + 1> emitters;
    bool keep_vertices = false;  // add none and keep their order, at the cost of softer folds
    uint32_t lod_count = 1;      // the importers generate LODs until there are this many
    std::string source_forward = "+z";
    bool has_nose = true;   // there is room for a hood ahead of the windscreen
    std::vector<Hub> hubs;  // those that have no wheel, on both sides
    // From the source's coordinates to these: the columns of a matrix, then a translation.
    std::array<Vec3, 4> to_vehicle{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {}}};
};

}  // namespace wreck::cook
