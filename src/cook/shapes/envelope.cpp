#include "cook/shapes/envelope.hpp"

#include "cook/geometry/blend.hpp"

namespace wreck::cook {
namespace {

constexpr int texels_per_cell = 4;
constexpr float nothing = 1e5F;                     // the depth of an empty texel
constexpr float skin_m = 0.01F, hidden_m = 0.045F;  // depths

// The lowest or highest of each texel and its eight neighbours.
template <typename Pick>
std::vector<float> spread(const std::vector<float>& depths, int width, int height, Pick pick) {
    std::vector<float> result = depths;
    const auto row = static_cast<size_t>(width);
    for (size_t v = 1; v + 1 < static_cast<size_t>(height); ++v) {
        for (size_t i = v * row + 1; i + 1 < (v + 1) * row; ++i) {
            for (const size_t middle : {i - row, i, i + row}) {
                for (const size_t j : {middle - 1, middle, middle + 1}) {
                    result[i] = pick(result[i], depths[j]);
                }
            }
        }
    }
    return result;
}

}  // namespace

size_t Envelope::View::index(int u, int v) const {
    return static_cast<size_t>(std::clamp(v, 0, height - 1)) * static_cast<size_t>(width) +
           static_cast<size_t>(std::clamp(u, 0, width - 1));
}

Envelope::Envelope(const Model& model, const Dimensions& dimensions)
    : grid_(dimensions.grid), texel_(grid_.cell / texels_per_cell), scale_(dimensions.scale) {
    for (size_t i = 0; i < views_.size(); ++i) {
        View& view = views_[i];
        view.axis = i / 2;
        view.sign = i % 2 == 0 ? 1 : -1;
        view.width = grid_.nodes[(view.axis + 1) % 3] * texels_per_cell;
        view.height = grid_.nodes[(view.axis + 2) % 3] * texels_per_cell;
        view.depths.assign(view.index(view.width, view.height) + 1, nothing);
        view.normals.resize(view.depths.size());
        for (const Mesh& mesh : model.meshes) {
            if (mesh.lod != 0 || !is_structure(model, mesh.part)) continue;
            for (size_t t = 0; t < mesh.indices.size(); t += 3) {
                draw(view, {mesh.positions[mesh.indices[t]], mesh.positions[mesh.indices[t + 1]],
                            mesh.positions[mesh.indices[t + 2]]});
            }
        }
        gather_samples(view);
        // Close panel gaps and the slots of a grille, or what shows through them would count as
        // skin.
        const auto nearer = [](float a, float b) { return std::min(a, b); };
        const auto further = [](float a, float b) { return std::max(a, b); };
        view.depths = spread(spread(view.depths, view.width, view.height, nearer), view.width,
                             view.height, further);
    }
    smooth_normals();
}

// Texels across and up, and the depth in metres.
Vec3 Envelope::project(const View& view, Vec3 point) const {
    const Vec3 local = point - grid_.origin;
    return {local[(view.axis + 1) % 3] / texel_, local[(view.axis + 2) % 3] / texel_,
            -view.sign * point[view.axis]};
}

void Envelope::draw(View& view, const std::array<Vec3, 3>& triangle) const {
    const Vec3 a = project(view, triangle[0]);
    const Vec3 b = project(view, triangle[1]);
    const Vec3 c = project(view, triangle[2]);
    const float area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    if (std::abs(area) < 1e-9F) return;
    const Vec3 low = min(a, min(b, c));
    const Vec3 high = max(a, max(b, c));
    for (auto v = static_cast<int>(std::ceil(low.y)); static_cast<float>(v) <= high.y; ++v) {
        for (auto u = static_cast<int>(std::ceil(low.x)); static_cast<float>(u) <= high.x; ++u) {
            const Vec3 p = Vec3{static_cast<float>(u), static_cast<float>(v), 0} - a;
            const float towards_b = (p.x * (c.y - a.y) - p.y * (c.x - a.x)) / area;
            const float towards_c = (p.y * (b.x - a.x) - p.x * (b.y - a.y)) / area;
            if (std::min({towards_b, towards_c, 1 - towards_b - towards_c}) < -1e-4F) continue;
            const float depth = a.z + (b.z - a.z) * towards_b + (c.z - a.z) * towards_c;
            const size_t index = view.index(u, v);
            if (depth >= view.depths[index]) continue;
            const Vec3 normal = normalize(area_vector(triangle[0], triangle[1], triangle[2]));
            view.depths[index] = depth;
            view.normals[index] = normal[view.axis] * view.sign < 0 ? -normal : normal;
        }
    }
}

// The leading texel of each cell, so that a thin bumper is not missed.
void Envelope::gather_samples(const View& view) {
    // Something that stands clear of everything around it, like an aerial, would just snap off.
    const auto stands_alone = [&](int u, int v) {
        constexpr int around = 5 * texels_per_cell / 2;
        const float limit = view.depths[view.index(u, v)] + grid_.cell;
        return std::min({view.depths[view.index(u - around, v)],
                         view.depths[view.index(u + around, v)],
                         view.depths[view.index(u, v - around)],
                         view.depths[view.index(u, v + around)]}) > limit;
    };
    for (int top = 0; top < view.height; top += texels_per_cell) {
        for (int left = 0; left < view.width; left += texels_per_cell) {
            std::optional<SurfaceSample> best;
            float best_depth = nothing;
            for (int i = 0; i < texels_per_cell * texels_per_cell; ++i) {
                const int u = left + i % texels_per_cell;
                const int v = top + i / texels_per_cell;
                const size_t index = view.index(u, v);
                const float depth = view.depths[index];
                if (depth >= best_depth || std::abs(view.normals[index][view.axis]) < 0.55F ||
                    stands_alone(u, v)) {
                    continue;
                }
                best_depth = depth;
                best = {grid_.origin, view.normals[index]};
                best->position[view.axis] = -view.sign * depth;
                best->position[(view.axis + 1) % 3] += static_cast<float>(u) * texel_;
                best->position[(view.axis + 2) % 3] += static_cast<float>(v) * texel_;
            }
            if (best) samples_.push_back(*best);
        }
    }
}

void Envelope::smooth_normals() {
    const NodeBox box = grid_.box();
    outward_.resize(box.count());
    const Vec3 half{grid_.cell / 2, grid_.cell / 2, grid_.cell / 2};
    for (const SurfaceSample& sample : samples_) {
        const Index3 node = grid_.locate(sample.position + half, box).node;
        outward_[box.index(node[0], node[1], node[2])] += sample.normal;
    }
    for (int pass = 0; pass < 4; ++pass) blur(outward_, box);
    // On a flat sheet those passes leave a length of 0.27.
    for (Vec3& normal : outward_) normal = normal / std::max(length(normal), 0.12F);
}

float Envelope::depth(Vec3 point) const {
    float least = nothing;
    for (const View& view : views_) {
        if (view.axis == 1 && view.sign < 0) continue;
        const Vec3 p = project(view, point);
        const Vec3 corner{std::floor(std::clamp(p.x, -1.0F, 1e6F)),
                          std::floor(std::clamp(p.y, -1.0F, 1e6F))};
        const auto row = [&](int v) {
            const auto u = static_cast<int>(corner.x);
            return mix(view.depths[view.index(u, v)], view.depths[view.index(u + 1, v)],
                       saturate(p.x - corner.x));
        };
        const auto v = static_cast<int>(corner.y);
        least = std::min(least, p.z - mix(row(v), row(v + 1), saturate(p.y - corner.y)));
    }
    return std::max(least, 0.0F);
}

float Envelope::exposure(Vec3 point) const {
    return 1 - smoothstep(skin_m * scale_, hidden_m * scale_, depth(point));
}

Vec3 Envelope::outward(Vec3 point) const {
    const NodeBox box = grid_.box();
    return interpolate(box, grid_.locate(point, box), [this](size_t i) { return outward_[i]; });
}

}  // namespace wreck::cook
