#include "runtime/asset/asset.hpp"

#include <wreck/paint.h>

#include "runtime/api/boundary.hpp"

using namespace wreck;
using namespace wreck::api;

template <>
inline constexpr size_t api::first_size<wreck_material_info> =
    offsetof(wreck_material_info, source);

namespace {

constexpr wreck_asset_settings default_asset_settings{
    sizeof(wreck_asset_settings), WRECK_SECTION_RENDER, gltf_space, {}};

template <typename Record>
uint32_t find_name(const wreck_asset& asset, std::span<Record> records, const char* name) {
    for (uint32_t i = 0; name != nullptr && i < records.size(); ++i) {
        if (std::strcmp(&asset.names[records[i].name], name) == 0) return i;
    }
    return WRECK_NONE;
}

uint32_t count(const auto& records) { return static_cast<uint32_t>(records.size()); }

}  // namespace

wreck_result wreck_asset_settings_defaults(wreck_asset_settings* settings, size_t size) {
    return write_defaults(default_asset_settings, settings, size);
}

wreck_result wreck_asset_load(const void* bytes, size_t byte_count,
                              const wreck_asset_settings* settings, wreck_asset** asset) {
    WRECK_TRY(check_pointers(bytes, asset));
    wreck_asset_settings own = default_asset_settings;
    WRECK_TRY(read_settings(settings, own));
    if (!is_valid(own.allocator)) return WRECK_ERROR_NULL_POINTER;
    if (!is_valid(own.space) || own.sections > (WRECK_SECTION_RENDER | WRECK_SECTION_PREVIEW)) {
        return WRECK_ERROR_OUT_OF_RANGE;
    }
    return load_asset({static_cast<const std::byte*>(bytes), byte_count}, own, *asset);
}

void wreck_asset_destroy(wreck_asset* asset) {
    if (asset != nullptr) release(asset->block);
}

wreck_result wreck_asset_get_info(const wreck_asset* asset, wreck_asset_info* info, size_t size) {
    WRECK_TRY(check_pointers(asset));
    const format::Car& car = asset->car;
    wreck_asset_info own{.hash = asset->hash,
                         .center_of_mass = asset->space.vector_out(car.center_of_mass),
                         .mass = car.mass,
                         .cell_size = car.grid.cell * asset->space.unit,
                         .shape_count = car.shape_count,
                         .lod_count = asset->lod_count,
                         .part_count = count(asset->parts),
                         .material_count = count(asset->materials),
                         .hull_count = count(asset->hulls),
                         .point_count = count(asset->points),
                         .wheel_count = count(asset->wheels)};
    asset->space.bounds_out(car.bounds, own.bounds_min, own.bounds_max);
    return write_struct(own, info, size);
}

wreck_result wreck_asset_get_material(const wreck_asset* asset, uint32_t material,
                                      wreck_material_info* info, size_t size) {
    WRECK_TRY(check_pointers(asset));
    WRECK_TRY(check_index(material, asset->materials.size()));
    const format::Material& own = asset->materials[material];
    return write_struct({&asset->material_names[own.name],
                         own.surface,
                         own.source,
                         {own.color.x, own.color.y, own.color.z, own.color.w},
                         own.metallic,
                         own.roughness},
                        info, size);
}

wreck_result wreck_asset_get_preview(const wreck_asset* asset, const void** bytes,
                                     size_t* byte_count) {
    WRECK_TRY(check_pointers(asset, bytes, byte_count));
    if (asset->preview.empty()) return WRECK_ERROR_NOT_AVAILABLE;
    *bytes = asset->preview.data();
    *byte_count = asset->preview.size();
    return WRECK_OK;
}

wreck_result wreck_asset_get_part(const wreck_asset* asset, uint32_t part, wreck_part_info* info,
                                  size_t size) {
    WRECK_TRY(check_pointers(asset));
    WRECK_TRY(check_index(part, asset->parts.size()));
    const format::Part& record = asset->parts[part];
    wreck_part_info own{.name = &asset->names[record.name],
                        .kind = record.kind,
                        .parent = record.parent,
                        .joint = record.joint.type,
                        .hull = record.hull,
                        .wheel = asset->layouts[part].wheel,
                        .rigid = record.rigid,
                        .mass = record.mass,
                        .center = asset->space.vector_out(record.bounds.center())};
    asset->space.bounds_out(record.bounds, own.bounds_min, own.bounds_max);
    return write_struct(own, info, size);
}

uint32_t wreck_asset_find_part(const wreck_asset* asset, const char* name) {
    return asset == nullptr ? WRECK_NONE : find_name(*asset, asset->parts, name);
}

uint32_t wreck_asset_find_point(const wreck_asset* asset, const char* name) {
    return asset == nullptr ? WRECK_NONE : find_name(*asset, asset->points, name);
}

wreck_result wreck_asset_get_field(const wreck_asset* asset, wreck_field_info* info, size_t size) {
    WRECK_TRY(check_pointers(asset));
    const Grid& grid = asset->car.grid;
    const Space& space = asset->space;
    wreck_field_info own{};
    for (size_t i = 0; i < 3; ++i) {
        own.extent[i] = static_cast<uint32_t>(asset->texture_extent[i]);
        own.to_texel[i][space.axis[i]] = space.sign[i] / (space.unit * grid.cell);
        own.to_texel[i][3] = -grid.origin[i] / grid.cell;
    }
    return write_struct(own, info, size);
}
