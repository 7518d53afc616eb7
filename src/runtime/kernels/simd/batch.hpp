// A batch of vertices as vectors: reading them from the asset, and writing them for the host.
#pragma once

#include "runtime/kernels/simd/lanes.hpp"

namespace wreck::WRECK_TARGET {

// A piece is as much of a vector as lies in one block: all of it, or half of the widest.
constexpr size_t piece_lanes = lanes < block_size ? lanes : block_size;
constexpr size_t pieces_in_block = block_size / piece_lanes;
constexpr size_t pieces_in_vector = lanes / piece_lanes;
constexpr size_t most_vectors = batch_blocks * block_size / lanes;

HWY_INLINE size_t vectors_of(const VertexBatch& batch) {
    return (batch.count * block_size + lanes - 1) / lanes;
}

// The part of a table of blocks that one vector of the batch takes.
template <typename Block>
class Rows {
public:
    HWY_INLINE Rows(const VertexBatch& batch, const Block* blocks, size_t vector)
        : first_(blocks[batch.blocks[vector * lanes / block_size]]),
          last_(blocks[batch.blocks[(vector * lanes + lanes - 1) / block_size]]),
          lane_(vector * lanes % block_size) {}

    template <typename T>
    HWY_INLINE F operator[](T (Block::*row)[block_size]) const {
        return load(first_.*row, last_.*row);
    }
    template <typename T>
    HWY_INLINE F3 operator[](T (Block::*rows)[3][block_size]) const {
        const auto row = [&](size_t i) { return load((first_.*rows)[i], (last_.*rows)[i]); };
        return {row(0), row(1), row(2)};
    }

private:
    template <typename T>
    HWY_INLINE F load(const T* first, [[maybe_unused]] const T* last) const {
        const hn::Rebind<T, Ints> tag;
        const auto joined = [&] {
            if constexpr (pieces_in_vector == 1) {
                return hn::LoadU(tag, first + lane_);
            } else {
                const hn::CappedTag<T, piece_lanes> half;
                return Combine(tag, hn::LoadU(half, last), hn::LoadU(half, first));
            }
        }();
        if constexpr (sizeof(T) == sizeof(float)) {
            return joined;
        } else {
            return hn::ConvertTo(floats, hn::PromoteTo(ints, joined));
        }
    }

    const Block &first_, &last_;
    size_t lane_;
};

// Calls `store(vector, to)` to put `lanes` elements of `Bytes` side by side, and hands them on to
// the host's buffer.
template <size_t Bytes, typename Store>
HWY_INLINE void write_elements(const VertexBatch& batch, const VertexOutput& output, Store store) {
    char* const data = static_cast<char*>(output.data);
    const size_t stride = output.stride;
    const uint32_t* const firsts = output.firsts;
    const size_t direct = stride == Bytes ? piece_lanes : block_size + 1;
    for (size_t i = 0, count = vectors_of(batch); i < count; ++i) {
        alignas(vector_bytes) char packed[Bytes * lanes];
        if constexpr (pieces_in_vector > 1) store(i, packed);
        for (size_t k = 0; k < pieces_in_vector; ++k) {
            const size_t piece = i * pieces_in_vector + k;
            const size_t lane = piece % pieces_in_block * piece_lanes;
            const size_t size = batch.sizes[piece / pieces_in_block];
            char* const first = data + (firsts[piece / pieces_in_block] + lane) * stride;
            const char* const own = packed + Bytes * piece_lanes * k;
            const bool fits = lane + direct <= size;
            if constexpr (pieces_in_vector == 1) {
                store(i, fits ? first : packed);
            } else if (HWY_LIKELY(fits)) {
                hwy::CopyBytes<Bytes * piece_lanes>(own, first);
            }
            if (HWY_LIKELY(fits)) continue;
            for (size_t j = 0; j < piece_lanes && lane + j < size; ++j)
                hwy::CopyBytes<Bytes>(own + Bytes * j, first + j * stride);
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

static HWY_NOINLINE HWY_FLATTEN void write_floats(const VertexBatch& batch,
                                                  const VertexOutput& output,
                                                  const size_t (&axis)[3], const F3* values) {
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
        const F3& value = values[i];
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
static HWY_NOINLINE HWY_FLATTEN void write_words(const VertexBatch& batch,
                                                 const VertexOutput& output,
                                                 const size_t (&axis)[3], const F3* values) {
    const Packing packing = output.packing;
    const float handedness = output.handedness;
    const auto field = [&](F value, float steps, size_t place) {
        const F scaled = hn::Clamp(value, splat(packing.least), splat(1)) * splat(steps);
        const I rounded = whole(scaled + hn::CopySignToAbs(splat(0.5F), scaled));
        return hn::ShiftLeftSame(hn::And(rounded, hn::Set(ints, (1 << packing.bits) - 1)),
                                 static_cast<int>(place) * packing.bits);
    };
    write_elements<sizeof(int32_t)>(batch, output, [&](size_t i, char* to) {
        const F3& value = values[i];
        I word = hn::Or(
            hn::Or(field(value.x, packing.steps, axis[0]), field(value.y, packing.steps, axis[1])),
            field(value.z, packing.steps, axis[2]));
        if (handedness != 0) {
            const F sign = Rows(batch, batch.signs, i)[&SignBlock::bitangent];
            word = hn::Or(word, field(sign * splat(handedness), packing.last_steps, 3));
        }
        hn::StoreU(word, ints, reinterpret_cast<int32_t*>(to));
    });
}

// The same operations as to_octahedron() in deform/stream.cpp.
static HWY_NOINLINE HWY_FLATTEN void write_octahedral(const VertexBatch& batch,
                                                      const VertexOutput& output,
                                                      const size_t (&axis)[3], const F3* values) {
    const Packing packing = output.packing;
    const F handedness = splat(output.handedness);
    const F half = splat(0.5F);
    const F step = splat(1 / packing.steps);
    const auto field = [&](F value) {
        return whole(saturated(value) * splat(packing.steps) + half);
    };
    write_elements<sizeof(int32_t)>(batch, output, [&](size_t i, char* to) {
        const F3& value = values[i];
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
            const F sign = Rows(batch, batch.signs, i)[&SignBlock::bitangent];
            u = hn::Max(u, step);
            v = negated_by(sign * handedness, hn::Max(v * half, step)) + half;
        }
        hn::StoreU(hn::Or(field(u), hn::ShiftLeftSame(field(v), packing.bits)), ints,
                   reinterpret_cast<int32_t*>(to));
    });
}

// Writes a value for each vector of the batch, with our axis i as the host's `axis[i]`.
HWY_INLINE void write(const VertexBatch& batch, const VertexOutput& output, const size_t (&axis)[3],
                      const F3* values) {
    if (output.data == nullptr) return;
    if (output.packing.bits == 0) return write_floats(batch, output, axis, values);
    (output.packing.octahedral ? write_octahedral : write_words)(batch, output, axis, values);
}

}  // namespace wreck::WRECK_TARGET
