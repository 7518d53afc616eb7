#include "cook/guess/silhouette.hpp"

namespace wreck::cook {
namespace {

constexpr float mirror_height = 0.6F;  // of the whole height: mirrors are above it
constexpr float flank_depth = 0.11F;   // of the width: more than a sill's tuck, less than a well

size_t index_at(float place) {
    return std::min(Silhouette::count - 1,
                    static_cast<size_t>(saturate(place) * Silhouette::count));
}

std::vector<Vec3> spread(const Scene& scene, std::span<const Piece> pieces, size_t cells,
                         bool with_wires) {
    const Bounds bounds = bounds_of(pieces);
    const float cell = largest(bounds.size()) / static_cast<float>(cells - 1);
    std::vector<bool> seen(cells * cells * cells);
    std::vector<Vec3> cloud;
    for (const Piece& piece : pieces) {
        if (!with_wires && is_wire(piece)) continue;
        sample(scene, piece, cell, [&](Vec3 p) {
            size_t index = 0;
            for (size_t axis = 0; axis < 3; ++axis) {
                index = index * cells +
                        static_cast<size_t>((p[axis] - bounds.low[axis]) / cell + 0.25F);
            }
            if (!seen[index]) cloud.push_back(p);
            seen[index] = true;
        });
    }
    return cloud;
}

}  // namespace

std::vector<Vec3> cloud_of(const Scene& scene, std::span<const Piece> pieces, size_t cells) {
    return spread(scene, pieces, cells, true);
}

std::vector<Vec3> fine_cloud_of(const Scene& scene, std::span<const Piece> pieces) {
    return spread(scene, pieces, 2 * Silhouette::count, std::ranges::all_of(pieces, is_wire));
}

const Slice& Silhouette::at(float place) const { return slices[index_at(place)]; }

float Silhouette::quantile(Measure measure, float share, float from, float to) const {
    std::vector<float> values;
    for (size_t i = std::min(index_at(from), index_at(to)); i <= index_at(to); ++i)
        values.push_back(slices[i].*measure);
    std::ranges::sort(values);
    return values[static_cast<size_t>(share * static_cast<float>(values.size() - 1))];
}

float Silhouette::share_above(Measure measure, float level) const {
    const auto is_above = [=](const Slice& slice) { return slice.*measure > level; };
    return static_cast<float>(std::ranges::count_if(slices, is_above)) / count;
}

Silhouette silhouette_of(std::span<const Vec3> cloud, const Basis& basis) {
    Silhouette shape;
    for (const Vec3 point : cloud) shape.bounds.add(basis(point));
    if (!(shape.length() > 0)) return shape;
    const auto for_each_point = [&](auto visit) {
        for (const Vec3 point : cloud) {
            const Vec3 p = basis(point);
            visit(shape.slices[index_at(shape.place_of(p.z))],
                  std::abs(p.x - shape.bounds.center().x), p.y - shape.bounds.low.y);
        }
    };
    const float whole_height = shape.bounds.size().y;
    for_each_point([&](Slice& slice, float out, float up) {
        slice.top = std::max(slice.top, up);
        slice.half_width = std::max(slice.half_width, out);
        if (up < mirror_height * whole_height)
            slice.low_half_width = std::max(slice.low_half_width, out);
    });
    shape.width = 2 * shape.quantile(&Slice::half_width, 0.85F);
    shape.height = shape.quantile(&Slice::top, 0.9F);
    for (Slice& slice : shape.slices) slice.hem = slice.skirt = slice.bottom = whole_height;
    const float depth = flank_depth * shape.width;
    for_each_point([&](Slice& slice, float out, float up) {
        slice.bottom = std::min(slice.bottom, up);
        if (out > slice.low_half_width - depth) slice.hem = std::min(slice.hem, up);
        if (out > shape.width / 2 - depth) slice.skirt = std::min(slice.skirt, up);
    });
    return shape;
}

}  // namespace wreck::cook
