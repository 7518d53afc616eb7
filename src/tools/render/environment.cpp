#include "tools/render/environment.hpp"

#include <wreck/mask.h>

#include <vector>

#include "runtime/mask/noise.hpp"

namespace wreck::render {
namespace {

constexpr int noise_size = 256;
constexpr int sky_size = 256;
constexpr int sky_levels = 6;

Object make_noise() {
    std::vector<uint8_t> texels(size_t{4} * noise_size * noise_size);
    for (size_t i = 0; i < texels.size(); ++i) {
        const size_t row = i / 4 / noise_size;
        const wreck::Vec2 place{(static_cast<float>(i / 4 % noise_size) + 0.5F) / noise_size,
                                (static_cast<float>(row) + 0.5F) / noise_size};
        texels[i] = mask::to_unorm8(0.5F + 0.6F * mask::clouds(place, {4, 4, i % 4}, 6, 0.58F));
    }
    return make_mipmapped(noise_size, noise_size, texels.data());
}

Object make_cube() {
    Object cube = make_texture(GL_TEXTURE_CUBE_MAP, GL_LINEAR_MIPMAP_LINEAR, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAX_LEVEL, sky_levels - 1);
    for (int level = 0; level < sky_levels; ++level) {
        for (int face = 0; face < 6; ++face) {
            glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, level, GL_RGBA16F,
                         sky_size >> level, sky_size >> level, 0, GL_RGBA, GL_FLOAT, nullptr);
        }
    }
    return cube;
}

void draw_faces(const Programs& programs, const Program& program, GLuint cube, int level) {
    glViewport(0, 0, sky_size >> level, sky_size >> level);
    for (int face = 0; face < 6; ++face) {
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                               GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, cube, level);
        program.set("face", face);
        programs.cover();
    }
}

}  // namespace

Environment::Environment(Programs& programs) : noise(make_noise()), sky(make_cube()) {
    const Object framebuffer(Object::framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    const Object sharp = make_cube();
    const Program& paint = programs.use("sky.glsl");
    paint.bind("noise", noise);
    draw_faces(programs, paint, sharp, 0);
    draw_faces(programs, paint, sky, 0);
    glBindTexture(GL_TEXTURE_CUBE_MAP, sharp);
    glGenerateMipmap(GL_TEXTURE_CUBE_MAP);

    const Program& blur = programs.use("sky.glsl", "BLUR");
    blur.bind("sharp", sharp, GL_TEXTURE_CUBE_MAP);
    for (int level = 1; level < sky_levels; ++level) {
        blur.set("level", static_cast<float>(level));
        draw_faces(programs, blur, sky, level);
    }
}

void Environment::generate_damage() {
    if (damage[0] != 0) return;
    for (uint32_t layer = 0; layer < damage.size(); ++layer) {
        const int side = layer == WRECK_DAMAGE_COLOR ? 1024 : 512;
        std::vector<uint8_t> texels(size_t{4} * side * side);
        wreck_generate_damage_texture(layer, side, 0, texels.data(), texels.size());
        damage[layer] = make_mipmapped(side, side, texels.data(),
                                       layer == WRECK_DAMAGE_COLOR ? GL_SRGB8_ALPHA8 : GL_RGBA8);
    }
}

}  // namespace wreck::render
