// A loaded asset: the file's records, checked, and the few tables that follow from them.
#pragma once

#include <wreck/asset.h>

#include "asset/format.hpp"
#include "base/memory.hpp"
#include "base/space.hpp"

namespace wreck {

struct Lod {
    format::Lod header;
    std::span<format::Group> groups;
    std::span<format::Run> runs;
    std::span<format::Draw> draws;
    std::span<VertexBlock> vertices;
    std::span<ShapeBlock> shapes;
    std::span<uint32_t> indices, sources;
    std::span<Vec2> uv0, uv1;
    std::span<format::Color> colors;
    std::span<SmallBox> reaches;  // by block: the nodes that its vertices are interpolated from
};

struct PartLayout {
    Index3 texel{};  // where its nodes start in the field textures
    uint32_t wheel = WRECK_NONE;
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
    std::span<wreck::format::Sample> samples;
    std::span<wreck::format::Patch> patches;
    std::span<char> names;
    std::span<uint32_t> covers;
    std::span<int16_t> grid_offsets;

    std::span<wreck::PartLayout> layouts;
    std::span<uint32_t> wheels;  // parts, front to back and left before right
    wreck::Index3 texture_extent{};

    std::span<wreck::format::Material> materials;
    std::span<char> material_names;
    std::array<wreck::Lod, wreck::format::max_lods> lods;
    uint32_t lod_count = 0;

    std::span<std::byte> preview;
};

namespace wreck {

using Asset = wreck_asset;

wreck_result load_asset(std::span<const std::byte> bytes, const wreck_asset_settings& settings,
                        Asset*& asset);

// The hash that the file's asset would have.
wreck_result hash_asset_file(std::span<const std::byte> bytes, uint64_t& hash);

// True if every index, size and number is one that the runtime can use safely.
bool is_consistent(const Asset& asset);

// One component of one shape's offsets, for every node.
inline const int16_t* grid_offsets(const Asset& asset, size_t shape, size_t axis) {
    return &asset.grid_offsets[(shape * 3 + axis) * asset.car.grid.box().count()];
}

// A place between nodes. It follows the bulk of the crash shapes, without their fine folds.
format::Probe probe_at(const Asset& asset, Vec3 rest);

}  // namespace wreck
