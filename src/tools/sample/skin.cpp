#include "tools/sample/skin.hpp"

#include "cook/modelling/solids.hpp"

namespace wreck::sample {
namespace {

constexpr float skin_step_m = 0.064F;

// A natural cubic spline of {z, value}. Its curvature has no jumps, so reflections have no kinks.
template <size_t N>
class Curve {
public:
    constexpr Curve(const Vec2 (&keys)[N]) {
        std::copy(keys, keys + N, keys_.begin());
        std::array<float, N> upper{};
        for (size_t i = 1; i + 1 < N; ++i) {
            const float before = keys[i].x - keys[i - 1].x;
            const float after = keys[i + 1].x - keys[i].x;
            const float turn =
                (keys[i + 1].y - keys[i].y) / after - (keys[i].y - keys[i - 1].y) / before;
            const float pivot = 2 * (before + after) - before * upper[i - 1];
            upper[i] = after / pivot;
            bends_[i] = (6 * turn - before * bends_[i - 1]) / pivot;
        }
        for (size_t i = N - 2; i > 0; --i) bends_[i] -= upper[i] * bends_[i + 1];
    }

    float operator()(float z) const {
        size_t i = 0;
        while (i + 2 < N && z > keys_[i + 1].x) ++i;
        const float span = keys_[i + 1].x - keys_[i].x;
        const float t = (z - keys_[i].x) / span;
        const float sag = (2 - t) * bends_[i] + (1 + t) * bends_[i + 1];
        return mix(keys_[i].y, keys_[i + 1].y, t) - t * (1 - t) * sag * span * span / 6;
    }

private:
    std::array<Vec2, N> keys_{};
    std::array<float, N> bends_{};  // second derivatives
};

// clang-format off
// From the side. The belt kicks up over the rear wheels, and the roof runs out in a ducktail.
constexpr Curve bottom_y({{-2.19F, 0.35F}, {-1.7F, 0.275F}, {-0.8F, 0.205F}, {0.9F, 0.185F},
                          {1.8F, 0.215F}, {2.2F, 0.26F}});
constexpr Curve belt_y({{-2.19F, 0.912F}, {-1.8F, 0.928F}, {-1.3F, 0.947F}, {-0.95F, 0.935F},
                        {-0.55F, 0.89F}, {-0.1F, 0.876F}, {0.5F, 0.878F}, {1.38F, 0.862F},
                        {1.9F, 0.825F}, {2.2F, 0.79F}});
constexpr Curve roof_y({{-2.19F, 0.962F}, {-2.0F, 0.968F}, {-1.7F, 1.018F}, {-1.3F, 1.118F},
                        {-0.85F, 1.215F}, {-0.4F, 1.255F}, {0.0F, 1.247F}, {0.5F, 1.19F}});
// From above: a waist at the doors, between the front wings and the wider hips.
constexpr Curve shoulder_x({{-2.19F, 0.84F}, {-1.8F, 0.886F}, {-1.3F, 0.912F}, {-0.95F, 0.902F},
                            {-0.45F, 0.876F}, {0.1F, 0.872F}, {0.8F, 0.885F}, {1.38F, 0.895F},
                            {1.9F, 0.88F}, {2.2F, 0.855F}});
constexpr Curve window_base_x({{-2.19F, 0.69F}, {-1.6F, 0.73F}, {-1.0F, 0.775F}, {-0.3F, 0.792F},
                               {0.5F, 0.792F}, {1.38F, 0.775F}, {2.2F, 0.735F}});
// How far the centre line is above the roof's edge, and how far ahead of it.
constexpr Curve crown({{-2.19F, 0.022F}, {-1.4F, 0.042F}, {-0.4F, 0.05F}, {0.5F, 0.032F},
                       {1.4F, 0.036F}, {2.2F, 0.024F}});
constexpr Curve bow({{-2.19F, 0}, {-1.56F, -0.06F}, {-0.84F, -0.04F}, {0.09F, 0.085F},
                     {0.55F, 0.15F}, {1.38F, 0.09F}, {2.2F, 0}});
// clang-format on

constexpr float windscreen_slope = 0.8F;
constexpr float tumblehome = 0.48F;  // the side glass leans in by this much of its height

float cube(float x) { return x * x * x; }
float shoulder_y(float z) { return belt_y(z) - 0.08F; }

// The lesser, rounded off where the two are within `blend`.
float smooth_min(float a, float b, float blend) {
    return std::min(a, b) - cube(saturate(1 - std::abs(a - b) / blend)) * blend / 6;
}

// Below the shoulder. The stations lean forward near the sill, which curves the door's rear edge.
Vec3 flank(float at_station, float at_level) {
    const float lean = saturate(1 - std::abs(at_station - station::door_rear) / 0.6F);
    const float z = at_station + 0.15F * lean * cube(saturate(level::shoulder - at_level));
    const float sill_y = bottom_y(z) + 0.07F;
    const float y = at_level < level::sill ? mix(bottom_y(z), sill_y, at_level)
                                           : mix(sill_y, shoulder_y(z), at_level - level::sill);
    return {flank_x(y, z), y, z};
}

Vec3 window_base(float z) { return {window_base_x(z), belt_y(z) + 0.012F, z}; }

// From the crease, rolling over to where the glass starts.
Vec3 shoulder(float z, float at_level) {
    const float x = shoulder_x(z);
    const float y = belt_y(z);
    const Vec3 belt{x - 0.052F, y, z};
    if (at_level < level::belt) {
        return bezier({x, shoulder_y(z), z}, {x - 0.016F, y - 0.02F, z}, belt,
                      at_level - level::shoulder);
    }
    return bezier(belt, belt + Vec3{-0.018F, 0.01F, 0}, window_base(z), at_level - level::belt);
}

// Where the side glass and the roof would meet if the corner were sharp. Ahead of the windscreen it
// sinks to the wing, so that the same levels describe the hood.
Vec3 roof_corner(float z) {
    const Vec3 base = window_base(z);
    const float screen = std::max(0.0F, station::cowl - z) * windscreen_slope;
    const float height = smooth_min(screen, roof_y(std::min(z, station::cowl)) - base.y, 0.13F);
    return base + Vec3{-0.03F - tumblehome * height, height + 0.002F, 0};
}

Vec3 top(Vec3 corner, float x) {
    const float z = corner.z;
    const float arc = 1 - square(x / corner.x);
    const float bulge = 0.024F * smoothstep(0.47F, stripe_outer_x, x) *
                        smoothstep(station::cowl, 0.8F, z) * smoothstep(station::nose, 1.3F, z);
    return {x, corner.y + crown(z) * arc + bulge, z + bow(z) * arc};
}

Vec3 glasshouse(float z, float at_level) {
    const Vec3 base = window_base(z);
    const Vec3 corner = roof_corner(z);
    const float side = distance(base, corner);
    const Vec3 window_top = mix(corner, base, 0.065F / (side + 0.1F));
    const float edge_x = corner.x - 0.055F;
    const float t = at_level - std::floor(at_level);
    if (at_level < level::window_top) {
        const Vec3 swell{0.07F * (corner.y - base.y), 0, 0};
        return bezier(base, mix(base, window_top, 0.5F) + swell, window_top, t);
    }
    if (at_level < level::roof_edge) return bezier(window_top, corner, top(corner, edge_x), t);
    if (at_level < level::stripe_outer) return top(corner, mix(edge_x, stripe_outer_x, t));
    if (at_level < level::stripe_inner) return top(corner, mix(stripe_outer_x, stripe_inner_x, t));
    return top(corner, stripe_inner_x * (level::center - at_level));
}

Steps within(const Steps& all, float from, float to) {
    Steps list;
    for (const float value : all) {
        if (value >= from && value <= to) list.push_back(value);
    }
    return list;
}

}  // namespace

float flank_x(float y, float z) {
    // A barrel, which a hollow sweeps out to the crease.
    const auto barrel = [](float height) { return 0.44F * square(height - 0.59F); };
    const float crease_y = shoulder_y(z);
    const float hollow = mix(0.03F, 0.012F, smoothstep(1.4F, station::nose, z)) *
                         (1 - cube(saturate(1 - (crease_y - y) / 0.14F)));
    return shoulder_x(z) + barrel(crease_y) - barrel(y) - hollow;
}

Vec3 blunt_skin(float at_station, float at_level) {
    Vec3 p = at_level < level::shoulder      ? flank(at_station, at_level)
             : at_level < level::window_base ? shoulder(at_station, at_level)
                                             : glasshouse(at_station, at_level);
    const float from_end = std::min(station::nose - at_station, at_station - station::tail);
    const float roll = cube(saturate(1 - from_end / 0.08F));
    p.x *= 1 - 0.028F * roll;
    p.y -= 0.018F * roll * smoothstep(0.5F, 0.8F, p.y);
    return p;
}

Vec3 shape_ends(Vec3 p) {
    const bool front = p.z > 0;
    const float reach = std::max(0.0F, front ? (p.z - 1.83F) / 0.37F : (-1.77F - p.z) / 0.42F);
    const float weight = (reach < 0.3F ? square(reach) / 0.6F : reach - 0.15F) / 0.85F;
    const float undercut = square(std::max(0.0F, (front ? 0.5F : 0.6F) - p.y));
    const float prow = std::sqrt(square(p.x) + 0.01F) - 0.1F;
    const float setback = front ? 0.085F * prow + 0.16F * (0.61F - p.y) + 1.2F * undercut
                                : 0.06F * square(p.x) + 0.1F * (0.66F - p.y) + 1.6F * undercut;
    p.z -= std::copysign(weight, p.z) * setback;
    return p;
}

Vec3 skin(float at_station, float at_level) { return shape_ends(blunt_skin(at_station, at_level)); }

Vec3 skin_normal(float at_station, float at_level) {
    // Looks only rearwards, since the skin has a crease at the foot of the windscreen.
    const Vec3 round = skin(at_station, at_level + 0.01F) - skin(at_station, at_level - 0.01F);
    return normalize(
        cross(round, skin(at_station, at_level) - skin(at_station - 0.003F, at_level)));
}

float arch_distance(Vec3 p) {
    const Axle& axle = p.z > 0 ? front_axle : rear_axle;
    return length({0, p.y - axle.arch_y, p.z - axle.z}) - axle.arch_radius;
}

Vec3 beneath(Vec3 p, float depth) {
    const Vec3 outward = normalize(Vec3{cube(p.x / 0.85F), cube((p.y - 0.55F) / 0.36F), 0});
    const float endward = std::copysign(smoothstep(1.85F, 2.2F, std::abs(p.z)), p.z);
    return p - (outward + Vec3{0, 0, endward}) * depth;
}

Steps stations(float from, float to) {
    using namespace station;
    constexpr std::array keys{trunk_rear,   trunk_front, rear_window_base, quarter_window_rear,
                              roof_rear,    door_rear,   -0.07F,           roof_front,
                              window_front, cowl,        hood_rear,        hood_front};
    Steps all{tail, tail + 0.03F, trunk_rear};
    for (size_t i = 1; i < keys.size(); ++i) {
        // The roof turns sharply down to the windscreen.
        const float step = keys[i] == roof_front ? 0.042F : skin_step_m;
        const Steps span = spaced(keys[i - 1], keys[i], step);
        all.insert(all.end(), span.begin() + 1, span.end());
    }
    all.insert(all.end(), {nose - 0.03F, nose});
    return within(all, from, to);
}

Steps levels(float from, float to) {
    constexpr std::array rows{1, 8, 3, 2, 5, 3, 6, 3, 1};  // from each level to the next
    Steps all{level::bottom};
    for (const int count : rows) {
        const float start = all.back();
        if (start == level::shoulder && from < start && to > start) all.push_back(start);
        const Steps span = steps(start, start + 1, count);
        all.insert(all.end(), span.begin() + 1, span.end());
    }
    return within(all, from, to);
}

Steps fender_levels(float from) {
    Steps list = levels(from, level::window_base);
    list.insert(list.end(), {mix(level::window_top, level::roof_edge, 0.5F), level::roof_edge});
    return list;
}

Shape skin_patch(const Steps& at_levels, const Steps& at_stations, const Field& keep) {
    return surface([](float s, float z) { return skin(z, s); }, at_levels, at_stations, keep);
}

Shape with_stripes(Shape shape) {
    const auto inside = [](Vec3 p) {
        return p.y > 0.7F && p.x > stripe_inner_x && p.x < stripe_outer_x;
    };
    return refinished(Finish::stripe, inside, std::move(shape));
}

}  // namespace wreck::sample
