// The vectorised loops. The files in simd/ are compiled once for each instruction set, and every
// set does the same IEEE operations in the same order: no MulAdd and no approximations.
#pragma once

#include "runtime/kernels/blocks.hpp"

namespace wreck {

// Kernels may read, and write back unchanged, this many elements past the end of a field's array.
constexpr size_t kernel_overrun = most_lanes;

constexpr size_t batch_blocks = 16;

// Blocks of vertices that lie in one layer of the field. A vector may hold two, so after an odd
// count comes one more that can be read, with a size of 0.
struct VertexBatch {
    const VertexBlock* vertices;
    const SignBlock* signs;
    size_t count;
    uint32_t blocks[batch_blocks];
    uint32_t sizes[batch_blocks];  // vertices in each, up to block_size

    float origin[3];
    float cells_per_metre;
    int32_t low[3], high[3];  // the layer's nodes
};

// What has changed, to compare with the nodes that each block is interpolated from.
struct SiftJob {
    const void* reaches;     // a SmallBox for each block, and `kernel_overrun` more
    uint64_t limits;         // an OverlapTest's
    const uint32_t* recent;  // as in field/recent.hpp; null if they do not hold all that changed
    size_t recent_in_slab;
};

// Four numbers in a 32-bit word, the first in the low bits. Each is from `least` to 1.
struct Packing {
    int bits;  // of each of the first three; 0 for a format that is not such a word
    float least, steps, last_steps;
    // Or the word is a direction on the unfolded octahedron, and perhaps a sign with it.
    bool octahedral, with_sign;
};

// Three floats or one word for each vertex, aligned to four bytes. Null data is skipped.
struct VertexOutput {
    void* data;
    size_t stride;
    const uint32_t* firsts;  // the element at which each block of the batch starts
    Packing packing;
    float handedness;  // a word's fourth number is this times the bitangent's sign
};

struct Station {
    float rows[3][4];  // its pose, as a matrix
    float lean;
    float steps[3][4], lean_step;  // from those to the next station's
};

// A bent frame, as frame/frame.hpp describes it.
struct FrameJob {
    const Station* stations;
    float last;             // the index of the foremost
    float tail, per_metre;  // the z of the first, and how many there are in a metre
    float waist, rounding;  // m
};

struct DeformJob {
    // The shapes that have weight in the layer, with its weights for each.
    size_t shape_count;
    const ShapeBlock* shapes[max_shapes];
    const uint16_t* weights[max_shapes];
    size_t shape_axes[max_shapes];
    float offset_unit, slope_unit;
    float fold_knee;        // as in field/folds.hpp
    const FrameJob* frame;  // null if it is straight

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
    float to_footprint[3][4];
    float half_across, half_along;
    uint32_t* recent;  // the whole grid's, as in field/recent.hpp
    size_t recent_in_slab;
};

// A dent, as impact/dent.hpp describes it.
struct DentJob {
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
    bool marks;   // false leaves the paint alone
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

// The outer surface, and a footprint to compare it with.
struct SurfaceJob {
    const Patch* patches;
    const SphereBlock* spheres;
    size_t patch_count;  // not 0
    float center[3];
    float axes[3][3];  // direction, across and along
    float half_across, half_along;
    float sideways_cost;  // a metre beside the footprint counts as this far behind it
};

constexpr size_t max_strips = 48;
constexpr uint32_t no_sample = ~uint32_t{0};

// Strips side by side across a footprint. Lengths are in metres from its centre.
struct StripJob {
    float start, per_metre, count;
    float band;          // how far off the footprint a sample may be along it
    float reach, depth;  // across and behind, beyond which patches are passed over
};

struct Kernels {
    // A bit for each of up to 64 blocks that may have changed.
    uint64_t (*sift)(const SiftJob& job, size_t first, size_t count);
    void (*deform)(const VertexBatch& batch, const DeformJob& job);
    void (*paint)(const VertexBatch& batch, const uint8_t* nodes, const VertexOutput& output);
    Changed (*dent)(const DentJob& job);
    Changed (*brush)(const BrushJob& job);
    // These give the numbers of samples that face the footprint. The seat is the one that it meets
    // first, not counting those more than `ahead` of it; then the nearest in each of max_strips.
    uint32_t (*find_seat)(const SurfaceJob& job, float ahead);
    void (*find_leading)(const SurfaceJob& job, const StripJob& strips, uint32_t* leading);
};

// Takes a WRECK_SIMD_* code. Null if this build or processor lacks it.
const Kernels* find_kernels(uint32_t simd);

}  // namespace wreck
