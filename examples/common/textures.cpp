#include "common/textures.hpp"

#include "render/math.hpp"

namespace example {

using namespace wreck;

float noise(float x, float z, int layer) {
    const float left = std::floor(x);
    const float near = std::floor(z);
    const auto corner = [&](float i, float j) {
        const int64_t cell =
            static_cast<int64_t>(left + i) * 65537 + static_cast<int64_t>(near + j);
        const uint64_t bits = scramble(static_cast<uint64_t>(cell * 64 + layer));
        return (static_cast<float>(bits & 255) / 127.5F - 1) * (x - left - i) +
               (static_cast<float>(bits >> 8 & 255) / 127.5F - 1) * (z - near - j);
    };
    const float across = smoothstep(0, 1, x - left);
    return mix(mix(corner(0, 0), corner(1, 0), across), mix(corner(0, 1), corner(1, 1), across),
               smoothstep(0, 1, z - near));
}

render::SharedTexture make_texture(int side, bool is_color, GLint wrap,
                                   const std::function<Vec3(float, float)>& paint) {
    std::vector<uint8_t> rgba;
    rgba.reserve(4 * static_cast<size_t>(side) * static_cast<size_t>(side));
    const auto share = [side](int i) {
        return (static_cast<float>(i) + 0.5F) / static_cast<float>(side);
    };
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Vec3 value = paint(share(column), share(row));
            for (size_t i = 0; i < 3; ++i) {
                const float level =
                    is_color ? std::pow(saturate(value[i]), 1 / 2.2F) : saturate(value[i]);
                rgba.push_back(static_cast<uint8_t>(level * 255));
            }
            rgba.push_back(255);
        }
    }
    auto texture = std::make_shared<render::Object>(
        render::make_mipmapped(side, side, rgba.data(), is_color ? GL_SRGB8_ALPHA8 : GL_RGBA8));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

// Four shifted copies are blended so that it tiles.
render::SharedTexture make_bumps(float cells, float roughness, float steepness) {
    const auto height = [=](float u, float v) {
        const auto at = [=](float x, float y) {
            return noise(x * cells, y * cells, 20) +
                   roughness * noise(x * cells * 2.7F, y * cells * 2.7F, 21) +
                   square(roughness) * noise(x * cells * 6.1F, y * cells * 6.1F, 22);
        };
        return mix(mix(at(u + 1, v + 1), at(u, v + 1), u), mix(at(u + 1, v), at(u, v), u), v) /
               cells;
    };
    return make_texture(256, false, GL_REPEAT, [=](float u, float v) {
        constexpr float step = 1.0F / 256;
        const float here = height(u, v);
        const Vec3 normal{(here - height(u + step, v)) / step, (height(u, v + step) - here) / step,
                          1 / steepness};
        return normalize(normal) * 0.5F + Vec3{0.5F, 0.5F, 0.5F};
    });
}

render::Mapping repeating(float metres) { return {.scale = {1 / metres, 1 / metres}}; }

render::Material paint_water() {
    render::Material water({0.03F, 0.06F, 0.05F, 0.72F}, 0.06F);
    water.normal = make_bumps(9, 0.25F, 0.16F);
    water.values.normal_map = repeating(6);
    return water;
}

render::Material paint_stone() {
    render::Material stone({1, 1, 1, 1}, 0.9F);
    stone.normal = make_bumps(7, 0.5F, 0.7F);
    stone.values.normal_map = repeating(1.7F);
    return stone;
}

}  // namespace example
