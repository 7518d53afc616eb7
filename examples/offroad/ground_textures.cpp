#include "offroad/ground_textures.hpp"

#include <cmath>

namespace offroad {
namespace {

using namespace wreck;
using namespace example;

constexpr float painted_reach = 84;  // m; the picture is mirrored beyond it
constexpr float rut_offset_m = 0.85F;

float ruts(const Place& place) {
    return place.to_track > 3
               ? 0
               : smoothstep(0.5F, 0.12F, std::abs(std::abs(place.across) - rut_offset_m));
}

// 1 under water or in mud, fading up the bank.
float wetness(const Land& land, const Place& place, float x, float z) {
    return std::max(place.mud, std::abs(z) < 24 ? smoothstep(0.3F, 0.05F, land.height(x, z)) : 0);
}

Vec3 soil_color(const Land& land, float x, float z) {
    const Place place = land.place(x, z);
    const float clumps = noise(x * 1.3F, z * 1.3F, 10);
    const float grain = noise(x * 5.3F, z * 5.3F, 11);
    const float shore =
        std::abs(z) < 24 ? smoothstep(0.75F, 0.4F, land.height(x, z) + 0.4F * clumps) : 0;
    const float wet = wetness(land, place, x, z);
    const float worn = smoothstep(track_half_width + 0.5F, track_half_width - 0.5F,
                                  place.to_track + 1.6F * clumps + grain);
    Vec3 color = grass_color(x, z);
    if (worn > 0 || shore > 0 || wet > 0) {
        const float streaks = noise(place.across * 4.5F, (x + z) * 0.1F, 12);
        Vec3 earth = mix(Vec3{0.25F, 0.15F, 0.08F}, Vec3{0.37F, 0.26F, 0.155F},
                         saturate(0.8F * ruts(place) + 0.6F * clumps));
        earth = mix(earth, Vec3{0.24F, 0.21F, 0.16F}, shore * (1 - worn));
        earth = mix(earth, Vec3{0.07F, 0.042F, 0.022F} * (1 - 0.4F * ruts(place)), wet);
        const float ridge =
            smoothstep(0.45F, 0, place.to_track + clumps - 0.2F) * (1 - wet) * (1 - shore);
        color = mix(color, earth * (1 + 0.5F * streaks * worn),
                    std::max({worn, shore, wet}) * (1 - 0.6F * ridge));
    }
    return color * (1 + 0.55F * grain + 0.3F * clumps);
}

float to_metres(float share) { return (2 * share - 1) * painted_reach; }

}  // namespace

Vec3 grass_color(float x, float z) {
    const float dry =
        saturate(0.42F + 1.3F * noise(x / 17, z / 17, 13) + 0.7F * noise(x / 3.1F, z / 3.1F, 14));
    return mix(Vec3{0.06F, 0.105F, 0.022F}, Vec3{0.22F, 0.19F, 0.055F}, dry);
}

render::Material paint_soil(const Land& land) {
    render::Material soil({1, 1, 1, 1}, 1);
    soil.base_color = make_texture(1536, true, GL_MIRRORED_REPEAT, [&](float u, float v) {
        return soil_color(land, to_metres(u), to_metres(v));
    });
    soil.metallic_roughness = make_texture(512, false, GL_CLAMP_TO_EDGE, [&](float u, float v) {
        const float x = to_metres(u);
        const float z = to_metres(v);
        const Place place = land.place(x, z);
        return Vec3{1, 1 - wetness(land, place, x, z) * (0.45F + 0.35F * ruts(place)), 0};
    });
    soil.normal = make_bumps(14, 0.45F, 0.55F);
    soil.values.base_color_map = repeating(2 * painted_reach);
    soil.values.base_color_map.offset = {0.5F, 0.5F};
    soil.values.metallic_roughness_map = soil.values.base_color_map;
    soil.values.normal_map = repeating(3.1F);
    return soil;
}

}  // namespace offroad
