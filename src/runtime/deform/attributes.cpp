#include "runtime/deform/stream.hpp"
#include "runtime/deform/vertices.hpp"

namespace wreck {
namespace {

constexpr float damage_repeats = 3;  // of the damage textures, along the car

Vec4 widen(wreck_vec3 v, float w = 0) { return {v.x, v.y, v.z, w}; }

Vec4 read_shape(const Asset& asset, const Lod& lod, uint32_t attribute, size_t block, size_t lane) {
    const uint32_t index = attribute % WRECK_ATTRIBUTE_SHAPE_OFFSET;
    const ShapeBlock& shape = lod.shapes[index * lod.vertices.size() + block];
    const Space& space = asset.space;
    switch (attribute - index) {
        case WRECK_ATTRIBUTE_SHAPE_OFFSET:
            return widen(space.vector_out(lane_of(shape.offset, lane) * lod.header.offset_unit));
        case WRECK_ATTRIBUTE_SHAPE_TANGENT_SLOPE:
            return widen(
                space.direction_out(lane_of(shape.tangent_slope, lane) * lod.header.slope_unit));
        default:  // cross(normal, tangent) points the other way in a mirrored space
            return widen(
                space.spin_out(lane_of(shape.bitangent_slope, lane) * lod.header.slope_unit));
    }
}

Vec4 read(const Asset& asset, const Lod& lod, uint32_t attribute, const format::Group& group,
          size_t index) {
    const size_t block = group.first_block + index / block_size;
    const size_t lane = index % block_size;
    const size_t vertex = group.vertices.first + index;
    const VertexBlock& vertices = lod.vertices[block];
    const Space& space = asset.space;
    switch (attribute) {
        case WRECK_ATTRIBUTE_POSITION:
            return widen(space.vector_out(lane_of(vertices.position, lane)));
        case WRECK_ATTRIBUTE_NORMAL:
            return widen(space.direction_out(lane_of(vertices.normal, lane)));
        case WRECK_ATTRIBUTE_TANGENT:
            return widen(space.direction_out(lane_of(vertices.tangent, lane)),
                         lod.signs[block].bitangent[lane] * space.handedness);
        case WRECK_ATTRIBUTE_UV0: return {lod.uv0[vertex].x, lod.uv0[vertex].y};
        case WRECK_ATTRIBUTE_UV1: return {lod.uv1[vertex].x, lod.uv1[vertex].y};
        case WRECK_ATTRIBUTE_COLOR: {
            const auto channel = [&](size_t i) { return lod.colors[vertex][i] / 65535.0F; };
            return {channel(0), channel(1), channel(2), channel(3)};
        }
        case WRECK_ATTRIBUTE_PAINT_POSITION: {
            const float length = std::max(asset.car.bounds.size().z, asset.car.grid.cell);
            return widen(to_c(lane_of(vertices.position, lane) * (damage_repeats / length)));
        }
        case WRECK_ATTRIBUTE_PAINT_NORMAL: return widen(to_c(lane_of(vertices.normal, lane)));
        default: return read_shape(asset, lod, attribute, block, lane);
    }
}

}  // namespace

uint32_t attributes_of(const Asset& asset, const Lod& lod) {
    const auto bit = [](bool present, uint32_t attribute) { return present ? 1U << attribute : 0; };
    const uint32_t shapes = (1U << asset.car.shape_count) - 1;
    return 1U << WRECK_ATTRIBUTE_POSITION | 1U << WRECK_ATTRIBUTE_NORMAL |
           1U << WRECK_ATTRIBUTE_TANGENT | 1U << WRECK_ATTRIBUTE_PAINT_POSITION |
           1U << WRECK_ATTRIBUTE_PAINT_NORMAL | bit(!lod.uv0.empty(), WRECK_ATTRIBUTE_UV0) |
           bit(!lod.uv1.empty(), WRECK_ATTRIBUTE_UV1) |
           bit(!lod.colors.empty(), WRECK_ATTRIBUTE_COLOR) |
           shapes << WRECK_ATTRIBUTE_SHAPE_OFFSET | shapes << WRECK_ATTRIBUTE_SHAPE_TANGENT_SLOPE |
           shapes << WRECK_ATTRIBUTE_SHAPE_BITANGENT_SLOPE;
}

void write_attribute(const Asset& asset, const Lod& lod, format::Slice vertices, uint32_t attribute,
                     const wreck_stream& stream) {
    for (const format::Group& group : groups_within(lod, vertices)) {
        for (size_t i = 0; i < group.vertices.count; ++i) {
            const Vec4 value = read(asset, lod, attribute, group, i);
            write_stream(stream, group.vertices.first - vertices.first + i, std::span(&value, 1));
        }
    }
}

}  // namespace wreck
