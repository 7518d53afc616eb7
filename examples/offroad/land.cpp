#include "offroad/land.hpp"

#include <cmath>
#include <map>

#include "render/math.hpp"

namespace offroad {
namespace {

using namespace wreck;

constexpr std::array<Vec3, 12> bends{{{-52, 0, -48},
                                      {-60, 0, -20},
                                      {-52, 0, 14},
                                      {-58, 0, 44},
                                      {-32, 0, 62},
                                      {-4, 0, 44},
                                      {26, 0, 60},
                                      {56, 0, 46},
                                      {50, 0, 10},
                                      {58, 0, -26},
                                      {28, 0, -56},
                                      {-14, 0, -48}}};
constexpr size_t points_per_bend = 16;
constexpr size_t rocks_from = 104;  // points of the track
constexpr size_t rocks_to = 120;
constexpr Vec3 bog{24, 0, -56};
constexpr float bog_radius_m = 17;
constexpr int grid_side = 2 * static_cast<int>(detailed_reach) + 1;

float river_distance(float x, float z) { return std::abs(z + 2 - 7 * std::sin(x / 23)); }

// Catmull-Rom through the bends.
Vec3 track_point(size_t index) {
    const auto bend = [&](size_t k) {
        return bends[(index / points_per_bend + k + bends.size() - 1) % bends.size()];
    };
    const float t = static_cast<float>(index % points_per_bend) / points_per_bend;
    const Vec3 a = bend(0), b = bend(1), c = bend(2), d = bend(3);
    return b + ((c - a) + (a * 2 - b * 5 + c * 4 - d + (b * 3 - a - c * 3 + d) * t) * t) * (t / 2);
}

struct Ball {
    std::vector<Vec3> corners{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    std::vector<uint32_t> triangles{0, 2, 4, 2, 1, 4, 1, 3, 4, 3, 0, 4,
                                    2, 0, 5, 1, 2, 5, 3, 1, 5, 0, 3, 5};

    void subdivide() {
        std::map<std::pair<uint32_t, uint32_t>, uint32_t> middles;
        const auto middle = [&](uint32_t a, uint32_t b) {
            const auto [at, added] = middles.emplace(std::minmax(a, b), corners.size());
            if (added) corners.push_back(normalize(corners[a] + corners[b]));
            return at->second;
        };
        std::vector<uint32_t> finer;
        for (size_t i = 0; i < triangles.size(); i += 3) {
            const uint32_t a = triangles[i], b = triangles[i + 1], c = triangles[i + 2];
            const uint32_t ab = middle(a, b), bc = middle(b, c), ca = middle(c, a);
            finer.insert(finer.end(), {a, ab, ca, b, bc, ab, c, ca, bc, ab, bc, ca});
        }
        triangles = finer;
    }
};

const Ball& ball() {
    static const Ball made = [] {
        Ball b;
        b.subdivide();
        b.subdivide();
        return b;
    }();
    return made;
}

// A ball with slices taken off, as stone breaks.
Rock make_rock(Random& random, Vec3 position, Vec3 size) {
    Rock rock{position, ball().corners};
    for (int cut = 0; cut < 14; ++cut) {
        const Vec3 normal =
            normalize(Vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)});
        const float depth = random.between(0.6F, 0.9F);
        for (Vec3& p : rock.corners) p -= normal * std::max(0.0F, dot(p, normal) - depth);
    }
    const Quat turn = from_axis_angle({0, 1, 0}, random.between(0, 2 * pi));
    for (Vec3& p : rock.corners) p = rotate(turn, multiply(p, size));
    return rock;
}

}  // namespace

const std::vector<uint32_t>& rock_triangles() { return ball().triangles; }

Land::Land(uint64_t seed) {
    for (size_t i = 0; i < bends.size() * points_per_bend; ++i) track.push_back(track_point(i));
    measure_track();
    for (Vec3& p : track) p.y = height(p.x, p.z);
    for (size_t i = 4; i <= track.size(); i += 4) {
        const Vec3 p = track[i % track.size()];
        const bool rocky = i > rocks_from && i <= rocks_to + 4;
        waypoints.push_back({to_c(p), 3.5F,
                             rocky                          ? 4.0F
                             : river_distance(p.x, p.z) < 9 ? 7.0F
                                                            : 0});
    }
    build_ground();
    scatter(seed);
}

void Land::measure_track() {
    for (int i = 0; i < grid_side * grid_side; ++i) {
        const std::div_t cell = std::div(i, grid_side);
        const Vec3 p{static_cast<float>(cell.rem) - detailed_reach, 0,
                     static_cast<float>(cell.quot) - detailed_reach};
        float least = 1e9F;
        float side = 0;
        Vec3 from = track.back();
        for (const Vec3 to : track) {
            const Vec3 leg = to - from;
            const Vec3 away = p - from - leg * saturate(dot(p - from, leg) / dot(leg, leg));
            if (dot(away, away) < least) {
                least = dot(away, away);
                side = cross(leg, away).y;
            }
            from = to;
        }
        to_track_.push_back({std::sqrt(least), std::copysign(std::sqrt(least), side)});
    }
}

