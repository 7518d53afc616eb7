// Data as the asset stores it and the kernels read it: several at a time, one array for each
// component. Plain arrays, because a kernel must call no inline function that other files share.
#pragma once

#include <cstddef>
#include <cstdint>

namespace wreck {

constexpr size_t block_size = 8;
constexpr size_t block_row_bytes = block_size * sizeof(float);
constexpr size_t most_lanes = 16;  // of any instruction set
constexpr size_t max_shapes = 3;
constexpr uint16_t full_weight = 4095;

struct alignas(block_row_bytes) VertexBlock {
    float position[3][block_size];
    float normal[3][block_size];
    float tangent[3][block_size];  // unit, at right angles to the normal
};

struct SignBlock {
    int8_t bitangent[block_size];
};

// The way to one crash shape, and how that changes along the tangent and cross(normal, tangent).
struct alignas(block_row_bytes) ShapeBlock {
    int16_t offset[3][block_size];
    int8_t tangent_slope[3][block_size];
    int8_t bitangent_slope[3][block_size];
};

// Each half of a SmallBox (asset/grid.hpp) has three fields, whose top bits are the guards.
constexpr int reach_field_bits = 10;
constexpr uint32_t reach_guards = 0x20080200;

constexpr size_t patch_size = 16;

// Samples of the outer surface that lie together, about one to a cell.
struct alignas(block_row_bytes) Patch {
    float position[3][patch_size];
    float normal[3][patch_size];
};

// The bounding spheres of some patches. Spare lanes have a radius that nothing is within.
struct alignas(block_row_bytes) SphereBlock {
    float center[3][most_lanes];
    float radius[most_lanes];
};

}  // namespace wreck
