// The vectorised loops. The files in simd/ are compiled once for each instruction set, and every
// set does the same IEEE operations in the same order: no MulAdd and no approximations.
#pragma once

#include "kernels/blocks.hpp"

namespace wreck {

// Kernels may read, and write back unchanged, this many elements past the end of a field's array.
constexpr size_t kernel_overrun = 8;

constexpr size_t batch_blocks = 16;

// Blocks of vertices that lie in one layer of the field.
struct VertexBatch {
    const VertexBlock* vertices;
    size_t count;
    uint32_t blocks[batch_blocks];
    uint32_t sizes[batch_blocks];  // vertices in each, up to block_size

    float origin[3];
    float cells_per_metre;
    int32_t low[3], high[3];  // the layer's nodes
};

// Three floats for each vertex, unaligned. Null data is skipped.
struct VertexOutput {
    void* data;
    size_t stride;
    const uint32_t* firsts;  // the element at which each block of the batch starts
};

struct DeformJob {
    // The shapes that have weight in the layer, with its weights for each.
    size_t shape_count;
    const ShapeBlock* shapes[max_shapes];
    const uint16_t* weights[max_shapes];
    float offset_unit, slope_unit;

    // The host's space, as in Space.
    size_t axis[3];
    float sign[3];
    float unit;

    VertexOutput positions, normals, tangents;
};

// A box of a layer's nodes, and where they lie relative to a footprint.
struct NodeRange {
    int32_t low[3], high[3];
    size_t row, slab;  // of the layer
    uint8_t* paint;    // this and every other array starts at node `low`
    // How far a node is behind, across and along the footprint: dot(this, (x, y, z, 1)).
    float to_print[3][4];
    float half_across, half_along;
};

// A dent, as impact/dent.hpp describes it.
struct StampJob {
    NodeRange nodes;
    uint16_t* weights[max_shapes];
    const int16_t* offsets[3];  // along each axis: of that axis's shape, or of the only shape
    size_t offset_row, offset_slab;
    float offset_unit;
    bool one_shape;

    float direction[3];
    float depth, spread, shoulder, rounding, lead;
    float stiff;  // m
    float scale;  // as in format::Car
    float scuff;  // scratch to add to what is there
};

// A stroke, as paint/brush.hpp describes it.
struct BrushJob {
    NodeRange nodes;
    float trail[3];       // behind, across and along
    float margin, depth;  // m sideways and along the direction
    float add[3], least;  // steps
    float dither;
};

struct Changed {
    int32_t low[3], high[3];  // empty if no node changed
    uint32_t shapes;          // a bit for each that gained weight
};

struct Kernels {
    void (*deform)(const VertexBatch& batch, const DeformJob& job);
    void (*paint)(const VertexBatch& batch, const uint8_t* nodes, const VertexOutput& output);
    Changed (*stamp)(const StampJob& job);
    Changed (*brush)(const BrushJob& job);
};

// Takes a WRECK_SIMD_* code. Null if this build or processor lacks it.
const Kernels* find_kernels(uint32_t simd);

}  // namespace wreck
