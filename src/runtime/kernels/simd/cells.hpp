// Interpolates a layer of the field at the vertices of a batch.
//
// Vertices are sorted by cell, so a batch lies in several times fewer cells than it has vertices.
// Each cell's nodes are fetched once and made into a polynomial, and a vector of vertices picks its
// coefficients from a short stretch of those.
#pragma once

#include "runtime/kernels/simd/batch.hpp"

namespace wreck::WRECK_TARGET {

// By the bits of the lanes that are in another cell than the one before them.
struct SlotTable {
    uint8_t slots[1 << lanes][lanes];  // how many cells each lane is past the first lane's
    uint8_t fresh[1 << lanes][lanes];  // the numbers of those lanes

    constexpr SlotTable() : slots(), fresh() {
        for (size_t bits = 0; bits < 1 << lanes; ++bits) {
            for (size_t lane = 0, found = 0; lane < lanes; ++lane) {
                fresh[bits][found] = static_cast<uint8_t>(lane);
                found += bits >> lane & 1;
                slots[bits][lane] = static_cast<uint8_t>(found - (bits & 1));
            }
        }
    }
};
inline constexpr SlotTable slot_table;

template <typename Tag>
HWY_INLINE auto order_of(Tag tag, const uint8_t (&sources)[lanes]) {
    return order_from(tag, hn::PromoteTo(ints, hn::LoadU(hn::Rebind<uint8_t, Ints>(), sources)));
}

constexpr size_t cell_room = (most_vectors + 1) * lanes;

struct Cells {
    size_t vectors;
    size_t row, slab;  // bytes
    size_t count = 0;
    int32_t offsets[cell_room];  // bytes from the layer's first node to each cell's

    // By vector of vertices.
    F3 fractions[most_vectors];
    uint32_t firsts[most_vectors];  // its first lane's cell
    uint8_t changes[most_vectors];  // its row of the slot table

    Cells(const VertexBatch& batch, size_t node_bytes)
        : vectors(batch.count * vectors_in_block),
          row(node_bytes * static_cast<size_t>(batch.high[0] - batch.low[0] + 1)),
          slab(row * static_cast<size_t>(batch.high[1] - batch.low[1] + 1)) {
        alignas(block_row_bytes) int32_t by_vertex[cell_room];
        by_vertex[lanes - 1] = -1;
        locate(batch, node_bytes, by_vertex + lanes);
        list(by_vertex + lanes);
    }

