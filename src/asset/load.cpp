#include "asset/asset.hpp"
#include "kernels/kernels.hpp"

namespace wreck {
namespace {

struct Reader {
    const Container& file;
    Arena arena;
    uint64_t hash = 0;
    bool hashing = false;  // until the end of the simulation section
    bool short_record = false;

    template <typename T>
    void read(std::span<T>& records, uint32_t tag, uint32_t index = 0) {
        const Chunk chunk = find_chunk(file, tag, index);
        if (chunk.count > 0 && chunk.record_size < sizeof(T)) {
            short_record = true;
            return;
        }
        records = arena.take<T>(chunk.count);
        chunk.copy_to(records);
        if (hashing) hash = hash_bytes(chunk.bytes, hash);
    }

    template <typename T>
    void read(std::span<T>& records) {
        read(records, T::tag);
    }

    template <typename T>
    void read_one(T& record, uint32_t index = 0) {
        std::span<T> records;
        read(records, T::tag, index);
        if (!records.empty()) record = records[0];
    }
};

void read_simulation(Reader& reader, Asset& asset) {
    reader.read_one(asset.car);
    reader.read(asset.parts);
    reader.read(asset.probes);
    reader.read(asset.hulls);
    reader.read(asset.points);
    reader.read(asset.samples);
    reader.read(asset.patches);
    reader.read(asset.names, format::names_tag);
    reader.read(asset.covers, format::covers_tag);
    reader.read(asset.grid_offsets, format::grid_offsets_tag);
    reader.arena.take<int16_t>(kernel_overrun);
    reader.hashing = false;
    asset.hash = reader.hash;

    const size_t parts =
        std::min(find_chunk(reader.file, format::Part::tag).count, format::max_parts);
    asset.layouts = reader.arena.take<PartLayout>(parts);
    asset.wheels = reader.arena.take<uint32_t>(parts);
}

void read_render(Reader& reader, Asset& asset) {
    reader.read(asset.materials);
    reader.read(asset.material_names, format::material_names_tag);
    for (uint32_t& i = asset.lod_count; i < format::max_lods; ++i) {
        if (find_chunk(reader.file, format::Lod::tag, i).count == 0) break;
        Lod& lod = asset.lods[i];
        reader.read_one(lod.header, i);
        reader.read(lod.groups, format::Group::tag, i);
        reader.read(lod.runs, format::Run::tag, i);
        reader.read(lod.draws, format::Draw::tag, i);
        reader.read(lod.vertices, format::vertices_tag, i);
        reader.read(lod.shapes, format::shapes_tag, i);
        reader.read(lod.indices, format::indices_tag, i);
        reader.read(lod.sources, format::sources_tag, i);
        reader.read(lod.uv0, format::uv0_tag, i);
        reader.read(lod.uv1, format::uv1_tag, i);
        reader.read(lod.colors, format::colors_tag, i);
        lod.reaches =
            reader.arena.take<SmallBox>(find_chunk(reader.file, format::vertices_tag, i).count);
    }
}

Asset read_sections(Reader& reader, uint32_t sections) {
    Asset asset;
    reader.arena.take<Asset>(1);
    read_simulation(reader, asset);
    if ((sections & WRECK_SECTION_RENDER) != 0) read_render(reader, asset);
    if ((sections & WRECK_SECTION_PREVIEW) != 0) reader.read(asset.preview, format::preview_tag);
    return asset;
}

// Shelves the parts' nodes behind the body's, in rows along x and then layers along z.
void lay_out_texture(Asset& asset) {
    const Index3 limit = asset.car.grid.nodes;
    Index3 at{0, 0, limit[2]};
    int32_t row_end = 0;
    int32_t layer_end = limit[2];
    for (size_t i = 1; i < asset.parts.size(); ++i) {
        const NodeBox& box = asset.parts[i].nodes;
        if (box.empty()) continue;
        const auto extent = [&box](size_t axis) { return static_cast<int32_t>(box.extent(axis)); };
        if (at[0] + extent(0) > limit[0]) at = {0, row_end, at[2]};
        if (at[1] + extent(1) > limit[1]) {
            at = {0, 0, layer_end};
            row_end = 0;
        }
        asset.layouts[i].texel = at;
        row_end = std::max(row_end, at[1] + extent(1));
        layer_end = std::max(layer_end, at[2] + extent(2));
        at[0] += extent(0);
    }
    asset.texture_extent = {limit[0], limit[1], layer_end};
}

void order_wheels(Asset& asset) {
    size_t count = 0;
    for (uint32_t part = 0; part < asset.parts.size(); ++part) {
        if (asset.parts[part].kind != WRECK_PART_WHEEL) continue;
        const Bounds& bounds = asset.parts[part].bounds;
        const auto goes_before = [&](uint32_t other) {
            const Vec3 gap = bounds.center() - asset.parts[other].bounds.center();
            const bool same_axle = std::abs(gap.z) < bounds.size().y / 2;
            return same_axle ? gap.x > 0 : gap.z > 0;
        };
        size_t at = count++;
        for (; at > 0 && goes_before(asset.wheels[at - 1]); --at) {
            asset.wheels[at] = asset.wheels[at - 1];
        }
        asset.wheels[at] = part;
    }
    asset.wheels = asset.wheels.first(count);
    for (uint32_t i = 0; i < count; ++i) asset.layouts[asset.wheels[i]].wheel = i;
}

void find_reaches(const Grid& grid, const Lod& lod) {
    for (const format::Group& group : lod.groups) {
        for (size_t start = 0; start < group.vertices.count; start += block_size) {
            const size_t block = group.first_block + start / block_size;
            const size_t size = std::min(block_size, group.vertices.count - start);
            Bounds bounds;
            for (size_t axis = 0; axis < 3; ++axis) {
                const float* row = lod.vertices[block].position[axis];
                float low = row[0];
                float high = row[0];
                for (size_t lane = 1; lane < size; ++lane) {
                    low = std::min(low, row[lane]);
                    high = std::max(high, row[lane]);
                }
                bounds.low[axis] = low;
                bounds.high[axis] = high;
            }
            lod.reaches[block] = SmallBox(grid.cover(bounds));
        }
    }
}

}  // namespace

wreck_result load_asset(std::span<const std::byte> bytes, const wreck_asset_settings& settings,
                        Asset*& asset) {
    Container file;
    const wreck_result opened = open_container(bytes, format::magic, format::version, file);
    if (opened != WRECK_OK) return opened;

    Reader measure{file, {}};
    read_sections(measure, settings.sections);
    if (measure.short_record) return WRECK_ERROR_CORRUPT;
    const Block block = allocate(settings.allocator, measure.arena.used);
    if (block.data == nullptr) return WRECK_ERROR_OUT_OF_MEMORY;

    Reader reader{.file = file, .arena = {block.data}, .hashing = true};
    Asset loaded = read_sections(reader, settings.sections);
    if (!is_consistent(loaded)) {
        release(block);
        return WRECK_ERROR_CORRUPT;
    }
    loaded.block = block;
    loaded.space = Space(settings.space);
    lay_out_texture(loaded);
    order_wheels(loaded);
    for (const Lod& lod : loaded.lods) find_reaches(loaded.car.grid, lod);
    asset = new (block.data) Asset(loaded);
    return WRECK_OK;
}

wreck_result hash_asset_file(std::span<const std::byte> bytes, uint64_t& hash) {
    Container file;
    const wreck_result opened = open_container(bytes, format::magic, format::version, file);
    Reader reader{.file = file, .hashing = true};
    if (opened == WRECK_OK) hash = read_sections(reader, 0).hash;
    return opened;
}

format::Probe probe_at(const Asset& asset, Vec3 rest) {
    const NodeBox box = asset.car.grid.box();
    const Cell cell = asset.car.grid.locate(rest, box);
    const size_t nodes = box.count();
    format::Probe probe{rest, {}};
    for (size_t shape = 0; shape < asset.car.shape_count; ++shape) {
        const int16_t* x = grid_offsets(asset, shape, 0);
        const Vec3 steps = interpolate(box, cell, [=](size_t i) {
            return Vec3{static_cast<float>(x[i]), static_cast<float>(x[i + nodes]),
                        static_cast<float>(x[i + 2 * nodes])};
        });
        probe.offsets[shape] = steps * asset.car.offset_unit;
    }
    return probe;
}

}  // namespace wreck
