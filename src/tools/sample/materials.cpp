#include "tools/sample/materials.hpp"

namespace wreck::sample {
namespace {

// Much of a car is single sheets, whose backs a crash can turn outwards.
cook::Material plain(const char* name, uint32_t surface, Vec3 color, float metallic,
                     float roughness) {
    return {.name = name,
            .surface = surface,
            .base_color = {color.x, color.y, color.z, 1},
            .metallic = metallic,
            .roughness = roughness,
            .double_sided = true};
}

cook::Material lacquer(const char* name, Vec3 color) {
    cook::Material material = plain(name, WRECK_SURFACE_PAINT, color, 0, 0.35F);
    material.clearcoat = 1;
    return material;
}

cook::Material lens(const char* name, Vec3 color, float metallic, float glow) {
    cook::Material material = plain(name, WRECK_SURFACE_GLASS, color, metallic, 0.2F);
    material.clearcoat = 1;
    material.emissive = color * glow;
    return material;
}

cook::Material see_through(const char* name, Vec3 color, float roughness, float opacity) {
    cook::Material material = plain(name, WRECK_SURFACE_GLASS, color, 0, roughness);
    material.base_color.w = opacity;
    material.alpha_mode = cook::AlphaMode::blend;
    return material;
}

}  // namespace

std::vector<cook::Material> make_materials() {
    return {
        lacquer("paint", {0.68F, 0.05F, 0.002F}),
        lacquer("stripe", {0.82F, 0.81F, 0.77F}),
        plain("primer", WRECK_SURFACE_METAL, {0.085F, 0.018F, 0.01F}, 0, 0.4F),
        plain("underseal", WRECK_SURFACE_METAL, {0.016F, 0.016F, 0.017F}, 0, 0.85F),
        plain("satin_black", WRECK_SURFACE_PLASTIC, {0.012F, 0.012F, 0.014F}, 0, 0.4F),
        plain("chrome", WRECK_SURFACE_METAL, {0.88F, 0.89F, 0.9F}, 1, 0.1F),
        plain("alloy", WRECK_SURFACE_METAL, {0.66F, 0.66F, 0.67F}, 0.85F, 0.36F),
        plain("steel", WRECK_SURFACE_METAL, {0.27F, 0.26F, 0.25F}, 0.9F, 0.42F),
        plain("iron", WRECK_SURFACE_METAL, {0.11F, 0.105F, 0.1F}, 0.7F, 0.5F),
        plain("zinc_plating", WRECK_SURFACE_METAL, {0.62F, 0.46F, 0.16F}, 0.9F, 0.4F),
        plain("filter_paper", WRECK_SURFACE_FABRIC, {0.4F, 0.03F, 0.03F}, 0, 0.9F),
        plain("engine_enamel", WRECK_SURFACE_METAL, {0.02F, 0.16F, 0.5F}, 0, 0.35F),
        plain("rubber", WRECK_SURFACE_RUBBER, {0.018F, 0.018F, 0.019F}, 0, 0.7F),
        plain("tyre_band", WRECK_SURFACE_RUBBER, {0.75F, 0.73F, 0.68F}, 0, 0.7F),
        see_through("glass", {0.006F, 0.016F, 0.016F}, 0.03F, 0.55F),
        see_through("clear_lens", {0.9F, 0.92F, 0.95F}, 0.08F, 0.3F),
        lens("bulb", {0.85F, 0.82F, 0.7F}, 0.3F, 0.4F),
        lens("red_lens", {0.36F, 0.002F, 0.004F}, 0.5F, 0.45F),
        lens("amber_lens", {0.9F, 0.33F, 0.01F}, 0.2F, 0.2F),
        plain("upholstery", WRECK_SURFACE_FABRIC, {0.42F, 0.29F, 0.17F}, 0, 0.6F),
        plain("vinyl", WRECK_SURFACE_FABRIC, {0.025F, 0.023F, 0.022F}, 0, 0.65F),
        plain("plate", WRECK_SURFACE_METAL, {0.85F, 0.62F, 0.06F}, 0, 0.4F),
    };
}

}  // namespace wreck::sample
