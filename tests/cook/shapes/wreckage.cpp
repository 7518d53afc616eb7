#include "wreckage.hpp"

#include <map>
#include <set>

namespace wreck::test {
namespace {

constexpr float pixel_m = 0.03F;
constexpr float moved_m = 0.03F;

using Corners = std::array<Vec3, 3>;

Corners corners_of(const std::vector<Vec3>& positions, const Wreckage::Triangle& triangle) {
    const auto [a, b, c] = triangle.corners;
    return {positions[a], positions[b], positions[c]};
}

// Points about a pixel apart, and last of all the middle.
std::vector<Vec3> samples_of(const Corners& corners) {
    const auto [a, b, c] = corners;
    const float longest = std::max({distance(a, b), distance(b, c), distance(c, a)});
    const int steps = 1 + static_cast<int>(longest / pixel_m);
    const auto share = [steps](int i) {
        return (static_cast<float>(i) + 1.0F / 3) / static_cast<float>(steps);
    };
    std::vector<Vec3> points;
    for (int i = 0; i < steps; ++i) {
        for (int j = 0; i + j < steps; ++j) {
            points.push_back(a + (b - a) * share(i) + (c - a) * share(j));
        }
    }
    points.push_back((a + b + c) / 3);
    return points;
}

}  // namespace

Wreckage::Wreckage(const wreck_asset* crashed, scenario::Kind kind, float km_h)
    : asset(crashed),
      vehicle(host::create(asset)),
      outcome(scenario::run(asset, vehicle.get(), {.kind = kind, .km_h = km_h})),
      rest(host::attribute_of(asset, WRECK_ATTRIBUTE_POSITION)),
      now(rest.size()) {
    auto target = host::get<wreck_vertex_target>(wreck_vertex_target_defaults);
    target.positions = host::stream_of(now);
    host::check(wreck_vehicle_write_vertices(vehicle.get(), &target));
    const std::vector<uint32_t> indices = host::indices_of(asset);
    for (uint32_t i = 0; i < host::lod_of(asset).draw_count; ++i) {
        const auto draw = host::get<wreck_draw>(wreck_asset_get_draw, asset, 0U, i);
        const uint32_t of = host::part_of(asset, draw.part).kind;
        if (of == WRECK_PART_WHEEL || of == WRECK_PART_GLASS || of == WRECK_PART_LIGHT) continue;
        for (size_t at = draw.first_index; at < draw.first_index + draw.index_count; at += 3) {
            metal.push_back({{indices[at], indices[at + 1], indices[at + 2]}, draw.part});
        }
    }
}

std::vector<Wreckage::Triangle> skin_of(const Wreckage& wreckage) {
    const std::vector<Wreckage::Triangle>& metal = wreckage.metal;
    std::vector<bool> seen(metal.size());
    for (const Vec3 towards : {Vec3{0, 1, 0}, Vec3{1, 0, 0}, Vec3{-1, 0, 0}}) {
        const auto pixel = [&](Vec3 p) {
            return std::pair(std::floor((towards.y == 0 ? p.y : p.x) / pixel_m),
                             std::floor(p.z / pixel_m));
        };
        std::map<std::pair<float, float>, float> nearest;
        for (const Wreckage::Triangle& triangle : metal) {
            for (const Vec3 p : samples_of(corners_of(wreckage.rest, triangle))) {
                float& height = nearest.try_emplace(pixel(p), -Bounds::huge).first->second;
                height = std::max(height, dot(p, towards));
            }
        }
        for (size_t i = 0; i < metal.size(); ++i) {
            const auto [a, b, c] = corners_of(wreckage.rest, metal[i]);
            const Vec3 middle = (a + b + c) / 3;
            if (dot(normalize(cross(b - a, c - a)), towards) > 0.6F &&
                dot(middle, towards) > nearest.at(pixel(middle)) - pixel_m) {
                seen[i] = true;
            }
        }
    }
    std::vector<Wreckage::Triangle> skin;
    for (size_t i = 0; i < metal.size(); ++i) {
        if (seen[i]) skin.push_back(metal[i]);
    }
    return skin;
}

// The stretches are the square roots of the eigenvalues of G^-1 g, where G and g are the Gram
// matrices of two edges before and after.
Strain strain_of(const Wreckage& wreckage) {
    Strain sums;
    float total = 0;
    for (const Wreckage::Triangle& triangle : skin_of(wreckage)) {
        const Corners old = corners_of(wreckage.rest, triangle);
        const Corners now = corners_of(wreckage.now, triangle);
        const auto moved = [&](size_t i) { return distance(old[i], now[i]) > moved_m; };
        const Vec3 u = old[1] - old[0], v = old[2] - old[0];
        const Vec3 p = now[1] - now[0], q = now[2] - now[0];
        const float area = length(cross(u, v));
        if (area < 1e-7F || !(moved(0) || moved(1) || moved(2))) continue;
        const float kept = length(cross(p, q)) / area;
        const float mean =
            (dot(p, p) * dot(v, v) - 2 * dot(p, q) * dot(u, v) + dot(q, q) * dot(u, u)) /
            (2 * square(area));
        const float spread = std::sqrt(std::max(0.0F, square(mean) - square(kept)));
        total += area;
        sums.area_kept += area * kept;
        sums.squashed += mean - spread < square(0.75F) ? area : 0;
        sums.stretched += mean + spread > square(1.25F) ? area : 0;
    }
    return {sums.area_kept / total, sums.squashed / total, sums.stretched / total};
}

size_t count_in_tyres(const Wreckage& wreckage, float depth) {
    std::set<uint32_t> inside;
    for (uint32_t wheel = 0; wheel < host::info_of(wreckage.asset).part_count; ++wheel) {
        const wreck_part_info info = host::part_of(wreckage.asset, wheel);
        const wreck_part_state state = host::state_of(wreckage.vehicle.get(), wheel);
        if (info.wheel == WRECK_NONE || state.carrier != 0) continue;
        const Bounds box{from_c(info.bounds_min), from_c(info.bounds_max)};
        const auto sunk = [&box](Vec3 point) {
            const Vec3 arm = point - box.center();
            return std::min(box.size().x / 2 - std::abs(arm.x),
                            box.size().y / 2 - length(Vec3{0, arm.y, arm.z}));
        };
        const Pose to_wheel = inverse(from_c(state.pose));
        for (const auto& [corners, part] : wreckage.metal) {
            for (const uint32_t i : corners) {
                if (sunk(wreckage.rest[i]) < 0 && sunk(to_wheel * wreckage.now[i]) > depth &&
                    host::state_of(wreckage.vehicle.get(), part).carrier == 0) {
                    inside.insert(i);
                }
            }
        }
    }
    return inside.size();
}

}  // namespace wreck::test
