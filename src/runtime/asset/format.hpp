// The records of a .wreck file, in metres and vehicle space. They are released: only append to
// those with a `released_size`, with defaults that mean what the last release did.
#pragma once

#include <wreck/effects.h>
#include <wreck/parts.h>
#include <wreck/source.h>

#include "runtime/asset/container.hpp"
#include "runtime/asset/grid.hpp"
#include "runtime/kernels/blocks.hpp"

namespace wreck::format {

constexpr Magic magic{'W', 'R', 'E', 'C', 'K', 'C', 'A', 'R'};
constexpr uint32_t version = 1;

constexpr size_t max_parts = 1024;
constexpr size_t max_lods = 8;
constexpr size_t zone_count = 6;
constexpr size_t component_count = 4;
constexpr size_t emitter_kinds = WRECK_EMITTER_NITRO + 1;
constexpr float never = 1e9F;  // a threshold that nothing reaches

struct Slice {
    uint32_t first = 0, count = 0;
};

// Simulation section ----------------------------------------------------------------------------

// Campbell's law for one face of the car: into a flat wall, speed = b0 + b1 * crush.
struct Zone {
    float b0 = 0;        // m/s
    float b1 = 0;        // 1/s
    float width = 0;     // m, of the face that b0 and b1 describe
    float height = 0;    // m, of the structure behind it
    float crumple = 0;   // m of crush before the cabin resists
    float capacity = 0;  // m of crush in the crash shape
    Slice probes;
};

struct EmitterTuning {
    float amount = 1, size = 1, speed = 1, lifetime = 1;
    Vec4 color{0, 0, 0, -1};  // a negative alpha keeps wreck's own colour
};

struct Car {
    static constexpr uint32_t tag = make_tag("CAR ");
    static constexpr size_t released_size = 656;
    Bounds bounds;
    Vec3 center_of_mass;
    float mass = 0;   // kg
    float scale = 0;  // its length over a 4.5 m car's; every default length is multiplied by it
    Grid grid;
    uint32_t shape_count = 0;
    float offset_unit = 0;  // m in one step of a grid offset
    std::array<Zone, zone_count> zones;
    std::array<Slice, component_count> components;  // probes
    std::array<EmitterTuning, emitter_kinds> emitters;
    uint32_t unpowered = 0;  // 1: it has no engine, so nothing hurts its components
};

// A place on the car, with its own offsets to the crash shapes.
struct Probe {
    static constexpr uint32_t tag = make_tag("PROB");
    static constexpr size_t released_size = 48;
    Vec3 rest;
    std::array<Vec3, max_shapes> offsets;
};

struct Joint {
    uint32_t type = WRECK_JOINT_NONE;
    std::array<uint32_t, 2> anchors{};  // probes
    Vec3 axis;
    float min_angle = 0, max_angle = 0;
    float ajar_angle = 0;  // once loose it no longer shuts past this
    float restitution = 0, damping = 0;
};

struct Part {
    static constexpr uint32_t tag = make_tag("PART");
    static constexpr size_t released_size = 200;
    uint32_t name = 0;  // offset into the names
    uint32_t kind = 0, parent = 0, rigid = 0;
    uint32_t hull = 0;
    Bounds bounds;
    NodeBox nodes;  // what it and its children copy when it is freed; empty for body parts
    Slice probes;
    Slice covers;  // the parts that hide it
    float mass = 0;
    Vec3 center_of_mass;
    std::array<Vec3, 3> inertia;  // rows, about the centre of mass
    float sail_area = 0;          // m^2 that catch the wind
    float loosen = never, detach = never, crack = never, shatter = never;  // m of damage
    Joint joint;
    float gape = 0;       // m of damage at which its seams part and show what it covers; 0 is never
    uint32_t shoved = 0;  // rigid, and carried by whichever of its faces is pushed in
    Slice guards;  // probes with folds: on the metal round a tyre, or under a part that can sag
};

struct Hull {
    static constexpr uint32_t tag = make_tag("HULL");
    static constexpr size_t released_size = 36;
    uint32_t part = 0;
    Slice probes;
    Bounds bounds;
};

struct Point {
    static constexpr uint32_t tag = make_tag("PNTS");
    static constexpr size_t released_size = 24;
    uint32_t name = 0, part = 0, probe = 0;
    Vec3 direction;
};

// A face whose rails buckle. Its force starts as Campbell's, climbs to `force`, and stays there.
struct Plateau {
    float force = 0;  // N for each kg of car; 0 leaves the face to Campbell's law
    float knee = 0;   // m of crush at which it gets there
};

// Optional: how generated crash shapes behave beyond a straight lerp. See field/folds.hpp.
struct Steel {
    static constexpr uint32_t tag = make_tag("STEL");
    static constexpr size_t released_size = 60;
    float fold_knee = 0;  // the weight at which a fold is about half grown; 0 for a straight lerp
    std::array<Plateau, zone_count> plateaus;
    // For blows along the car; see DentProfile.
    float buckle_length = 0;  // m that even a light one reaches inward
    float beam_drag = 0;      // how far one near a corner widens, for each metre of its depth
};

constexpr size_t station_count = 13;
enum FrameMode : uint8_t { pitch_mode, yaw_mode, twist_mode, lean_mode, frame_modes };

// Optional: the body as a beam, with evenly spaced stations along it. See frame/frame.hpp.
struct Frame {
    static constexpr uint32_t tag = make_tag("FRAM");
    static constexpr size_t released_size = 100;
    Vec3 tail;             // the rearmost station, on the beam's axis
    float spacing = 0;     // m
    float half_width = 0;  // m from the axis to a sill
    float waist = 0;       // the height at which the pillars hinge
    float roof = 0;        // the height of their tops
    float rail_drop = 0;   // m below the neutral axis that a push along the car acts
    std::array<float, frame_modes> yield{};      // N m at a station, for each kg of car
    std::array<float, station_count> pliancy{};  // 0 to 1, of the stretch behind each station
};

constexpr uint32_t surface_tag = make_tag("SURF");       // Patch
constexpr uint32_t names_tag = make_tag("NAME");         // char; each name ends with a zero
constexpr uint32_t covers_tag = make_tag("COVR");        // uint32_t
constexpr uint32_t grid_offsets_tag = make_tag("OFFS");  // int16_t [shape][axis][node]

// Render section; all but the materials come once for each LOD ----------------------------------

struct Material {
    static constexpr uint32_t tag = make_tag("MATL");
    static constexpr size_t released_size = 8;
    uint32_t name = 0;  // offset into the material names
    uint32_t surface = 0;
    uint32_t source = WRECK_NONE;
    Vec4 color{0.5F, 0.5F, 0.5F, 1};
    float metallic = 0, roughness = 0.5F;
};

struct Lod {
    static constexpr uint32_t tag = make_tag("LOD ");
    static constexpr size_t released_size = 12;
    uint32_t vertex_count = 0;
    float offset_unit = 0, slope_unit = 0;  // one step of a ShapeBlock's numbers
};

// Consecutive vertices of one part. Its last block is padded.
struct Group {
    static constexpr uint32_t tag = make_tag("GRUP");
    static constexpr size_t released_size = 24;
    uint32_t part = 0;
    Slice vertices;
    uint32_t first_block = 0;
    Slice runs;
};

// Blocks of a group, counted from its first, that hold vertices of one brick. Sorted by first
// block.
struct Run {
    static constexpr uint32_t tag = make_tag("RUNS");
    static constexpr size_t released_size = 12;
    uint32_t brick = 0;
    Slice blocks;
};

struct Draw {
    static constexpr uint32_t tag = make_tag("DRAW");
    static constexpr size_t released_size = 24;
    uint32_t part = 0, material = 0;
    Slice indices;
    uint32_t conditions = 0, flags = 0;
    Slice vertices;  // whole groups; if the file gives none, all of its part's
};

constexpr uint32_t material_names_tag = make_tag("MNAM");  // char
constexpr uint32_t vertices_tag = make_tag("VERT");        // VertexBlock
constexpr uint32_t signs_tag = make_tag("SIGN");           // SignBlock
constexpr uint32_t shapes_tag = make_tag("SHAP");          // ShapeBlock [shape][block]
constexpr uint32_t indices_tag = make_tag("INDX");         // uint32_t
constexpr uint32_t sources_tag = make_tag("SRCV");         // uint32_t
constexpr uint32_t uv0_tag = make_tag("UV0 ");             // Vec2, optional
constexpr uint32_t uv1_tag = make_tag("UV1 ");             // Vec2, optional
constexpr uint32_t colors_tag = make_tag("COLR");          // Color, optional

using Color = std::array<uint16_t, 4>;

// The way back to the source; optional, always loaded, and no part of the hash ------------------

struct Source {
    static constexpr uint32_t tag = make_tag("SRCE");
    static constexpr size_t released_size = 48;
    std::array<Vec3, 4> to_vehicle;  // the columns of a matrix, then a translation
};

// One for each part.
struct PartSource {
    static constexpr uint32_t tag = make_tag("SRCP");
    static constexpr size_t released_size = 12;
    uint32_t made = 0;  // WRECK_MADE_*
    Slice nodes;
};

struct SourceNode {
    static constexpr uint32_t tag = make_tag("SRCN");
    static constexpr size_t released_size = 12;
    uint32_t name = 0;  // offset into the node names
    uint32_t index = WRECK_NONE;
    float share = 0;
};

constexpr uint32_t node_names_tag = make_tag("NNAM");  // char

// Preview section -------------------------------------------------------------------------------

constexpr uint32_t preview_tag = make_tag("PREV");  // bytes

constexpr size_t blocks_for(size_t vertices) { return (vertices + block_size - 1) / block_size; }

template <typename T>
constexpr std::span<T> slice(std::span<T> all, Slice part) {
    return all.subspan(part.first, part.count);
}

}  // namespace wreck::format
