// Vertices as the asset stores them and the kernel reads them: eight at a time, one array for each
// component. Plain arrays, because the kernel must call no inline function that other files share.
#pragma once

#include <cstddef>
#include <cstdint>

namespace wreck {

constexpr size_t block_size = 8;
constexpr size_t max_shapes = 3;
constexpr uint16_t full_weight = 4095;

struct VertexBlock {
    float position[3][block_size];
    float normal[3][block_size];
    float tangent[3][block_size];  // unit, at right angles to the normal
    int8_t bitangent_sign[block_size];
};

// The way to one crash shape, and how that changes along the tangent and cross(normal, tangent).
struct ShapeBlock {
    int16_t offset[3][block_size];
    int8_t tangent_slope[3][block_size];
    int8_t bitangent_slope[3][block_size];
};

}  // namespace wreck