Place Land::place(float x, float z) const {
    const float u = std::clamp(x + detailed_reach, 0.0F, grid_side - 1.001F);
    const float v = std::clamp(z + detailed_reach, 0.0F, grid_side - 1.001F);
    const Vec2* cell = &to_track_[static_cast<size_t>(v) * grid_side + static_cast<size_t>(u)];
    const auto blend = [&](float Vec2::* field) {
        const float t = u - std::floor(u);
        return mix(mix(cell[0].*field, cell[1].*field, t),
                   mix(cell[grid_side].*field, cell[grid_side + 1].*field, t), v - std::floor(v));
    };
    const float to_track = blend(&Vec2::x);
    const float from_bog = distance({x, 0, z}, bog) + 1.5F * to_track;
    const float mud =
        from_bog > 2 * bog_radius_m
            ? 0
            : smoothstep(bog_radius_m + 3, bog_radius_m - 3, from_bog + 8 * noise(x / 3, z / 3, 0));
    return {to_track, blend(&Vec2::y), mud};
}

float Land::height(float x, float z) const {
    const Place here = place(x, z);
    const float wild = smoothstep(track_half_width, 12, here.to_track);
    const float outside = smoothstep(70, 230, length(Vec3{x, 0, z}));
    float h = 4 + 7.5F * noise(x / 47, z / 47, 1) + (0.9F + 2 * wild) * noise(x / 15, z / 15, 2);
    h += (0.2F + 0.35F * wild) * noise(x / 3.7F, z / 3.7F, 3);
    h += outside * (26 + 44 * noise(x / 120, z / 120, 4) + 12 * noise(x / 41, z / 41, 5));
    h = std::max(h, 0.6F) + 0.25F * smoothstep(track_half_width - 0.5F, 4.5F, here.to_track);
    h = mix(h, 2, smoothstep(34, 10, distance({x, 0, z}, bog)) * 0.85F) - 0.2F * here.mud;
    const float to_river = river_distance(x, z) + 2.5F * noise(x / 7, z / 7, 6);
    h = mix(h, 0.45F + 0.1F * h, smoothstep(30 + 60 * outside, 7, to_river));
    return mix(h, mix(-0.3F, -0.7F, wild), smoothstep(11, 3, to_river));
}

uint32_t Land::surface(Vec3 point) const {
    if (point.y < water_level) return WRECK_SURFACE_WATER;
    return place(point.x, point.z).mud > 0.5F ? WRECK_SURFACE_MUD : WRECK_SURFACE_DIRT;
}

// Cells of 80 cm over the course, which widen towards the horizon.
void Land::build_ground() {
    std::vector<float> lines{0};
    for (float cell = 0.8F; lines.back() < 330; cell *= lines.back() > 72 ? 1.12F : 1) {
        lines.push_back(lines.back() + cell);
        lines.insert(lines.begin(), -lines.back());
    }
    const auto side = static_cast<uint32_t>(lines.size());
    for (const float z : lines) {
        for (const float x : lines) {
            const auto i = static_cast<uint32_t>(points.size());
            points.push_back({x, height(x, z), z});
            if (x == lines.back() || z == lines.back()) continue;
            triangles.insert(triangles.end(), {i, i + side, i + 1, i + 1, i + side, i + side + 1});
        }
    }
}

void Land::scatter(uint64_t seed) {
    Random random{scramble(seed)};
    const auto on_ground = [&](float x, float z) { return Vec3{x, height(x, z), z}; };
    for (int i = 0; i < 150; ++i) {
        const Vec3 p = track[rocks_from + random.below(rocks_to - rocks_from)];
        const Vec3 size{random.between(0.2F, 0.55F), random.between(0.08F, 0.24F),
                        random.between(0.2F, 0.4F)};
        const float x = p.x + random.between(-3.5F, 3.5F);
        rocks.push_back(make_rock(random, on_ground(x, p.z + random.between(-3.5F, 3.5F)), size));
    }
    for (int i = 0; i < 6000; ++i) {
        const float reach = i % 3 == 0 ? detailed_reach : 210;
        const float x = random.between(-reach, reach);
        const Vec3 p = on_ground(x, random.between(-reach, reach));
        const float to_track = place(p.x, p.z).to_track;
        const bool stony = river_distance(p.x, p.z) < 11 || noise(p.x / 14, p.z / 14, 7) > 0.1F;
        if (stony && to_track > 5 && to_track < 22) {
            const float size = 0.35F + 1.3F * square(random.unit());
            rocks.push_back(
                make_rock(random, p, Vec3{1.25F, random.between(0.6F, 0.95F), 1} * size));
        } else if (p.y > 1 && to_track > 6.5F && noise(p.x / 33, p.z / 33, 8) > 0.06F) {
            trees.push_back({p, random.between(6, 13)});
        }
    }
}

}  // namespace offroad
