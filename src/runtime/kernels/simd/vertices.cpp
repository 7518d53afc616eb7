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

// The dented surfaces of a batch. Their directions are stretched, not unit.
struct Surfaces {
    F3 positions[most_vectors], tangents[most_vectors], bitangents[most_vectors];
    F weights[most_vectors];  // of all shapes

    HWY_INLINE void set(size_t i, const Sheet& sheet, F weight) {
        assign(positions[i], sheet.position);
        assign(tangents[i], sheet.tangent);
        assign(bitangents[i], sheet.bitangent);
        weights[i] = weight;
    }
};

// Scales all but the component along a shape's axis.
HWY_INLINE F3 across(const F3& v, size_t axis, F scale) {
    return {axis == 0 ? v.x : v.x * scale, axis == 1 ? v.y : v.y * scale,
            axis == 2 ? v.z : v.z * scale};
}

template <size_t Count, bool Folds>
HWY_FLATTEN void lerp(const VertexBatch& batch, const DeformJob& job, const Pull* pulls,
                      Surfaces& HWY_RESTRICT surfaces) {
    const F offset_scale = splat(job.offset_unit / full_weight);
    const F gradient_scale = offset_scale * splat(batch.cells_per_metre);
    const F slope_scale = splat(job.slope_unit / full_weight);
    const F knee = splat(job.fold_knee * full_weight);
    const F top = splat((1 + job.fold_knee) * full_weight);
    for (size_t i = 0, count = vectors_of(batch); i < count; ++i) {
        const Rows vertices(batch, batch.vertices, i);
        const F3 rest_tangent = vertices[&VertexBlock::tangent];
        const F3 rest_bitangent = cross(vertices[&VertexBlock::normal], rest_tangent);
        F3 position = vertices[&VertexBlock::position];
        F3 tangent = rest_tangent;
        F3 bitangent = rest_bitangent;
        F total = splat(0);
        const auto add = [&](const Pull& pull) {
            const Rows shape(batch, pull.blocks, i);
            const Sloped& weight = pull.weights[i];
            const F along_tangent = dot(weight.gradient, rest_tangent) * gradient_scale;
            const F along_bitangent = dot(weight.gradient, rest_bitangent) * gradient_scale;
            const F slope_weight = weight.value * slope_scale;
            F3 offset = shape[&ShapeBlock::offset];
            F3 swell = offset;  // what a change of weight moves
            F3 tangent_slope = shape[&ShapeBlock::tangent_slope];
            F3 bitangent_slope = shape[&ShapeBlock::bitangent_slope];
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
        surfaces.set(i, {position, tangent, bitangent}, total);
    }
}

// Adding zero turns -0 into 0, as in write_directions.
HWY_NOINLINE HWY_FLATTEN void bend(const VertexBatch& batch, const FrameJob& frame,
                                   Surfaces& HWY_RESTRICT surfaces) {
    const F3 zero{splat(0), splat(0), splat(0)};
    for (size_t i = 0, count = vectors_of(batch); i < count; ++i) {
        const Rows vertices(batch, batch.vertices, i);
        const F3 rest_tangent = vertices[&VertexBlock::tangent];
        const Sheet rest{vertices[&VertexBlock::position], rest_tangent,
                         cross(vertices[&VertexBlock::normal], rest_tangent)};
        const Sheet now = bent(
            frame, rest, {surfaces.positions[i], surfaces.tangents[i], surfaces.bitangents[i]});
        surfaces.set(i, {now.position + zero, now.tangent, now.bitangent}, splat(1));
    }
}

// An untouched direction keeps the artist's bits, and so does one that is crushed to nothing.
// Adding zero turns -0 into 0, whose sign would otherwise depend on which shapes a batch skipped.
template <typename Direction>
HWY_INLINE void write_directions(const VertexBatch& batch, const DeformJob& job,
                                 const VertexOutput& output, const F* weights,
                                 Direction direction_of,
                                 float (VertexBlock::*rest)[3][block_size]) {
    if (output.data == nullptr) return;
    F3 directions[most_vectors];
    const F3 sign = splat(job.sign);
    for (size_t i = 0, count = vectors_of(batch); i < count; ++i) {
        const F3 now = direction_of(i);
        const F length_squared = dot(now, now);
        const F scale = splat(1) / hn::Sqrt(hn::Max(length_squared, splat(1e-12F)));
        const auto moved = hn::And(weights[i] > splat(0), length_squared > splat(1e-12F));
        const auto pick = [&](F own, F rested) {
            return hn::IfThenElse(moved, own * scale + splat(0), rested);
        };
        const F3 then = Rows(batch, batch.vertices, i)[rest];
        assign(directions[i],
               F3{pick(now.x, then.x), pick(now.y, then.y), pick(now.z, then.z)} * sign);
    }
    write(batch, output, job.axis, directions);
}

// One load brings a node and the next along x. False if all are 0.
HWY_INLINE bool read_weights(const Cells& cells, const uint16_t* nodes, Polynomials& weights) {
    I any = hn::Zero(ints);
    for (size_t cell = 0, end = cells.count; cell < end; cell += lanes) {
        const I edges[4]{cells.edge(nodes, cell, 0), cells.edge(nodes, cell, 1),
                         cells.edge(nodes, cell, 2), cells.edge(nodes, cell, 3)};
        any = hn::Or(hn::Or(any, hn::Or(edges[0], edges[1])), hn::Or(edges[2], edges[3]));
        weights.fit(cell, [&](size_t i) {
            return i % 2 == 0 ? hn::And(edges[i / 2], hn::Set(ints, 0xFFFF))
                              : hn::ShiftRight<16>(edges[i / 2]);
        });
    }
    return !hn::AllTrue(ints, any == hn::Zero(ints));
}

// Returns how many shapes have weight in the batch.
HWY_NOINLINE HWY_FLATTEN size_t find_pulls(const VertexBatch& batch, const DeformJob& job,
                                           Pull* HWY_RESTRICT pulls) {
    const Cells cells(batch, sizeof(uint16_t));
    Polynomials weights;
    size_t count = 0;
    for (size_t k = 0; k < job.shape_count; ++k) {
        if (!read_weights(cells, job.weights[k], weights)) continue;
        Pull& pull = pulls[count++];
        pull.blocks = job.shapes[k];
        pull.axis = job.shape_axes[k];
        for (size_t i = 0; i < cells.vectors; ++i) {
            const Sloped weight = weights.at(cells, i);
            pull.weights[i].value = weight.value;
            assign(pull.weights[i].gradient, weight.gradient);
        }
    }
    return count;
}

}  // namespace

