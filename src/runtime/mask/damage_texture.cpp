#include "runtime/mask/damage_texture.hpp"

#include <wreck/mask.h>

#include "runtime/mask/noise.hpp"

namespace wreck::mask {
namespace {

// Channels from 0 to 1, except the height, which is from about -1 to 1 until it is ranked.
using Channels = std::array<float, 4>;

// Scratches wander a little from the straight.
Vec2 wander(Vec2 p, uint64_t seed) { return {p.x, p.y + 0.045F * noise(p, {2, 3, seed})}; }

float grooves(Vec2 along, uint64_t seed) {
    return noise(along, {5, 120, seed + 1}) + 0.8F * noise(along, {11, 310, seed + 2});
}

// The depth of single scratches: each cell may hold one, at a slant, tapering to both ends.
float gouges(Vec2 p, const Lattice& lattice) {
    const auto row = static_cast<int>((p.y + 1) * static_cast<float>(lattice.rows)) - lattice.rows;
    const float shift = 0.45F * signed_unit(lattice.bits(0, row), 3);
    const Lattice::Place at = lattice.locate({p.x + shift, p.y});
    const uint64_t bits = lattice.bits(at.column, at.row);
    const float t = 2 * at.x - 1;
    const float line =
        0.5F + 0.3F * signed_unit(bits, 0) * t + 0.12F * signed_unit(bits, 1) * t * t;
    const float half_width = 0.0017F * static_cast<float>(lattice.rows);
    return saturate(1 - std::abs(at.y - line) / half_width) * (1 - t * t) *
           saturate(0.4F + signed_unit(bits, 2));
}

Channels color_texel(Vec2 p, uint64_t seed) {
    const Vec2 along = wander(p, seed);
    const float streaks = grooves(along, seed);
    const float ragged = clouds(p, {40, 64, seed + 3}, 3, 0.7F);
    const float bands = clouds(along, {2, 13, seed + 4}, 2, 0.8F);
    const float single = std::max(gouges(along, {2, 31, seed + 5}), gouges(p, {6, 19, seed + 6}));
    const float steel = 0.6F + 0.2F * streaks + 0.22F * bands + 0.08F * ragged;
    return {steel, steel * 1.005F, steel * 1.02F,
            0.55F * bands + 0.36F * streaks + 0.16F * ragged - 0.6F * single};
}

Channels surface_texel(Vec2 p, uint64_t seed) {
    constexpr float step = 0.0007F;
    const Vec2 along = wander(p, seed);
    const float here = grooves(along, seed);
    const float slope = here - grooves({along.x, along.y + step}, seed);
    const float splashes = clouds(p, {7, 9, seed + 7}, 5, 0.72F);
    return {0.5F + 0.06F * splashes, 0.5F + 0.55F * slope, 0.4F + 0.2F * here, 0.7F * splashes};
}

struct Facet {
    Vec2 slope;
    float to_crease = 0;  // cells
};

// Sheet metal buckles into nearly flat facets. These are Voronoi cells, each a tilted, shallow
// bowl.
Facet facets(Vec2 p, const Lattice& lattice) {
    const Lattice::Place at = lattice.locate(p);
    std::array<Facet, 2> nearest{{{{}, 9}, {{}, 9}}};
    for (int i = 0; i < 9; ++i) {
        const int column = i % 3 - 1;
        const int row = i / 3 - 1;
        const uint64_t bits = lattice.bits(at.column + column, at.row + row);
        const float x = static_cast<float>(column) + 0.5F + 0.45F * signed_unit(bits, 0) - at.x;
        const float y = static_cast<float>(row) + 0.5F + 0.45F * signed_unit(bits, 1) - at.y;
        const Facet facet{
            {0.5F * signed_unit(bits, 2) + 0.7F * x, 0.4F * signed_unit(bits, 3) + 0.4F * y},
            x * x + y * y};
        if (facet.to_crease < nearest[1].to_crease) nearest[1] = facet;
        if (nearest[1].to_crease < nearest[0].to_crease) std::swap(nearest[0], nearest[1]);
    }
    const float gap = nearest[1].to_crease - nearest[0].to_crease;
    const float other = 0.5F * (1 - smoothstep(0, 0.12F, gap));
    return {{mix(nearest[0].slope.x, nearest[1].slope.x, other),
             mix(nearest[0].slope.y, nearest[1].slope.y, other)},
            gap};
}

Channels crease_texel(Vec2 p, uint64_t seed) {
    const Vec2 bent{p.x + 0.05F * noise(p, {5, 5, seed + 8}),
                    p.y + 0.05F * noise(p, {5, 5, seed + 9})};
    const Facet large = facets(bent, {11, 6, seed + 10});
    const float patches = noise(p, {7, 7, seed + 11});
    const float ragged = clouds(p, {28, 28, seed + 12}, 3, 0.65F);
    const float strength = 0.33F + 0.3F * patches;
    return {0.5F + strength * large.slope.x, 0.5F + strength * large.slope.y,
            1.1F * std::min(large.to_crease, 0.45F) - 0.8F * patches + 0.45F * ragged - 0.3F, 1};
}

// The share of a pattern that lies below each height, from a sample of it.
class Ranks {
public:
    template <typename Pattern>
    explicit Ranks(Pattern height) {
        constexpr int samples = 20'000;
        Random random;
        for (int i = 0; i < samples; ++i) {
            const Vec2 p{random.unit(), random.unit()};
            below[static_cast<size_t>(bin(height(p))) + 1] += 1.0F / samples;
        }
        for (size_t i = 1; i < below.size(); ++i) below[i] += below[i - 1];
    }

    float of(float height) const {
        const float place = bin(height);
        const auto i = static_cast<size_t>(place);
        return mix(below[i], below[i + 1], place - static_cast<float>(i));
    }

private:
    static constexpr size_t bins = 256;
    static float bin(float height) { return saturate(height * 0.4F + 0.5F) * (bins - 0.01F); }
    std::array<float, bins + 1> below{};
};

}  // namespace

void generate_damage_layer(uint32_t layer, uint32_t side, uint32_t seed,
                           std::span<uint8_t> texels) {
    constexpr std::array patterns{color_texel, surface_texel, crease_texel};
    const auto pattern = patterns[layer];
    const size_t height = layer == WRECK_DAMAGE_CREASES ? 2 : 3;
    const uint64_t stream = scramble(seed);
    const Ranks ranks([&](Vec2 p) { return pattern(p, stream)[height]; });
    const auto centre = [side](uint32_t i) {
        return (static_cast<float>(i) + 0.5F) / static_cast<float>(side);
    };
    auto next = texels.begin();
    for (uint32_t row = 0; row < side; ++row) {
        for (uint32_t column = 0; column < side; ++column) {
            Channels texel = pattern({centre(column), centre(row)}, stream);
            texel[height] = ranks.of(texel[height]);
            next = std::transform(texel.begin(), texel.end(), next, to_unorm8);
        }
    }
}

}  // namespace wreck::mask
