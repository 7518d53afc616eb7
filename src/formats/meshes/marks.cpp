#include "formats/meshes/marks.hpp"

#include <numbers>

#include "cook/geometry/blend.hpp"
#include "formats/files/images.hpp"
#include "runtime/base/random.hpp"

namespace wreck::formats {

namespace {

constexpr Vec3 primer_color{0.09F, 0.09F, 0.09F};  // linear
constexpr Vec3 dirt_color{0.2F, 0.13F, 0.07F};
constexpr Vec3 soot_color{0.01F, 0.01F, 0.01F};
constexpr int crack_side = 512;  // pixels

void draw_line(Bytes& rgba, Vec3 from, Vec3 to, float opacity) {
    constexpr float half_width = 1.2F;  // pixels
    const Vec3 low = max(min(from, to) - Vec3{2, 2, 0}, {1, 1, 0});
    const Vec3 high = min(max(from, to) + Vec3{2, 2, 0}, {crack_side - 2, crack_side - 2, 0});
    const Vec3 along = to - from;
    for (auto y = static_cast<int>(low.y); y <= static_cast<int>(high.y); ++y) {
        for (auto x = static_cast<int>(low.x); x <= static_cast<int>(high.x); ++x) {
            const Vec3 pixel{static_cast<float>(x), static_cast<float>(y), 0};
            const float t = saturate(dot(pixel - from, along) / dot(along, along));
            const float cover = saturate(half_width - distance(pixel, from + along * t));
            uint8_t& alpha = rgba[static_cast<size_t>(4 * (y * crack_side + x) + 3)];
            alpha = std::max(alpha, static_cast<uint8_t>(255 * cover * opacity));
        }
    }
}

}  // namespace

Vec3 paint_tint(const cook::Material& material, Vec3 paint, Vec3 rest) {
    Random random{hash_bytes(std::as_bytes(std::span(&rest, 1)))};
    const Vec3 base{material.base_color.x, material.base_color.y, material.base_color.z};
    const auto toward = [&base](Vec3 color) {
        // A vertex colour can only darken.
        for (size_t c = 0; c < 3; ++c) color[c] = color[c] < base[c] ? color[c] / base[c] : 1;
        return color;
    };
    Vec3 tint{1, 1, 1};
    if (material.surface == WRECK_SURFACE_PAINT) {
        tint = mix(tint, toward(primer_color), saturate(paint.x * random.between(0.4F, 1.2F)));
    }
    tint = mix(tint, toward(dirt_color), saturate(paint.y));
    return mix(tint, toward(soot_color), saturate(paint.z));
}

cook::Image crack_image() {
    constexpr size_t spokes = 17;
    constexpr size_t rings = 9;
    constexpr float middle = crack_side / 2.0F;
    Bytes rgba(size_t{4} * crack_side * crack_side, 255);
    for (size_t i = 3; i < rgba.size(); i += 4) rgba[i] = 0;

    // Glass cracks along spokes from the blow, then across them in rings that widen outwards.
    Random random{1};
    std::array<std::array<Vec3, rings + 1>, spokes> joints{};
    for (size_t s = 0; s < spokes; ++s) {
        float turn = static_cast<float>(s) + random.between(-0.3F, 0.3F);
        for (size_t r = 0; r <= rings; ++r) {
            turn += random.between(-0.1F, 0.1F);
            const float angle = turn * 2 * std::numbers::pi_v<float> / spokes;
            const float share = (static_cast<float>(r) + random.between(0.1F, 0.8F)) / (rings + 1);
            joints[s][r] = Vec3{middle, middle, 0} +
                           Vec3{std::cos(angle), std::sin(angle), 0} * (middle * square(share));
        }
    }
    for (size_t s = 0; s < spokes; ++s) {
        for (size_t r = 0; r < rings; ++r) {
            const float outward = static_cast<float>(r) / rings;
            draw_line(rgba, joints[s][r], joints[s][r + 1], 1 - 0.5F * outward);
            if (random.unit() > outward) {
                draw_line(rgba, joints[s][r], joints[(s + 1) % spokes][r], 0.8F);
            }
        }
    }
    return {"cracks", "image/png", encode_png(rgba, crack_side, crack_side)};
}

cook::Mesh crack_overlay(const cook::Mesh& pane, const std::vector<Vec3>& rest, Vec3 center,
                         float radius) {
    constexpr float lift = 0.001F;  // m
    // A pane may have two sides, whose normals would cancel.
    Vec3 facing;
    for (size_t i = 0; i < pane.indices.size(); i += 3) {
        const Vec3 face =
            cook::area_vector(rest, {pane.indices[i], pane.indices[i + 1], pane.indices[i + 2]});
        facing += dot(face, facing) < 0 ? -face : face;
    }
    facing = normalize(facing, {0, 0, 1});
    const Vec3 across = perpendicular(facing);
    const Vec3 up = cross(facing, across);
    const float scale = 0.5F / std::max(radius, 10 * lift);

    cook::Mesh overlay;
    overlay.normals = pane.normals;
    overlay.indices = pane.indices;
    for (size_t i = 0; i < rest.size(); ++i) {
        const Vec3 offset = (rest[i] - center) * scale;
        overlay.positions.push_back(pane.positions[i] + pane.normals[i] * lift);
        overlay.uv0.push_back({0.5F + dot(offset, across), 0.5F + dot(offset, up)});
    }
    return overlay;
}

}  // namespace wreck::formats
