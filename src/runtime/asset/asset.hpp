// A loaded asset: the file's records, checked, and the few tables that follow from them.
#pragma once

#include <wreck/asset.h>

#include <optional>

#include "runtime/asset/format.hpp"
#include "runtime/base/memory.hpp"
#include "runtime/base/space.hpp"

namespace wreck {

struct Lod {
    format::Lod header;
    std::span<format::Group> groups;
    std::span<format::Run> runs;
    std::span<format::Draw> draws;
    std::span<VertexBlock> vertices;
    std::span<SignBlock> signs;
    std::span<ShapeBlock> shapes;
    std::span<uint32_t> indices, sources;
    std::span<Vec2> uv0, uv1;
    std::span<format::Color> colors;
    // By block and by group: the nodes that its vertices are interpolated from.
    std::span<SmallBox> reaches, group_reaches;
    // The same for each few triangles, in the first LOD of an asset of steel.
    std::span<SmallBox> triangle_reaches;
};

constexpr size_t indices_in_reach = 96;

// The table at the end of the field textures: a header, and two texels for each station.
constexpr int32_t table_texels = 1 + 2 * format::station_count;

// Where a vertex is stored.
struct Lane {
    size_t block = 0, lane = 0;
};

// Finds the vertices of a LOD that has some. It is quick while they are of one group.
class LaneFinder {
public:
    explicit LaneFinder(const Lod& lod) : groups_(lod.groups), group_(groups_.begin()) {}

    Lane operator()(uint32_t vertex) {
        if (vertex - group_->vertices.first >= group_->vertices.count) {
            group_ = std::ranges::upper_bound(groups_, vertex, {}, [](const format::Group& group) {
                return group.vertices.first + group.vertices.count;
            });
        }
        const size_t index = vertex - group_->vertices.first;
        return {group_->first_block + index / block_size, index % block_size};
    }

private:
    std::span<const format::Group> groups_;
    std::span<const format::Group>::iterator group_;
};

// The most in a part that keeps no crush: reading past it in a snapshot takes that much stack.
constexpr size_t most_undented_nodes = 1024;

struct PartLayout {
    Index3 texel_offset{};  // from its own nodes to their texels in the field textures
    uint32_t wheel = WRECK_NONE;
    uint32_t brake_of = WRECK_NONE;    // the part that is the wheel round it
    uint32_t carry_slot = WRECK_NONE;  // among the parts that can move while on the car
    uint32_t swing_slot = WRECK_NONE;  // among those that can swing or spin
    uint32_t holes_slot = WRECK_NONE;  // among those that bullets leave holes in
    bool keeps_crush = true;           // of its own, once it is freed

    // What is asked of every part on every frame, from its record.
    float sprung_at = Bounds::huge;   // m of crush past which it is out of line while attached
    float jammed_at = Bounds::huge;   // and past which its latch fails
    float ruined_at = format::never;  // m of damage at which it comes off or, if it cannot, breaks
    bool is_spinner = false;
    bool always_moves = false;  // its pose is not simply its parent's, even while it is shut
};

}  // namespace wreck

struct wreck_asset {
    wreck::Block block;
    wreck::Space space;
    uint64_t hash = 0;

    wreck::format::Car car;
    std::span<wreck::format::Part> parts;
    std::span<wreck::format::Probe> probes;
    std::span<wreck::format::Hull> hulls;
    std::span<wreck::format::Point> points;
    std::span<wreck::Patch> patches;
    std::span<char> names;
    std::span<uint32_t> covers;
    std::span<int16_t> grid_offsets;
    std::optional<wreck::format::Steel> steel;
    std::optional<wreck::format::Frame> frame;

    std::span<wreck::SphereBlock> spheres;  // round the patches
    std::span<wreck::PartLayout> layouts;
    uint32_t carry_slots = 0, swing_slots = 0, holes_slots = 0;
    std::span<uint32_t> wheels;               // parts, front to back and left before right
    std::span<uint32_t> spinners, tailpipes;  // parts, and points
    wreck::Index3 texture_extent{};

    std::span<wreck::format::Material> materials;
    std::span<char> material_names;
    std::array<wreck::Lod, wreck::format::max_lods> lods;
    uint32_t lod_count = 0;

    std::span<wreck::format::Source> source;  // none or one
    std::span<wreck::format::PartSource> part_sources;
    std::span<wreck::format::SourceNode> source_nodes;
    std::span<char> node_names;

    std::span<std::byte> preview;
};

namespace wreck {

using Asset = wreck_asset;

wreck_result load_asset(std::span<const std::byte> bytes, const wreck_asset_settings& settings,
                        Asset*& asset);

// The hash that the file's asset would have.
wreck_result hash_asset_file(std::span<const std::byte> bytes, uint64_t& hash);

// Fills in the tables that follow from a consistent asset's records.
void derive_tables(Asset& asset);

// True if every index, size and number is one that the runtime can use safely.
bool is_consistent(const Asset& asset);

inline bool has_latch(const format::Part& part) {
    return part.joint.type == WRECK_JOINT_HINGE && part.kind != WRECK_PART_BODY &&
           part.kind != WRECK_PART_WHEEL && part.kind != WRECK_PART_SPINNER;
}

inline bool takes_holes(uint32_t kind) {
    return kind != WRECK_PART_GLASS && kind != WRECK_PART_LIGHT && kind != WRECK_PART_WHEEL;
}

inline float fold_knee(const Asset& asset) { return asset.steel ? asset.steel->fold_knee : 0; }

// For every node, the offset along an axis: of that axis's shape, or of the only shape.
inline const int16_t* main_offsets(const Asset& asset, size_t axis) {
    const size_t shape = asset.car.shape_count == 1 ? 0 : axis;
    return &asset.grid_offsets[(shape * 3 + axis) * asset.car.grid.box().count()];
}

template <typename T, size_t Size>
Vec3 lane_of(const T (&rows)[3][Size], size_t lane) {
    return {static_cast<float>(rows[0][lane]), static_cast<float>(rows[1][lane]),
            static_cast<float>(rows[2][lane])};
}

}  // namespace wreck
