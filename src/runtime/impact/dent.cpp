#include "runtime/impact/dent.hpp"

namespace wreck {
namespace {

// Where a crash shape moves less than this, as in the cabin, a dent moves it less too.
constexpr float stiff_offset_m = 0.3F;

// A blow that is this nearly square on leaves the other shapes alone, and saves their cost.
constexpr float least_component = 0.12F;

Vec3 without_slant(Vec3 direction) {
    const auto keep = [](float x) { return std::abs(x) < least_component ? 0 : x; };
    return {keep(direction.x), keep(direction.y), keep(direction.z)};
}

// The Huber function, raised by s / 2: |x| from s outwards, and s / 2 + x^2 / (2 s) within. It is
// the crush that a whole weight stands for. A kink in it would fold the mesh through itself.
float blunt(float offset, float stiff) {
    return offset + square(std::max(0.0F, stiff - offset)) / (2 * stiff);
}

// The inverse of the dent kernel, for generated shapes. Shape k crushes axis k by o_k, and a crush
// c along d gives it the weight w_k = c |d_k| / blunt(|o_k|). The metal then moves along d by
// sum(w_k o_k d_k), which is linear in c, so over the shapes that go with the blow
//     c = sum(w_k o_k d_k) / sum(|d_k| o_k d_k / blunt(|o_k|)).
float crush_by_axis(Vec3 offsets, Vec3 weights, Vec3 direction, float stiff) {
    float moved = 0;
    float rate = 0;
    for (size_t k = 0; k < 3; ++k) {
        const float along = offsets[k] * direction[k];
        if (along <= 0) continue;
        moved += weights[k] * along;
        rate += std::abs(direction[k]) / blunt(std::abs(offsets[k]), stiff) * along;
    }
    return moved / std::max(rate, 1e-8F);
}

// An artist's mesh may move any way. It follows any blow that it does not oppose, so that enough
// hits reach all of it. With a = o.d, a crush c gives w = c g / blunt(max(a, |o| / 2)), where the
// gate g = saturate(1 + 2 a / s) shuts as the offset turns against the blow. This solves that for
// c.
float crush_as_one(Vec3 offset, float weight, Vec3 direction, float stiff) {
    const float along = dot(offset, direction);
    const float gate = saturate(1 + 2 * along / stiff);
    if (gate < 1e-3F) return 0;
    return weight * blunt(std::max(along, length(offset) / 2), stiff) / gate;
}

}  // namespace

float crush_along(const Asset& asset, const Field& field, const Layer& layer, Vec3 rest,
                  Vec3 direction) {
    const Vec3 weights = weights_at(field, layer, rest);
    if (weights == Vec3{}) return 0;
    const Vec3 offsets = main_offsets_at(asset, rest);
    const float stiff = stiff_offset_m * asset.car.scale;
    return asset.car.shape_count == 1
               ? crush_as_one(offsets, weights.x, without_slant(direction), stiff)
               : crush_by_axis(offsets, weights, without_slant(direction), stiff);
}

float travel_for(const Asset& asset, Vec3 rest, Vec3 direction, float crush) {
    const Vec3 offsets = main_offsets_at(asset, rest);
    const float stiff = stiff_offset_m * asset.car.scale;
    const Vec3 square_on = without_slant(direction);
    if (asset.car.shape_count == 1) {
        const float whole = crush_as_one(offsets, 1, square_on, stiff);
        return whole > 0 ? saturate(crush / whole) * dot(offsets, direction) : 0;
    }
    float moved = 0;
    for (size_t k = 0; k < 3; ++k) {
        const float weight = crush * std::abs(square_on[k]) / blunt(std::abs(offsets[k]), stiff);
        moved += saturate(weight) * std::max(0.0F, offsets[k] * direction[k]);
    }
    return moved;
}

NodeBox apply_dent(const Asset& asset, const Kernels& kernels, Field& field, size_t layer_index,
                   const Dent& dent) {
    const auto& [footprint, depth, scuff] = dent;
    const Layer& layer = field.layers[layer_index];
    assert(depth > 0 && std::isfinite(depth));
    const DentProfile profile(footprint, depth, asset.car, asset.steel);
    const NodeBox box =
        intersect(layer.box, field.grid.cover(footprint.extent(
                                 profile.reach(), profile.lead + profile.reach(), profile.spread)));
    if (box.empty() || layer.crush.empty()) return {};
    const NodeBox all = field.grid.box();
    const size_t first = layer.box.index(box.low[0], box.low[1], box.low[2]);
    DentJob job{.nodes = node_range(field, layer, box, footprint),
                .offset_row = all.extent(0),
                .offset_slab = all.extent(0) * all.extent(1),
                .offset_unit = asset.car.offset_unit,
                .one_shape = field.shape_count == 1,
                .depth = depth,
                .spread = profile.spread,
                .shoulder = profile.shoulder,
                .rounding = profile.rounding,
                .lead = profile.lead,
                .stiff = stiff_offset_m * asset.car.scale,
                .scale = asset.car.scale,
                .scuff = std::max(scuff, 0.0F),
                .marks = scuff >= 0 && !layer.paint.empty()};
    for (size_t i = 0; i < 3; ++i) {
        job.direction[i] = without_slant(footprint.direction)[i];
        job.offsets[i] = main_offsets(asset, i) + all.index(box.low[0], box.low[1], box.low[2]);
        if (i < field.shape_count) job.weights[i] = layer.weights(i) + first;
    }
    field.recent.open(field.revision);
    const Changed dented = kernels.dent(job);
    if (dented.shapes == 0) return {};
    const NodeBox changed{std::to_array(dented.low), std::to_array(dented.high)};
    touch_crush(field, layer_index, changed, dented.shapes);
    if (job.marks) touch_paint(field, layer_index, changed);
    field.recent.close(field.revision);
    return changed;
}

}  // namespace wreck