HWY_FLATTEN void deform(const VertexBatch& batch, const DeformJob& job) {
    Pull pulls[max_shapes];
    Surfaces surfaces;
    constexpr decltype(&lerp<0, false>) lerps[2][max_shapes + 1]{
        {lerp<0, false>, lerp<1, false>, lerp<2, false>, lerp<3, false>},
        {lerp<0, false>, lerp<1, true>, lerp<2, true>, lerp<3, true>}};
    const size_t count = job.shape_count == 0 ? 0 : find_pulls(batch, job, pulls);
    lerps[job.fold_knee > 0 ? 1 : 0][count](batch, job, pulls, surfaces);
    if (job.frame != nullptr) bend(batch, *job.frame, surfaces);
    const F3 scale = splat(job.sign) * splat(job.unit);
    for (size_t i = 0, end = vectors_of(batch); i < end; ++i)
        assign(surfaces.positions[i], surfaces.positions[i] * scale);
    write(batch, job.positions, job.axis, surfaces.positions);
    write_directions(
        batch, job, job.normals, surfaces.weights,
        [&](size_t i) { return cross(surfaces.tangents[i], surfaces.bitangents[i]); },
        &VertexBlock::normal);
    write_directions(
        batch, job, job.tangents, surfaces.weights, [&](size_t i) { return surfaces.tangents[i]; },
        &VertexBlock::tangent);
}

HWY_FLATTEN void paint(const VertexBatch& batch, const uint8_t* nodes, const VertexOutput& output) {
    constexpr size_t channels = 3;
    const Cells cells(batch, channels);
    Polynomials steps[channels];
    I any = hn::Zero(ints);
    for (size_t cell = 0, end = cells.count; cell < end; cell += lanes) {
        // One load brings all of a node's channels.
        const auto load = [&](size_t i) {
            const I node = cells.edge(nodes + i % 2 * channels, cell, i / 2);
            any = hn::Or(any, node);
            return node;
        };
        const I corners[8]{load(0), load(1), load(2), load(3), load(4), load(5), load(6), load(7)};
        const I byte = hn::Set(ints, 255);
        steps[0].fit(cell, [&](size_t i) { return hn::And(corners[i], byte); });
        steps[1].fit(cell, [&](size_t i) { return hn::And(hn::ShiftRight<8>(corners[i]), byte); });
        steps[2].fit(cell, [&](size_t i) { return hn::And(hn::ShiftRight<16>(corners[i]), byte); });
    }
    F3 values[most_vectors];
    const auto blend = [&](size_t k, F F3::* channel) {
        const bool is_clean =
            hn::AllTrue(ints, hn::And(any, hn::Set(ints, 255 << 8 * k)) == hn::Zero(ints));
        for (size_t i = 0; i < cells.vectors; ++i)
            values[i].*channel =
                is_clean ? splat(0) : saturated(steps[k].at(cells, i).value * splat(1.0F / 255));
    };
    blend(0, &F3::x);
    blend(1, &F3::y);
    blend(2, &F3::z);
    write(batch, output, {0, 1, 2}, values);
}

}  // namespace wreck::WRECK_TARGET
