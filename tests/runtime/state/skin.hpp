// How far each face of a car is crushed, measured on its outermost vertices.
#pragma once

#include <functional>
#include <map>

#include "stress/mayhem.hpp"

namespace wreck::test {

constexpr std::array<Vec3, 5> faces{{{0, 0, 1}, {0, 0, -1}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}}};

struct SkinPoint {
    uint32_t vertex = 0, part = 0;
    Vec3 rest;
};

// Seen from outside, the nearest vertex of sheet metal in each square of a 30th of the car's
// length.
inline std::vector<SkinPoint> skin_of(const wreck_asset* asset, Vec3 outward) {
    Mesh pristine(asset);
    pristine.write(host::create(asset).get());
    const wreck_asset_info info = host::info_of(asset);
    const float side = (info.bounds_max.z - info.bounds_min.z) / 30;
    const std::vector<uint32_t> indices = host::indices_of(asset);
    std::map<std::array<long, 3>, SkinPoint> nearest;
    for (uint32_t i = 0; i < host::lod_of(asset).draw_count; ++i) {
        const auto draw = host::get<wreck_draw>(wreck_asset_get_draw, asset, 0U, i);
        const uint32_t kind = host::part_of(asset, draw.part).kind;
        if (kind == WRECK_PART_WHEEL || kind == WRECK_PART_LIGHT) continue;
        for (const uint32_t vertex :
             std::span(indices).subspan(draw.first_index, draw.index_count)) {
            const Vec3 rest = pristine.positions[vertex];
            const Vec3 square = (rest - outward * dot(rest, outward)) / side;
            const SkinPoint point{vertex, draw.part, rest};
            SkinPoint& held = nearest
                                  .try_emplace({std::lround(square.x), std::lround(square.y),
                                                std::lround(square.z)},
                                               point)
                                  .first->second;
            if (dot(rest - held.rest, outward) > 0) held = point;
        }
    }
    // Through a wheel arch, or along a curve, one sees what is no part of this face.
    const Vec3 middle = (from_c(info.bounds_min) + from_c(info.bounds_max)) / 2;
    std::vector<SkinPoint> skin;
    for (const auto& [square, point] : nearest) {
        const bool glass = host::part_of(asset, point.part).kind == WRECK_PART_GLASS;
        if (!glass && dot(point.rest - middle, outward) > 0 &&
            dot(pristine.normals[point.vertex], outward) > 0.5F)
            skin.push_back(point);
    }
    return skin;
}

inline float mean_crush(std::span<const SkinPoint> skin, Vec3 outward,
                        const std::function<Vec3(const SkinPoint&)>& moved_to) {
    float sum = 0;
    for (const SkinPoint& point : skin) sum += dot(point.rest - moved_to(point), outward);
    return sum / static_cast<float>(skin.size());
}

inline float mean_crush(const wreck_asset* asset, const wreck_vehicle* vehicle, Vec3 outward) {
    Mesh mesh(asset);
    mesh.write(vehicle);
    return mean_crush(skin_of(asset, outward), outward,
                      [&](const SkinPoint& point) { return mesh.positions[point.vertex]; });
}

}  // namespace wreck::test
