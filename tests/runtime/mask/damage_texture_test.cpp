#include <wreck/mask.h>

#include <cstdlib>
#include <vector>

#include "support/catch.hpp"

namespace {

constexpr size_t texture_side = 512;

std::vector<uint8_t> generate(uint32_t layer, uint32_t seed = 0) {
    std::vector<uint8_t> texels(4 * texture_side * texture_side);
    REQUIRE(wreck_generate_damage_texture(layer, texture_side, seed, texels.data(),
                                          texels.size()) == WRECK_OK);
    return texels;
}

// The mean change of a channel over one step, from the texels that `from` accepts.
template <typename Filter>
double roughness(const std::vector<uint8_t>& texels, size_t channel, size_t dx, size_t dy,
                 Filter from) {
    double sum = 0;
    double count = 0;
    for (size_t i = 0; i < texture_side * texture_side; ++i) {
        if (!from(i % texture_side, i / texture_side)) continue;
        const size_t next =
            (i / texture_side + dy) % texture_side * texture_side + (i + dx) % texture_side;
        sum += std::abs(texels[4 * i + channel] - texels[4 * next + channel]);
        ++count;
    }
    return sum / count;
}

constexpr auto anywhere = [](size_t, size_t) { return true; };

}  // namespace

TEST_CASE("each damage layer repeats, and its heights are spread evenly") {
    const uint32_t layer = GENERATE(0U, 1U, 2U);
    const size_t height = layer == WRECK_DAMAGE_CREASES ? 2 : 3;
    const std::vector<uint8_t> texels = generate(layer);
    for (const int level : {13, 64, 128, 230}) {
        double below = 0;
        for (size_t i = height; i < texels.size(); i += 4) below += texels[i] < level ? 1 : 0;
        CHECK(below / (texture_side * texture_side) == Approx(level / 255.0).margin(0.015));
    }
    CHECK(roughness(texels, height, 1, 0, [](size_t x, size_t) { return x == texture_side - 1; }) <
          1.6 * roughness(texels, height, 1, 0, anywhere));
    CHECK(roughness(texels, height, 0, 1, [](size_t, size_t y) { return y == texture_side - 1; }) <
          1.6 * roughness(texels, height, 0, 1, anywhere));
}

TEST_CASE("scratches run along the rows, and follow the seed") {
    const std::vector<uint8_t> texels = generate(WRECK_DAMAGE_COLOR);
    CHECK(roughness(texels, 3, 0, 1, anywhere) > 2.5 * roughness(texels, 3, 1, 0, anywhere));
    CHECK((texels == generate(WRECK_DAMAGE_COLOR)));
    CHECK((texels != generate(WRECK_DAMAGE_COLOR, 1)));
}

TEST_CASE("a damage texture that cannot be made writes nothing") {
    std::vector<uint8_t> texels(size_t{4} * 16 * 16, 9);
    const auto make = [&](uint32_t layer, uint32_t size) {
        return wreck_generate_damage_texture(layer, size, 0, texels.data(), texels.size());
    };
    CHECK(make(3, 16) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(make(0, 15) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(make(0, 17) == WRECK_ERROR_BUFFER_TOO_SMALL);
    CHECK(wreck_generate_damage_texture(0, 16, 0, nullptr, 1024) == WRECK_ERROR_NULL_POINTER);
    CHECK(texels == std::vector<uint8_t>(texels.size(), 9));
}
