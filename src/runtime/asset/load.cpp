#include "runtime/asset/asset.hpp"
#include "runtime/kernels/kernels.hpp"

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
        if (!chunk.holds<T>()) {
            short_record = true;
            return;
        }
        records = chunk.read<T>(arena);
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

    // One that the file lacks is no part of the hash.
    template <typename T>
    void read_optional(std::optional<T>& record) {
        if (find_chunk(file, T::tag).count > 0) read_one(record.emplace());
    }
};

void read_simulation(Reader& reader, Asset& asset) {
    reader.read_one(asset.car);
    reader.read(asset.parts);
    reader.read(asset.probes);
    reader.read(asset.hulls);
    reader.read(asset.points);
    reader.read(asset.patches, format::surface_tag);
    reader.read(asset.names, format::names_tag);
    reader.read(asset.covers, format::covers_tag);
    reader.read(asset.grid_offsets, format::grid_offsets_tag);
    reader.arena.take<int16_t>(kernel_overrun);
    reader.read_optional(asset.steel);
    reader.read_optional(asset.frame);
    reader.hashing = false;
    asset.hash = reader.hash;

    const size_t parts =
        std::min(find_chunk(reader.file, format::Part::tag).count, format::max_parts);
    asset.spheres = reader.arena.take<SphereBlock>(
        (find_chunk(reader.file, format::surface_tag).count + most_lanes - 1) / most_lanes);
    asset.layouts = reader.arena.take<PartLayout>(parts);
    asset.wheels = reader.arena.take<uint32_t>(parts);
    asset.spinners = reader.arena.take<uint32_t>(parts);
    asset.tailpipes =
        reader.arena.take<uint32_t>(find_chunk(reader.file, format::Point::tag).count);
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
        reader.read(lod.signs, format::signs_tag, i);
        reader.read(lod.shapes, format::shapes_tag, i);
        reader.read(lod.indices, format::indices_tag, i);
        reader.read(lod.sources, format::sources_tag, i);
        reader.read(lod.uv0, format::uv0_tag, i);
        reader.read(lod.uv1, format::uv1_tag, i);
        reader.read(lod.colors, format::colors_tag, i);
        lod.reaches =
            reader.arena.take<SmallBox>(find_chunk(reader.file, format::vertices_tag, i).count);
        reader.arena.take<SmallBox>(kernel_overrun);
        lod.group_reaches =
            reader.arena.take<SmallBox>(find_chunk(reader.file, format::Group::tag, i).count);
    }
    if (asset.lod_count == 0 || find_chunk(reader.file, format::Steel::tag).count == 0) return;
    const size_t indices = find_chunk(reader.file, format::indices_tag).count;
    asset.lods[0].triangle_reaches =
        reader.arena.take<SmallBox>((indices + indices_in_reach - 1) / indices_in_reach);
}

void read_source(Reader& reader, Asset& asset) {
    reader.read(asset.source);
    reader.read(asset.part_sources);
    reader.read(asset.source_nodes);
    reader.read(asset.node_names, format::node_names_tag);
}

Asset read_sections(Reader& reader, uint32_t sections) {
    Asset asset;
    reader.arena.take<Asset>(1);
    read_simulation(reader, asset);
    read_source(reader, asset);
    if ((sections & WRECK_SECTION_RENDER) != 0) read_render(reader, asset);
    if ((sections & WRECK_SECTION_PREVIEW) != 0) reader.read(asset.preview, format::preview_tag);
    return asset;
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
    derive_tables(loaded);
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

}  // namespace wreck
