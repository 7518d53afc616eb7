#include <wreck/mask.h>

#include "runtime/api/boundary.hpp"
#include "runtime/field/sweep.hpp"
#include "runtime/mask/damage_texture.hpp"
#include "runtime/mask/write.hpp"
#include "runtime/vehicle/vehicle.hpp"

using namespace wreck;

namespace {

constexpr uint32_t largest_side = 4096;

constexpr wreck_mask_settings default_mask{
    .width = 512, .height = 512, .material = WRECK_NONE, .part = WRECK_NONE, .padding = WRECK_NONE};

wreck_result check_settings(const Asset& asset, const wreck_mask_settings& settings) {
    if (!is_valid(settings.allocator)) return WRECK_ERROR_NULL_POINTER;
    if (std::min(settings.width, settings.height) == 0 ||
        std::max(settings.width, settings.height) > largest_side || settings.uv_set > 1) {
        return WRECK_ERROR_OUT_OF_RANGE;
    }
    if (asset.lod_count == 0) return WRECK_ERROR_NOT_AVAILABLE;
    if (settings.material != WRECK_NONE)
        WRECK_TRY(api::check_index(settings.material, asset.materials.size()));
    if (settings.part != WRECK_NONE) WRECK_TRY(api::check_index(settings.part, asset.parts.size()));
    return api::check_index(settings.lod, asset.lod_count);
}

}  // namespace

wreck_result wreck_mask_settings_defaults(wreck_mask_settings* settings, size_t size) {
    return api::write_defaults(default_mask, settings, size);
}

wreck_result wreck_mask_layout_create(const wreck_asset* asset, const wreck_mask_settings* settings,
                                      wreck_mask_layout** layout) {
    WRECK_TRY(api::check_pointers(asset, layout));
    wreck_mask_settings own = default_mask;
    WRECK_TRY(api::read_settings(settings, own));
    WRECK_TRY(check_settings(*asset, own));
    if (own.allocator.allocate == nullptr) own.allocator = asset->block.allocator;
    return mask::create_layout(*asset, own, *layout);
}

void wreck_mask_layout_destroy(wreck_mask_layout* layout) {
    if (layout != nullptr) mask::destroy_layout(layout);
}

wreck_result wreck_mask_layout_get_info(const wreck_mask_layout* layout, wreck_mask_info* info,
                                        size_t size) {
    WRECK_TRY(api::check_pointers(layout));
    return api::write_struct(layout->info, info, size);
}

wreck_result wreck_mask_target_defaults(wreck_mask_target* target, size_t size) {
    return api::write_defaults({}, target, size);
}

wreck_result wreck_vehicle_write_mask(const wreck_vehicle* vehicle, const wreck_mask_layout* layout,
                                      wreck_mask_target* target) {
    WRECK_TRY(api::check_pointers(vehicle, layout, target));
    wreck_mask_target own{};
    WRECK_TRY(api::read_settings(target, own));
    WRECK_TRY(api::check_pointers(own.texels));
    if (layout->asset != vehicle->body.asset) return WRECK_ERROR_WRONG_ASSET;
    const uint32_t row = 4 * layout->info.width;
    const uint32_t pitch = own.row_pitch == 0 ? row : own.row_pitch;
    if (pitch < row || !Sweep::is_valid(own.budget, own.revision, vehicle->body.field.revision))
        return WRECK_ERROR_OUT_OF_RANGE;
    if (own.capacity < uint64_t{pitch} * (layout->info.height - 1) + row ||
        (own.rectangles != nullptr && own.rectangle_capacity == 0)) {
        return WRECK_ERROR_BUFFER_TOO_SMALL;
    }
    mask::write_mask(*layout, vehicle->body.field, pitch, own);
    target->revision = own.revision;
    target->budget = own.budget;
    target->rectangle_count = own.rectangle_count;
    target->rectangles_merged = own.rectangles_merged;
    target->texels_written = own.texels_written;
    return WRECK_OK;
}

wreck_result wreck_generate_damage_texture(uint32_t layer, uint32_t side, uint32_t seed,
                                           uint8_t* texels, size_t capacity) {
    WRECK_TRY(api::check_pointers(texels));
    if (layer > WRECK_DAMAGE_CREASES || side < 16 || side > largest_side)
        return WRECK_ERROR_OUT_OF_RANGE;
    const size_t bytes = size_t{4} * side * side;
    if (capacity < bytes) return WRECK_ERROR_BUFFER_TOO_SMALL;
    mask::generate_damage_layer(layer, side, seed, {texels, bytes});
    return WRECK_OK;
}