    // Four bytes from `first` on, for each of a vector of cells.
    HWY_INLINE I gather(const uint8_t* first, size_t cell) const {
        const auto one = [&](size_t lane) {
            int32_t word = 0;
            hwy::CopyBytes<4>(first + static_cast<uint32_t>(offsets[cell + lane]), &word);
            return hn::Set(ints, word);
        };
#if defined(WRECK_ONE_LANE) || HWY_TARGET == HWY_SCALAR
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

private:
    HWY_INLINE void locate(const VertexBatch& batch, size_t node_bytes,
                           int32_t* HWY_RESTRICT by_vertex) {
        const F just_inside = splat(0x1p-14F);
        const F scale = splat(batch.cells_per_metre);
        const F3 origin = splat(batch.origin);
        const F3 low = splat(batch.low);
        const F3 high = splat(batch.high) - F3{just_inside, just_inside, just_inside};
        const size_t strides[3]{node_bytes, row, slab};
        const F3 steps = splat(strides);
        const F start = dot(low, steps);
        const VertexBlock* const blocks = batch.vertices;
        for (size_t i = 0, end = vectors; i < end; ++i) {
            const F3 place = (load(block_of(batch, blocks, i).position, i) - origin) * scale;
            const F3 at{hn::Clamp(place.x, low.x, high.x), hn::Clamp(place.y, low.y, high.y),
                        hn::Clamp(place.z, low.z, high.z)};
            const F3 node{hn::Floor(at.x), hn::Floor(at.y), hn::Floor(at.z)};
            fractions[i] = at - node;
            hn::Store(whole(dot(node, steps) - start), ints, by_vertex + i * lanes);
        }
    }

    HWY_INLINE void list(const int32_t* by_vertex) {
        size_t found = 0;
        for (size_t i = 0, end = vectors; i < end; ++i) {
            const I own = hn::Load(ints, by_vertex + i * lanes);
            const auto same = own == hn::LoadU(ints, by_vertex + i * lanes - 1);
            const uint32_t bits = bits_of(ints, hn::Not(same));
            changes[i] = static_cast<uint8_t>(bits);
            firsts[i] = static_cast<uint32_t>(found + (bits & 1) - 1);
            // Highway's Compress copies its own table to the stack on every call.
            hn::StoreU(permuted(own, order_of(ints, slot_table.fresh[bits])), ints,
                       offsets + found);
            found += (bits & 1) + slot_table.slots[bits][lanes - 1];
        }
        hn::StoreU(hn::Set(ints, by_vertex[0]), ints, offsets + found);
        count = found;
    }
};

// A value, and how much it changes over a cell along each axis.
struct Sloped {
    F value;
    F3 gradient;
};

// One channel of the field. Bits 0, 1 and 2 of a term's number say that it has x, y and z in it.
class Polynomials {
public:
    // One 32-bit load brings a node of `Bits` and, in its top bits, the next along x. False if all
    // the nodes are 0, which is then all that there is to know.
    template <int Bits>
    HWY_INLINE bool read(const Cells& cells, const void* first_node) {
        const auto* const nodes = static_cast<const uint8_t*>(first_node);
        const hn::RebindToUnsigned<Ints> words;
        I any = hn::Zero(ints);
        for (size_t cell = 0, end = cells.count; cell < end; cell += lanes) {
            const auto edge = [&](size_t step, F& low, F& rise) {
                const I pair = cells.gather(nodes + step, cell);
                const I first = hn::And(pair, hn::Set(ints, (1 << Bits) - 1));
                const I next =
                    hn::BitCast(ints, hn::ShiftRight<32 - Bits>(hn::BitCast(words, pair)));
                any = hn::Or(any, hn::Or(first, next));
                low = hn::ConvertTo(floats, first);
                rise = hn::ConvertTo(floats, next - first);
            };
            F t[8];
            edge(0, t[0], t[1]);
            edge(cells.row, t[2], t[3]);
            edge(cells.slab, t[4], t[5]);
            edge(cells.slab + cells.row, t[6], t[7]);
            const auto store = [&](size_t term, F value) {
                hn::Store(value, floats, terms_[term] + cell);
            };
            for (size_t x = 0; x < 2; ++x) {
                store(x, t[x]);
                store(x + 2, t[x + 2] - t[x]);
                store(x + 4, t[x + 4] - t[x]);
                store(x + 6, (t[x + 6] - t[x + 4]) - (t[x + 2] - t[x]));
            }
        }
        return !hn::AllTrue(ints, any == hn::Zero(ints));
    }

    HWY_INLINE Sloped at(const Cells& cells, size_t vector) const {
        const auto slots = order_of(floats, slot_table.slots[cells.changes[vector]]);
        const size_t first = cells.firsts[vector];
        const auto term = [&](size_t number) {
            return permuted(hn::LoadU(floats, terms_[number] + first), slots);
        };
        const F3& f = cells.fractions[vector];
        const F z = term(4);
        const F xz = term(5);
        const F yz = term(6);
        const F xyz = term(7);
        const F xy = term(3) + xyz * f.z;
        const F y = term(2) + yz * f.z;
        const F along_x = term(1) + xz * f.z + xy * f.y;
        return {term(0) + z * f.z + y * f.y + along_x * f.x,
                {along_x, y + xy * f.x, z + yz * f.y + (xz + xyz * f.y) * f.x}};
    }

private:
    alignas(block_row_bytes) float terms_[8][cell_room];
};

}  // namespace wreck::WRECK_TARGET
