#include "cook/panels/lines.hpp"

namespace wreck::cook {
namespace {

constexpr float texel_m = 0.008F;       // on a typical car; about the width of a shut line
constexpr float most_texels = 1200;     // along the vehicle
constexpr float soft_crease = 0.2F;     // change of normal between texels that begins to count
constexpr float sharp_crease = 0.7F;    // and that counts fully: 41 degrees
constexpr float dark_stroke = 0.25F;    // share of the brightness around it that a line lacks
constexpr float uv_border = 0.7F;       // strength; artists also part UVs where no panel ends
constexpr float convincing = 0.42F;     // mean strength along a seam
constexpr float straying_cost = 0.18F;  // of strength, for moving as far as is allowed
constexpr float slanting_cost = 1.1F;   // of strength, for each unit of slope added
constexpr float beside_a_line = 0.8F;   // the strength that a line's neighbours get

struct Sample {
    bool seen = false;
    Vec3 position, normal, face_normal;
    uint32_t material = 0, part = 0;
    Vec3 uv;
    float uv_step = 0;  // about how far UVs move from one texel to the next
    float brightness = 1;
};

Sample sample_at(const Model& model, Shell::Origin origin, Vec3 position, float texel,
                 const ColorAt& color_at) {
    const Mesh& mesh = model.meshes[origin.mesh];
    const Triple corners = triangle_of(mesh, origin.triangle);
    const Spot spot = nearest_spot(mesh.positions, corners, position);
    Sample sample{true,
                  position,
                  normalize(blend(mesh.normals, spot)),
                  normalize(area_vector(mesh.positions, corners)),
                  mesh.material,
                  mesh.part};
    sample.brightness = dot(color_at(mesh, spot), Vec3{1, 1, 1} / 3);
    if (mesh.uv0.empty()) return sample;
    const auto lifted = [](Vec2 uv) { return Vec3{uv.x, uv.y, 0}; };
    sample.uv = lifted(blend(mesh.uv0, spot));
    for (size_t i = 0; i < 3; ++i) {
        const auto [a, b] = std::pair(corners[i], corners[(i + 1) % 3]);
        const float span = std::max(distance(mesh.positions[a], mesh.positions[b]), texel);
        sample.uv_step = std::max(
            sample.uv_step, distance(lifted(mesh.uv0[a]), lifted(mesh.uv0[b])) * texel / span);
    }
    return sample;
}

float strength_between(const Sample& a, const Sample& b, float texel) {
    if (!a.seen || !b.seen) return 0;
    const Vec3 step = b.position - a.position;
    const float rise =
        std::min(std::abs(dot(step, a.face_normal)), std::abs(dot(step, b.face_normal)));
    if (a.material != b.material || a.part != b.part || rise > 0.6F * texel) return 1;
    const float turn = std::min(distance(a.normal, b.normal), distance(a.normal, -b.normal));
    const float expected_uv = std::max(a.uv_step, b.uv_step) * length(step) / texel;
    return std::max(smoothstep(soft_crease, sharp_crease, turn),
                    distance(a.uv, b.uv) > 4 * expected_uv + 0.01F ? uv_border : 0);
}

// How much darker a texel is than both of those a little way either side of it.
float darkness(const Sample& before, const Sample& at, const Sample& after) {
    if (!before.seen || !at.seen || !after.seen) return 0;
    const float around = std::min(before.brightness, after.brightness);
    return smoothstep(0.3F * dark_stroke, dark_stroke, (around - at.brightness) / (around + 0.05F));
}

}  // namespace

Lines::Lines(const Model& model, const Shell& shell, Vec3 toward, float unit,
             const ColorAt& color_at)
    : view_(draw_depths(shell.positions, shell.triangles, shell.bounds(), toward,
                        std::max(texel_m * unit, length(shell.bounds().size()) / most_texels))),
      strengths_(view_.heights.size()) {
    std::vector<Sample> samples(strengths_.size());
    for (int v = 0; v < view_.height; ++v) {
        for (int u = 0; u < view_.width; ++u) {
            const uint32_t triangle = view_.triangles[view_.index(u, v)];
            if (triangle == WRECK_NONE) continue;
            samples[view_.index(u, v)] = sample_at(model, shell.origins[triangle],
                                                   view_.point_at(u, v), view_.texel, color_at);
        }
    }
    const auto raise = [this](int u, int v, float strength) {
        float& value = strengths_[view_.index(u, v)];
        value = std::max(value, strength);
    };
    for (int v = 0; v < view_.height; ++v) {
        for (int u = 0; u < view_.width; ++u) {
            for (const int du : {1, 0}) {
                const int dv = 1 - du;
                const auto at = [&](int steps) -> const Sample& {
                    return samples[view_.index(u + steps * du, v + steps * dv)];
                };
                const float border = strength_between(at(0), at(1), view_.texel);
                const float stroke = darkness(at(-3), at(0), at(3));
                raise(u, v, std::max(border, stroke));
                raise(u + du, v + dv, std::max(border, beside_a_line * stroke));
                raise(u - du, v - dv, beside_a_line * std::max(border, stroke));
                raise(u + 2 * du, v + 2 * dv, beside_a_line * border);
            }
        }
    }
}

// The mean on the left half of the car, which stands for both.
float Lines::strength_along(const Seam& seam, Vec2 from, Vec2 to) const {
    const int steps = std::clamp(static_cast<int>((to.x - from.x) / view_.texel / 2), 2, 24);
    float sum = 0;
    for (int i = 0; i < steps; ++i) {
        const float t = (static_cast<float>(i) + 0.5F) / static_cast<float>(steps);
        Vec3 p;
        p[seam.along] = mix(from.x, to.x, t);
        p[seam.axis] = mix(from.y, to.y, t);
        sum += strengths_[view_.index(p)];
    }
    return sum / static_cast<float>(steps);
}

// An active contour, solved by dynamic programming (Viterbi): each knot picks one of some offsets,
// so as to gather the most strength along the seam, less a price for straying and for slanting.
Seam Lines::follow(Seam seam, float least, float most) const {
    std::vector<Vec2>& knots = seam.knots;
    const float whole = knots.back().x - knots.front().x;
    if (!(whole > view_.texel && most > least)) return seam;
    const auto count = static_cast<size_t>(std::min((most - least) / view_.texel, 80.0F)) + 2;
    const auto offset = [&](size_t i) {
        return mix(least, most, static_cast<float>(i) / static_cast<float>(count - 1));
    };
    struct Path {
        float score = 0, strength = 0;
        std::vector<float> offsets;
    };
    std::vector<Path> paths(count);
    for (size_t i = 0; i < count; ++i) paths[i].offsets = {offset(i)};
    for (size_t k = 1; k < knots.size(); ++k) {
        const float run = knots[k].x - knots[k - 1].x;
        std::vector<Path> longer(count, {-Bounds::huge});
        for (size_t to = 0; to < count; ++to) {
            for (size_t from = 0; from < count; ++from) {
                const float rise = std::abs(offset(to) - offset(from));
                if (rise > run) continue;
                const float strength =
                    strength_along(seam, {knots[k - 1].x, knots[k - 1].y + offset(from)},
                                   {knots[k].x, knots[k].y + offset(to)});
                const float strayed = std::abs(offset(to)) / std::max(most, -least);
                const float score = paths[from].score - slanting_cost * rise / whole +
                                    (strength - straying_cost * strayed) * run / whole;
                if (score <= longer[to].score) continue;
                longer[to] = {score, paths[from].strength + strength * run / whole,
                              paths[from].offsets};
            }
            longer[to].offsets.push_back(offset(to));
        }
        paths = std::move(longer);
    }
    const Path& best = *std::ranges::max_element(paths, {}, &Path::score);
    if (best.strength < convincing) return seam;
    for (size_t k = 0; k < knots.size(); ++k) knots[k].y += best.offsets[k];
    return seam;
}

}  // namespace wreck::cook
