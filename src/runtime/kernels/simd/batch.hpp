// A batch of vertices as vectors: reading them from the asset, and writing them for the host.
#pragma once

#include "runtime/kernels/simd/lanes.hpp"

namespace wreck::WRECK_TARGET {

constexpr size_t vectors_in_block = block_size / lanes;
constexpr size_t most_vectors = batch_blocks * vectors_in_block;

HWY_INLINE size_t lane_of(size_t vector) { return vector % vectors_in_block * lanes; }

template <typename Block>
HWY_INLINE const Block& block_of(const VertexBatch& batch, const Block* blocks, size_t vector) {
    return blocks[batch.blocks[vector / vectors_in_block]];
}

HWY_INLINE F3 load(const float (&rows)[3][block_size], size_t vector) {
    return load_at(rows, lane_of(vector));
}

template <typename Small>
HWY_INLINE F3 load(const Small (&rows)[3][block_size], size_t vector) {
    const size_t lane = lane_of(vector);
    return {widen(rows[0] + lane), widen(rows[1] + lane), widen(rows[2] + lane)};
}

// Calls `store(vector, to)` to put `lanes` elements of `Bytes` side by side, which is straight into
// the host's buffer if they lie so there.
template <size_t Bytes, typename Store>
HWY_INLINE void write_elements(const VertexBatch& batch, const VertexOutput& output, Store store) {
    char* const data = static_cast<char*>(output.data);
    const size_t stride = output.stride;
    const uint32_t* const firsts = output.firsts;
    const size_t direct = stride == Bytes ? lanes : block_size + 1;
    for (size_t i = 0, count = batch.count * vectors_in_block; i < count; ++i) {
        const size_t lane = lane_of(i);
        const size_t size = batch.sizes[i / vectors_in_block];
        char* const first = data + (firsts[i / vectors_in_block] + lane) * stride;
        alignas(block_row_bytes) char packed[Bytes * lanes];
        const bool fits = lane + direct <= size;
        store(i, fits ? first : packed);
        if (HWY_LIKELY(fits)) continue;
        for (size_t j = 0; j < lanes && lane + j < size; ++j) {
            hwy::CopyBytes<Bytes>(packed + Bytes * j, first + j * stride);
        }
    }
}

// Element j of the host's component s belongs at 3 j + s. As 3 and the lane count have no common
// factor, one permutation puts every element of a component in its final lane, and blends do the
// rest.
struct Interleaving {
    int32_t sources[3][lanes];   // by component
    float components[3][lanes];  // by output vector

