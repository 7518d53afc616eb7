// Which triangle each texel of a UV map belongs to, and which texels lie in several places at once.
#pragma once

#include <cstdint>
#include <span>

#include "runtime/base/vec.hpp"

namespace wreck::mask {

// UVs are in texels here, with texel centres at the halves.
struct UvTriangle {
    std::array<Vec2, 3> uv;
    std::array<Vec3, 3> rest;

    float twice_area_with(Vec2 p, size_t corner) const {
        const Vec2 a = uv[(corner + 1) % 3];
        const Vec2 b = uv[(corner + 2) % 3];
        return (a.x - p.x) * (b.y - p.y) - (a.y - p.y) * (b.x - p.x);
    }
    float twice_area() const { return twice_area_with(uv[0], 0); }

    Bounds uv_bounds() const {
        Bounds bounds;
        for (const Vec2 corner : uv) bounds.add({corner.x, corner.y, 0});
        return bounds;
    }

    // Outside the triangle its plane is continued, by at most `reach`.
    Vec3 rest_at(Vec2 p, float reach) const {
        const float whole = twice_area();
        if (std::abs(whole) < 1e-8F) return (rest[0] + rest[1] + rest[2]) / 3;
        Vec3 continued;
        Vec3 inside;
        float inside_sum = 0;
        for (size_t i = 0; i < 3; ++i) {
            const float share = twice_area_with(p, i) / whole;
            continued += (rest[i] - rest[0]) * share;
            inside += (rest[i] - rest[0]) * std::max(share, 0.0F);
            inside_sum += std::max(share, 0.0F);
        }
        inside = inside / std::max(inside_sum, 1.0F);
        const float beyond = distance(continued, inside);
        return rest[0] + mix(inside, continued, beyond > reach ? reach / beyond : 1);
    }
};

constexpr uint32_t unclaimed = 0xFFFFFFFF;
constexpr uint32_t shared = 0xFFFFFFFE;

// A map of texels that repeats. Each holds the index of a triangle, or one of the values above.
struct Claims {
    int width = 0, height = 0;
    std::span<uint32_t> texels;

    uint32_t& at(Vec2 p) const {
        const auto wrap = [](float place, int count) {
            return static_cast<size_t>((static_cast<int>(std::floor(place)) % count + count) %
                                       count);
        };
        return texels[wrap(p.y, height) * static_cast<size_t>(width) + wrap(p.x, width)];
    }

    // The repeat of `p` that is nearest the triangle.
    Vec2 beside(const UvTriangle& triangle, Vec2 p) const {
        const Vec3 middle = triangle.uv_bounds().center();
        const auto shift = [](float from, float to, float period) {
            return from + period * std::floor((to - from) / period + 0.5F);
        };
        return {shift(p.x, middle.x, static_cast<float>(width)),
                shift(p.y, middle.y, static_cast<float>(height))};
    }

    // Moves a triangle whose UVs are from 0 to 1 into texels, by whole repeats to near the origin.
    UvTriangle in_texels(UvTriangle triangle) const {
        constexpr float most_repeats = 1000;
        const Vec2 origin{std::floor(triangle.uv[0].x), std::floor(triangle.uv[0].y)};
        const auto scale = [&](float from_origin, int count) {
            return std::clamp(from_origin, -most_repeats, most_repeats) * static_cast<float>(count);
        };
        for (Vec2& uv : triangle.uv)
            uv = {scale(uv.x - origin.x, width), scale(uv.y - origin.y, height)};
        return triangle;
    }
};

// Visits the centre of each texel in the triangle, edges included.
template <typename Visit>
void rasterise(const UvTriangle& triangle, Visit visit) {
    const Bounds bounds = triangle.uv_bounds();
    const auto first = [](float low) { return static_cast<int>(std::ceil(low - 0.5F)); };
    const auto last = [](float high) { return static_cast<int>(std::floor(high - 0.5F)); };
    for (int row = first(bounds.low.y); row <= last(bounds.high.y); ++row) {
        const float y = static_cast<float>(row) + 0.5F;
        float left = bounds.high.x;
        float right = bounds.low.x;
        for (size_t i = 0; i < 3; ++i) {
            const Vec2 a = triangle.uv[i];
            const Vec2 b = triangle.uv[(i + 1) % 3];
            if (a.y == b.y || y < std::min(a.y, b.y) || y > std::max(a.y, b.y)) continue;
            const float x = mix(a.x, b.x, (y - a.y) / (b.y - a.y));
            left = std::min(left, x);
            right = std::max(right, x);
        }
        for (int column = first(left); column <= last(right); ++column) {
            visit(Vec2{static_cast<float>(column) + 0.5F, y});
        }
    }
}

// Fills the claims from `triangle(i)`, whose UVs are in texels. A texel is shared when two
// triangles put it more than `tolerance` apart. A triangle smaller than a texel, as with palette
// UVs, claims the texels under its corners.
template <typename Triangles>
void claim_texels(const Claims& claims, uint32_t count, Triangles triangle, float tolerance) {
    // UVs that tile many times over share every texel, and would take very long to find out.
    constexpr double most_layers = 32;
    double area = 0;
    for (uint32_t i = 0; i < count; ++i) {
        const UvTriangle one = triangle(i);
        area += std::abs(one.twice_area()) / 2 +
                std::max(one.uv_bounds().size().y - 2 * static_cast<float>(claims.height), 0.0F);
    }
    const bool tiled = area > most_layers * static_cast<double>(claims.texels.size());
    std::ranges::fill(claims.texels, tiled ? shared : unclaimed);
    if (tiled) return;

    const auto claim = [&](uint32_t index, Vec2 place, Vec3 rest) {
        uint32_t& owner = claims.at(place);
        if (owner == unclaimed) owner = index;
        if (owner == shared) return;
        const UvTriangle holder = triangle(owner);
        if (distance(holder.rest_at(claims.beside(holder, place), 8 * tolerance), rest) > tolerance)
            owner = shared;
    };
    for (const bool small : {false, true}) {
        for (uint32_t i = 0; i < count; ++i) {
            const UvTriangle one = triangle(i);
            const Vec3 size = one.uv_bounds().size();
            if (small != (std::min(size.x, size.y) < 1)) continue;
            rasterise(one, [&](Vec2 place) { claim(i, place, one.rest_at(place, 0)); });
            for (size_t k = 0; small && k < 3; ++k) claim(i, one.uv[k], one.rest[k]);
        }
    }
}

}  // namespace wreck::mask
