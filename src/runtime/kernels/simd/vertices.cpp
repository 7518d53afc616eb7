// With w the trilinear weight of a shape and D the offset to it, a vertex moves by the sum of w D.
// Its tangents move by the derivative of that, w dD + D dw, and their cross product is the normal.
// So the artist's normal is carried along, hard edges and all, and no triangle is read.
// Across a shape's axis, w and dw pass through the curve of field/folds.hpp.
//
// Each step is its own short loop over the batch, because the whole chain from a position to its
// normal is longer than a processor can look ahead.
#include "runtime/kernels/simd/cells.hpp"
#include "runtime/kernels/simd/frame.hpp"

namespace wreck::WRECK_TARGET {
namespace {

// A shape that has weight in a batch. Its weights are in steps.
struct Pull {
    const ShapeBlock* blocks;
    size_t axis;
    Sloped weights[most_vectors];
};

// A dented surface. Its directions are stretched, not unit.
struct Surface {
    F3 position, normal, tangent;
    F weight;  // of all shapes
    F3 bitangent;
};

// Scales all but the component along a shape's axis.
HWY_INLINE F3 across(const F3& v, size_t axis, F scale) {
    return {axis == 0 ? v.x : v.x * scale, axis == 1 ? v.y : v.y * scale,
            axis == 2 ? v.z : v.z * scale};
}

template <size_t Count, bool Folds>
HWY_FLATTEN void lerp(const VertexBatch& batch, const DeformJob& job, const Pull* pulls,
                      Surface* HWY_RESTRICT surfaces) {
    const F offset_scale = splat(job.offset_unit / full_weight);
    const F gradient_scale = offset_scale * splat(batch.cells_per_metre);
    const F slope_scale = splat(job.slope_unit / full_weight);
    const F knee = splat(job.fold_knee * full_weight);
    const F top = splat((1 + job.fold_knee) * full_weight);
    for (size_t i = 0, count = batch.count * vectors_in_block; i < count; ++i) {
        const VertexBlock& vertices = block_of(batch, batch.vertices, i);
        const F3 rest_tangent = load(vertices.tangent, i);
        const F3 rest_bitangent = cross(load(vertices.normal, i), rest_tangent);
        F3 position = load(vertices.position, i);
        F3 tangent = rest_tangent;
        F3 bitangent = rest_bitangent;
        F total = splat(0);
        const auto add = [&](const Pull& pull) {
            const ShapeBlock& shape = block_of(batch, pull.blocks, i);
            const Sloped& weight = pull.weights[i];
            const F along_tangent = dot(weight.gradient, rest_tangent) * gradient_scale;
            const F along_bitangent = dot(weight.gradient, rest_bitangent) * gradient_scale;
            const F slope_weight = weight.value * slope_scale;
            F3 offset = load(shape.offset, i);
            F3 swell = offset;  // what a change of weight moves
            F3 tangent_slope = load(shape.tangent_slope, i);
            F3 bitangent_slope = load(shape.bitangent_slope, i);
            if constexpr (Folds) {
                const F inverse = splat(1) / (weight.value + knee);
                const F gain = top * inverse;                              // f(w) / w
                swell = across(offset, pull.axis, gain * knee * inverse);  // f'(w)
                offset = across(offset, pull.axis, gain);
                tangent_slope = across(tangent_slope, pull.axis, gain);
                bitangent_slope = across(bitangent_slope, pull.axis, gain);
            }
            total = total + weight.value;
            position = position + offset * (weight.value * offset_scale);
            tangent = tangent + (tangent_slope * slope_weight + swell * along_tangent);
            bitangent = bitangent + (bitangent_slope * slope_weight + swell * along_bitangent);
        };
        if constexpr (Count > 0) add(pulls[0]);
        if constexpr (Count > 1) add(pulls[1]);
        if constexpr (Count > 2) add(pulls[2]);
        surfaces[i] = {position, cross(tangent, bitangent), tangent, total, bitangent};
    }
}

// Adding zero turns -0 into 0, as in write_directions.
HWY_NOINLINE HWY_FLATTEN void bend(const VertexBatch& batch, const FrameJob& frame,
                                   Surface* HWY_RESTRICT surfaces) {
    const F3 zero{splat(0), splat(0), splat(0)};
    for (size_t i = 0, count = batch.count * vectors_in_block; i < count; ++i) {
        const VertexBlock& vertices = block_of(batch, batch.vertices, i);
        const F3 rest_tangent = load(vertices.tangent, i);
        const Sheet rest{load(vertices.position, i), rest_tangent,
                         cross(load(vertices.normal, i), rest_tangent)};
        Surface& surface = surfaces[i];
        const Sheet now = bent(frame, rest, {surface.position, surface.tangent, surface.bitangent});
        surface = {now.position + zero, cross(now.tangent, now.bitangent), now.tangent, splat(1),
                   now.bitangent};
    }
}

// An untouched direction keeps the artist's bits, and so does one that is crushed to nothing.
// Adding zero turns -0 into 0, whose sign would otherwise depend on which shapes a batch skipped.
HWY_INLINE void write_directions(const VertexBatch& batch, const DeformJob& job,
                                 const VertexOutput& output, const Surface* surfaces,
                                 F3 Surface::* bent, float (VertexBlock::*rest)[3][block_size]) {
    if (output.data == nullptr) return;
    F scales[most_vectors];
    for (size_t i = 0, count = batch.count * vectors_in_block; i < count; ++i) {
        const F length_squared = dot(surfaces[i].*bent, surfaces[i].*bent);
        scales[i] = hn::IfThenElseZero(
            hn::And(surfaces[i].weight > splat(0), length_squared > splat(1e-12F)),
            splat(1) / hn::Sqrt(hn::Max(length_squared, splat(1e-12F))));
    }
    const F3 sign = splat(job.sign);
    const VertexBlock* const blocks = batch.vertices;
    write(batch, output, job.axis, [&](size_t i) {
        const auto pick = [scale = scales[i]](F now, F then) {
            return hn::IfThenElse(scale > splat(0), now * scale + splat(0), then);
        };
        const F3& now = surfaces[i].*bent;
        const F3 then = load(block_of(batch, blocks, i).*rest, i);
        return F3{pick(now.x, then.x), pick(now.y, then.y), pick(now.z, then.z)} * sign;
    });
}

// Returns how many shapes have weight in the batch.
HWY_NOINLINE HWY_FLATTEN size_t find_pulls(const VertexBatch& batch, const DeformJob& job,
                                           Pull* HWY_RESTRICT pulls) {
    const Cells cells(batch, sizeof(uint16_t));
    Polynomials weights;
    size_t count = 0;
    for (size_t k = 0; k < job.shape_count; ++k) {
        if (!weights.read<16>(cells, job.weights[k])) continue;
        Pull& pull = pulls[count++];
        pull.blocks = job.shapes[k];
        pull.axis = job.shape_axes[k];
        for (size_t i = 0; i < cells.vectors; ++i) pull.weights[i] = weights.at(cells, i);
    }
    return count;
}

}  // namespace

HWY_FLATTEN void deform(const VertexBatch& batch, const DeformJob& job) {
    Pull pulls[max_shapes];
    Surface surfaces[most_vectors];
    constexpr decltype(&lerp<0, false>) lerps[2][max_shapes + 1]{
        {lerp<0, false>, lerp<1, false>, lerp<2, false>, lerp<3, false>},
        {lerp<0, false>, lerp<1, true>, lerp<2, true>, lerp<3, true>}};
    const size_t count = job.shape_count == 0 ? 0 : find_pulls(batch, job, pulls);
    lerps[job.fold_knee > 0 ? 1 : 0][count](batch, job, pulls, surfaces);
    if (job.frame != nullptr) bend(batch, *job.frame, surfaces);
    const F3 scale = splat(job.sign) * splat(job.unit);
    write(batch, job.positions, job.axis, [&](size_t i) { return surfaces[i].position * scale; });
    write_directions(batch, job, job.normals, surfaces, &Surface::normal, &VertexBlock::normal);
    write_directions(batch, job, job.tangents, surfaces, &Surface::tangent, &VertexBlock::tangent);
}

HWY_FLATTEN void paint(const VertexBatch& batch, const uint8_t* nodes, const VertexOutput& output) {
    constexpr size_t channels = 3;
    const Cells cells(batch, channels);
    Polynomials steps;
    F values[channels][most_vectors];
    for (size_t k = 0; k < channels; ++k) {
        const bool any = steps.read<8>(cells, nodes + k);
        for (size_t i = 0; i < cells.vectors; ++i) {
            values[k][i] = any ? saturated(steps.at(cells, i).value * splat(1.0F / 255)) : splat(0);
        }
    }
    write(batch, output, {0, 1, 2},
          [&](size_t i) { return F3{values[0][i], values[1][i], values[2][i]}; });
}

}  // namespace wreck::WRECK_TARGET
