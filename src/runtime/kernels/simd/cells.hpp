// Interpolates a layer of the field at the vertices of a batch.
//
// Vertices are sorted by cell, so a batch lies in several times fewer cells than it has vertices.
// Each cell's nodes are fetched once and made into a polynomial, and a vector of vertices picks its
// coefficients from a short stretch of those.
#pragma once

#include "runtime/kernels/simd/batch.hpp"

namespace wreck::WRECK_TARGET {

// By the bits of a piece's lanes that are in another cell than the one before them.
struct SlotTable {
    uint8_t slots[1 << piece_lanes][piece_lanes];  // how many of those each lane is, or is after
    uint8_t fresh[1 << piece_lanes][piece_lanes];  // their numbers

    constexpr SlotTable() : slots(), fresh() {
        for (size_t bits = 0; bits < 1 << piece_lanes; ++bits) {
            for (size_t lane = 0, found = 0; lane < piece_lanes; ++lane) {
                fresh[bits][found] = static_cast<uint8_t>(lane);
                found += bits >> lane & 1;
                slots[bits][lane] = static_cast<uint8_t>(found);
            }
        }
    }
};
inline constexpr SlotTable slot_table;

constexpr size_t cell_room = (most_vectors + 1) * lanes;

struct Cells {
    size_t vectors;
    size_t row, slab;  // bytes
    size_t count = 0;
    int32_t offsets[cell_room];  // bytes from the layer's first node to each cell's

    // By vector of vertices.
    F3 fractions[most_vectors];
    uint32_t firsts[most_vectors];                             // its first lane's cell
    alignas(vector_bytes) int32_t slots[most_vectors][lanes];  // how far past that each lane's is

    Cells(const VertexBatch& batch, size_t node_bytes)
        : vectors(vectors_of(batch)),
          row(node_bytes * static_cast<size_t>(batch.high[0] - batch.low[0] + 1)),
          slab(row * static_cast<size_t>(batch.high[1] - batch.low[1] + 1)) {
        alignas(vector_bytes) int32_t by_vertex[cell_room];
        by_vertex[lanes - 1] = -1;
        by_vertex[lanes] = 0;
        locate(batch, node_bytes, by_vertex + lanes);
        list(by_vertex + lanes);
    }

    // Four bytes of each of a vector of cells' nodes, at the start of one of its edges along x.
    HWY_INLINE I edge(const void* first_node, size_t cell, size_t number) const {
        return gather(
            static_cast<const char*>(first_node) + (number & 1) * row + (number >> 1) * slab,
            offsets + cell);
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
            const F3 place = (Rows(batch, blocks, i)[&VertexBlock::position] - origin) * scale;
            const F3 at{hn::Clamp(place.x, low.x, high.x), hn::Clamp(place.y, low.y, high.y),
                        hn::Clamp(place.z, low.z, high.z)};
            const F3 node{hn::Floor(at.x), hn::Floor(at.y), hn::Floor(at.z)};
            assign(fractions[i], at - node);
            hn::Store(whole(dot(node, steps) - start), ints, by_vertex + i * lanes);
        }
    }

    HWY_INLINE void list(const int32_t* by_vertex) {
        constexpr hn::CappedTag<int32_t, piece_lanes> piece;
        const auto widened = [&](const uint8_t* numbers) {
            return hn::PromoteTo(piece, hn::LoadU(hn::CappedTag<uint8_t, piece_lanes>(), numbers));
        };
        uint32_t found = 0;
        for (size_t i = 0, end = vectors; i < end; ++i) {
            const int32_t* const cells = by_vertex + i * lanes;
            const uint32_t first = firsts[i] = found - (cells[0] == cells[-1] ? 1 : 0);
            for (size_t lane = 0; lane < lanes; lane += piece_lanes) {
                const auto own = hn::Load(piece, cells + lane);
                const auto same = own == hn::LoadU(piece, cells + lane - 1);
                const uint32_t bits = bits_of(piece, hn::Not(same));
                hn::Store(widened(slot_table.slots[bits]) +
                              hn::Set(piece, static_cast<int32_t>(found - first - 1)),
                          piece, slots[i] + lane);
                // Highway's Compress copies its own table to the stack on every call.
                hn::StoreU(permuted(own, order_from(piece, widened(slot_table.fresh[bits]))), piece,
                           offsets + found);
                found += slot_table.slots[bits][piece_lanes - 1];
            }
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
    // For a vector of cells. `corner(i)` gives their nodes, numbered as the terms are.
    template <typename Corner>
    HWY_INLINE void fit(size_t cell, Corner corner) {
        const auto store = [&](size_t term, I value) {
            hn::Store(hn::ConvertTo(floats, value), floats, terms_[term] + cell);
        };
        const auto face = [&](size_t x, I first, I y, I z, I yz) {
            store(x, first);
            store(x + 2, y - first);
            store(x + 4, z - first);
            store(x + 6, (yz - z) - (y - first));
        };
        const auto rise = [&](size_t i) { return corner(i + 1) - corner(i); };
        face(0, corner(0), corner(2), corner(4), corner(6));
        face(1, rise(0), rise(2), rise(4), rise(6));
    }

    HWY_INLINE Sloped at(const Cells& cells, size_t vector) const {
        const auto slots = order_from(floats, hn::Load(ints, cells.slots[vector]));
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
    alignas(vector_bytes) float terms_[8][cell_room];
};

}  // namespace wreck::WRECK_TARGET