    constexpr Interleaving() : sources(), components() {
        for (size_t i = 0; i < 3 * lanes; ++i) {
            sources[i % 3][i % lanes] = static_cast<int32_t>(i / 3);
            components[i / lanes][i % lanes] = static_cast<float>(i % 3);
        }
    }
};
inline constexpr Interleaving interleaving;

template <typename Value>
HWY_INLINE void write_floats(const VertexBatch& batch, const VertexOutput& output,
                             const size_t (&axis)[3], Value value_of) {
    const auto order = [&](size_t i) {
        return order_from(floats, hn::LoadU(ints, interleaving.sources[axis[i]]));
    };
    const auto holds = [&](size_t vector, size_t i) {
        return hn::LoadU(floats, interleaving.components[vector]) ==
               splat(static_cast<float>(axis[i]));
    };
    const decltype(order(0)) orders[3]{order(0), order(1), order(2)};
    const hn::Mask<Floats> is_x[3]{holds(0, 0), holds(1, 0), holds(2, 0)};
    const hn::Mask<Floats> is_y[3]{holds(0, 1), holds(1, 1), holds(2, 1)};
    write_elements<3 * sizeof(float)>(batch, output, [&](size_t i, char* to) {
        const F3 value = value_of(i);
        const F x = permuted(value.x, orders[0]);
        const F y = permuted(value.y, orders[1]);
        const F z = permuted(value.z, orders[2]);
        const auto store = [&](size_t k) {
            hn::StoreU(hn::IfThenElse(is_x[k], x, hn::IfThenElse(is_y[k], y, z)), floats,
                       reinterpret_cast<float*>(to) + k * lanes);
        };
        store(0);
        store(1);
        store(2);
    });
}

// The same rounding as deform/stream.cpp's.
template <typename Value>
HWY_INLINE void write_words(const VertexBatch& batch, const VertexOutput& output,
                            const size_t (&axis)[3], Value value_of) {
    const Packing packing = output.packing;
    const float handedness = output.handedness;
    const auto field = [&](F value, float steps, size_t place) {
        const F scaled = hn::Clamp(value, splat(packing.least), splat(1)) * splat(steps);
        const I rounded = whole(scaled + hn::CopySignToAbs(splat(0.5F), scaled));
        return hn::ShiftLeftSame(hn::And(rounded, hn::Set(ints, (1 << packing.bits) - 1)),
                                 static_cast<int>(place) * packing.bits);
    };
    write_elements<sizeof(int32_t)>(batch, output, [&](size_t i, char* to) {
        const F3 value = value_of(i);
        I word = hn::Or(
            hn::Or(field(value.x, packing.steps, axis[0]), field(value.y, packing.steps, axis[1])),
            field(value.z, packing.steps, axis[2]));
        if (handedness != 0) {
            const F sign = widen(block_of(batch, batch.signs, i).bitangent + lane_of(i));
            word = hn::Or(word, field(sign * splat(handedness), packing.last_steps, 3));
        }
        hn::StoreU(word, ints, reinterpret_cast<int32_t*>(to));
    });
}

// The same operations as to_octahedron() in deform/stream.cpp.
template <typename Value>
HWY_INLINE void write_octahedral(const VertexBatch& batch, const VertexOutput& output,
                                 const size_t (&axis)[3], Value value_of) {
    const Packing packing = output.packing;
    const F handedness = splat(output.handedness);
    const F half = splat(0.5F);
    const F step = splat(1 / packing.steps);
    const auto field = [&](F value) {
        return whole(saturated(value) * splat(packing.steps) + half);
    };
    write_elements<sizeof(int32_t)>(batch, output, [&](size_t i, char* to) {
        const F3 value = value_of(i);
        F d[3];
        d[axis[0]] = value.x;
        d[axis[1]] = value.y;
        d[axis[2]] = value.z;
        const F scale =
            splat(1) / hn::Max(hn::Abs(d[0]) + hn::Abs(d[1]) + hn::Abs(d[2]), splat(1e-20F));
        const auto negated_by = [](F sign, F x) {
            return hn::IfThenElse(sign < splat(0), splat(0) - x, x);
        };
        const auto fold = [&](F own, F other) {
            const F rest = negated_by(own, splat(1) - hn::Abs(other * scale));
            return hn::IfThenElse(d[2] < splat(0), rest, own * scale) * half + half;
        };
        F u = fold(d[0], d[1]);
        F v = fold(d[1], d[0]);
        if (packing.with_sign) {
            const F sign = widen(block_of(batch, batch.signs, i).bitangent + lane_of(i));
            u = hn::Max(u, step);
            v = negated_by(sign * handedness, hn::Max(v * half, step)) + half;
        }
        hn::StoreU(hn::Or(field(u), hn::ShiftLeftSame(field(v), packing.bits)), ints,
                   reinterpret_cast<int32_t*>(to));
    });
}

// Writes `value_of(vector)` for each vector of the batch, with our axis i as the host's `axis[i]`.
template <typename Value>
HWY_INLINE void write(const VertexBatch& batch, const VertexOutput& output, const size_t (&axis)[3],
                      Value value_of) {
    if (output.data == nullptr) return;
    if (output.packing.bits == 0) {
        write_floats(batch, output, axis, value_of);
    } else if (output.packing.octahedral) {
        write_octahedral(batch, output, axis, value_of);
    } else {
        write_words(batch, output, axis, value_of);
    }
}

}  // namespace wreck::WRECK_TARGET
