// With w the trilinear weight of a shape and D the offset to it, a vertex moves by the sum of w D.
// Its tangents move by the derivative of that, w dD + D dw, and their cross product is the normal.
// So the artist's normal is carried along, hard edges and all, and no triangle is read.
//
// Each step is its own short loop over the batch, because the whole chain from a position to its
// normal is longer than a processor can look ahead.
#include "kernels/simd/lanes.hpp"

namespace wreck::WRECK_TARGET {
namespace {

constexpr size_t vectors_in_block = block_size / lanes;
constexpr size_t most_vectors = batch_blocks * vectors_in_block;

HWY_INLINE size_t lane_of(size_t vector) { return vector % vectors_in_block * lanes; }

template <typename Block>
HWY_INLINE const Block& block_of(const VertexBatch& batch, const Block* blocks, size_t vector) {
    return blocks[batch.blocks[vector / vectors_in_block]];
}

HWY_INLINE F3 load(const float (&rows)[3][block_size], size_t vector) {
    const size_t lane = lane_of(vector);
    return {hn::LoadU(floats, rows[0] + lane), hn::LoadU(floats, rows[1] + lane),
            hn::LoadU(floats, rows[2] + lane)};
}

template <typename Small>
HWY_INLINE F3 load(const Small (&rows)[3][block_size], size_t vector) {
    const size_t lane = lane_of(vector);
    return {widen(rows[0] + lane), widen(rows[1] + lane), widen(rows[2] + lane)};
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
constexpr Interleaving interleaving;

// Writes `value_of(vector)` for each vector of the batch, with our axis i as the host's `axis[i]`.
template <typename Value>
HWY_INLINE void write(const VertexBatch& batch, const VertexOutput output, const size_t (&axis)[3],
                      Value value_of) {
    constexpr size_t bytes = 3 * sizeof(float);
    if (output.data == nullptr) return;
    const auto order = [&](size_t i) {
        return hn::SetTableIndices(floats, interleaving.sources[axis[i]]);
    };
    const auto holds = [&](size_t vector, size_t i) {
        return hn::LoadU(floats, interleaving.components[vector]) ==
               splat(static_cast<float>(axis[i]));
    };
    const decltype(order(0)) orders[3]{order(0), order(1), order(2)};
    const hn::Mask<Floats> is_x[3]{holds(0, 0), holds(1, 0), holds(2, 0)};
    const hn::Mask<Floats> is_y[3]{holds(0, 1), holds(1, 1), holds(2, 1)};
    const size_t whole = output.stride == bytes && lanes > 1 ? lanes : block_size + 1;
    for (size_t i = 0, count = batch.count * vectors_in_block; i < count; ++i) {
        const F3& value = value_of(i);
        const F x = hn::TableLookupLanes(value.x, orders[0]);
        const F y = hn::TableLookupLanes(value.y, orders[1]);
        const F z = hn::TableLookupLanes(value.z, orders[2]);
        const size_t lane = lane_of(i);
        const size_t size = batch.sizes[i / vectors_in_block];
        char* const first = static_cast<char*>(output.data) +
                            (output.firsts[i / vectors_in_block] + lane) * output.stride;
        float packed[3 * lanes];
        const bool direct = lane + whole <= size;
        float* const to = direct ? reinterpret_cast<float*>(first) : packed;
        const auto store = [&](size_t k) {
            hn::StoreU(hn::IfThenElse(is_x[k], x, hn::IfThenElse(is_y[k], y, z)), floats,
                       to + k * lanes);
        };
        store(0);
        store(1);
        store(2);
        for (size_t j = 0; !direct && j < lanes && lane + j < size; ++j) {
            hwy::CopyBytes<bytes>(packed + 3 * j, first + j * output.stride);
        }
    }
}

// Where each vertex of a batch falls among the layer's nodes.
struct Cells {
    size_t count;
    int32_t row, slab;  // nodes
    uint32_t byte_offsets[most_vectors][lanes];
    F3 fractions[most_vectors];

    Cells(const VertexBatch& batch, float node_bytes)
        : count(batch.count * vectors_in_block),
          row(batch.high[0] - batch.low[0] + 1),
          slab(row * (batch.high[1] - batch.low[1] + 1)) {
        constexpr float just_inside = 0x1p-14F;
        const F scale = splat(batch.cells_per_metre);
        const F3 origin = splat(batch.origin);
        const F3 low = splat(batch.low);
        const F3 high =
            splat(batch.high) - F3{splat(just_inside), splat(just_inside), splat(just_inside)};
        const F3 steps{splat(node_bytes), splat(node_bytes * static_cast<float>(row)),
                       splat(node_bytes * static_cast<float>(slab))};
        const VertexBlock* const blocks = batch.vertices;
        for (size_t i = 0, end = count; i < end; ++i) {
            const F3 place = (load(block_of(batch, blocks, i).position, i) - origin) * scale;
            const F3 at{hn::Clamp(place.x, low.x, high.x), hn::Clamp(place.y, low.y, high.y),
                        hn::Clamp(place.z, low.z, high.z)};
            const F3 node{hn::Floor(at.x), hn::Floor(at.y), hn::Floor(at.z)};
            fractions[i] = at - node;
            hn::StoreU(hn::NearestInt(dot(node - low, steps)), ints,
                       reinterpret_cast<int32_t*>(byte_offsets[i]));
        }
    }

    HWY_INLINE I gather(const void* first, size_t vector) const {
        const auto one = [&](size_t lane) {
            int32_t word = 0;
            hwy::CopyBytes<4>(static_cast<const char*>(first) + byte_offsets[vector][lane], &word);
            return hn::Set(ints, word);
        };
#if HWY_TARGET == HWY_SCALAR
        return one(0);
#else
        // Broadcasts and blends take half the time of a gather instruction on many processors.
        const hn::Repartition<int64_t, Ints> wide;
        const auto two = [&](size_t lane) {
            return hn::BitCast(wide, hn::OddEven(one(lane + 1), one(lane)));
        };
        const auto four = [&](size_t lane) {
            return hn::BitCast(ints, hn::OddEven(two(lane + 2), two(lane)));
        };
        return lanes == 4 ? four(0) : hn::ConcatUpperLower(ints, four(lanes - 4), four(0));
#endif
    }
};

// One shape's weights in steps, and their gradients in steps for each cell.
struct Weights {
    bool present[most_vectors];  // the others are not set
    F values[most_vectors];
    F3 gradients[most_vectors];

    // Sets bits in `touched` for the vertices whose cells have any weight.
    void read(const Cells& cells, const uint16_t* nodes, bool first, I* HWY_RESTRICT touched) {
        const size_t count = cells.count;
        const uint16_t* const above = nodes + cells.row;
        const uint16_t* const ahead = nodes + cells.slab;
        const uint16_t* const beyond = ahead + cells.row;
        for (size_t i = 0; i < count; ++i) {
            // One 32-bit load brings a node and its neighbour along x.
            const I pairs[4]{cells.gather(nodes, i), cells.gather(above, i), cells.gather(ahead, i),
                             cells.gather(beyond, i)};
            const I any = hn::Or(hn::Or(pairs[0], pairs[1]), hn::Or(pairs[2], pairs[3]));
            present[i] = !hn::AllTrue(ints, any == hn::Zero(ints));
            touched[i] = first ? any : hn::Or(touched[i], any);
            if (!present[i]) continue;
            const F3 fraction = cells.fractions[i];
            const F3 back = across(pairs[0], pairs[1], fraction);
            const F3 change = across(pairs[2], pairs[3], fraction) - back;
            const F3 here = back + change * fraction.z;
            values[i] = here.z;
            gradients[i] = {here.x, here.y, change.z};
        }
    }

    // The slopes along x and y on one face of a cell, and the value.
    static HWY_INLINE F3 across(I low_pair, I high_pair, const F3& fraction) {
        const auto first = [](I pair) {
            return hn::ConvertTo(floats, hn::And(pair, hn::Set(ints, 0xFFFF)));
        };
        const auto second = [](I pair) { return hn::ConvertTo(floats, hn::ShiftRight<16>(pair)); };
        const F low_slope = second(low_pair) - first(low_pair);
        const F high_slope = second(high_pair) - first(high_pair);
        const F low = first(low_pair) + low_slope * fraction.x;
        const F rise = first(high_pair) + high_slope * fraction.x - low;
        return {low_slope + (high_slope - low_slope) * fraction.y, rise, low + rise * fraction.y};
    }
};

// A dented surface. Its tangents are stretched, not unit.
struct Surface {
    F3 position, tangent, bitangent;
};

template <size_t Count>
void bend(const VertexBatch& batch, const DeformJob& job, const Weights* weights,
          Surface* HWY_RESTRICT surfaces) {
    const F offset_scale = splat(job.offset_unit / full_weight);
    const F gradient_scale = offset_scale * splat(batch.cells_per_metre);
    const F slope_scale = splat(job.slope_unit / full_weight);
    for (size_t i = 0, count = batch.count * vectors_in_block; i < count; ++i) {
        const VertexBlock& vertices = block_of(batch, batch.vertices, i);
        const F3 tangent = load(vertices.tangent, i);
        const F3 bitangent = cross(load(vertices.normal, i), tangent);
        Surface bent{load(vertices.position, i), tangent, bitangent};
        for (size_t k = 0; k != Count; ++k) {
            if (!weights[k].present[i]) continue;
            const ShapeBlock& shape = block_of(batch, job.shapes[k], i);
            const F along_tangent = dot(weights[k].gradients[i], tangent) * gradient_scale;
            const F along_bitangent = dot(weights[k].gradients[i], bitangent) * gradient_scale;
            const F slope_weight = weights[k].values[i] * slope_scale;
            const F3 offset = load(shape.offset, i);
            bent.position = bent.position + offset * (weights[k].values[i] * offset_scale);
            bent.tangent = bent.tangent +
                           (load(shape.tangent_slope, i) * slope_weight + offset * along_tangent);
            bent.bitangent = bent.bitangent + (load(shape.bitangent_slope, i) * slope_weight +
                                               offset * along_bitangent);
        }
        surfaces[i].position = bent.position;
        surfaces[i].tangent = bent.tangent;
        surfaces[i].bitangent = bent.bitangent;
    }
}

// An untouched direction keeps the artist's bits, and so does one that is crushed to nothing.
// Adding zero turns -0 into 0, whose sign would otherwise depend on which shapes a vector skipped.
HWY_INLINE F3 unit_or_rest(const F3& bent, I touched, const F3& rest) {
    const F length_squared = dot(bent, bent);
    const auto moved =
        hn::And(hn::RebindMask(floats, touched > hn::Zero(ints)), length_squared > splat(1e-12F));
    const F scale = splat(1) / hn::Sqrt(hn::Max(length_squared, splat(1e-12F)));
    const auto pick = [&](F now, F then) {
        return hn::IfThenElse(moved, now * scale + splat(0), then);
    };
    return {pick(bent.x, rest.x), pick(bent.y, rest.y), pick(bent.z, rest.z)};
}

}  // namespace

void deform(const VertexBatch& batch, const DeformJob& job) {
    const Cells cells(batch, sizeof(uint16_t));
    I touched[most_vectors];
    if (job.shape_count == 0) {
        for (I& none : touched) none = hn::Zero(ints);
    }
    Weights weights[max_shapes];
    for (size_t k = 0; k < job.shape_count; ++k)
        weights[k].read(cells, job.weights[k], k == 0, touched);
    Surface surfaces[most_vectors];
    constexpr decltype(&bend<0>) bend_with[]{bend<0>, bend<1>, bend<2>, bend<3>};
    bend_with[job.shape_count](batch, job, weights, surfaces);

    const F3 sign = splat(job.sign);
    const F3 scale = sign * splat(job.unit);
    const VertexBlock* const blocks = batch.vertices;
    write(batch, job.positions, job.axis, [&](size_t i) { return surfaces[i].position * scale; });
    write(batch, job.normals, job.axis, [&](size_t i) {
        return unit_or_rest(cross(surfaces[i].tangent, surfaces[i].bitangent), touched[i],
                            load(block_of(batch, blocks, i).normal, i)) *
               sign;
    });
    write(batch, job.tangents, job.axis, [&](size_t i) {
        return unit_or_rest(surfaces[i].tangent, touched[i],
                            load(block_of(batch, blocks, i).tangent, i)) *
               sign;
    });
}

void paint(const VertexBatch& batch, const uint8_t* nodes, const VertexOutput& output) {
    constexpr size_t channels = 3;
    const Cells cells(batch, channels);
    write(batch, output, {0, 1, 2}, [&](size_t i) {
        const F3 fraction = cells.fractions[i];
        const auto node = [&](int32_t step) {
            const I bytes = cells.gather(nodes + channels * static_cast<size_t>(step), i);
            const auto low = [](I bits) {
                return hn::ConvertTo(floats, hn::And(bits, hn::Set(ints, 0xFF)));
            };
            return F3{low(bytes), low(hn::ShiftRight<8>(bytes)), low(hn::ShiftRight<16>(bytes))};
        };
        const auto mix = [](const F3& a, const F3& b, F t) { return a + (b - a) * t; };
        const auto line = [&](int32_t step) { return mix(node(step), node(step + 1), fraction.x); };
        const auto face = [&](int32_t step) {
            return mix(line(step), line(step + cells.row), fraction.y);
        };
        return mix(face(0), face(cells.slab), fraction.z) * splat(1.0F / 255);
    });
}

extern const Kernels kernels;
const Kernels kernels{deform, paint, stamp, brush};

}  // namespace wreck::WRECK_TARGET
