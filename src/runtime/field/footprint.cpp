#include "runtime/field/footprint.hpp"

namespace wreck {

void transfer(Bits& io, Footprint& footprint) {
    auto& [center, direction, across, along, half_across, half_along, rim_radius] = footprint;
    io.vector(center, sane::length);
    for (Vec3* axis : {&direction, &across, &along}) io.vector(*axis, sane::unit);
    for (float* size : {&half_across, &half_along, &rim_radius}) io.real(*size, 0, sane::length);
}

NodeRange node_range(const Field& field, const Layer& layer, const NodeBox& box,
                     const Footprint& footprint) {
    const Grid& grid = field.grid;
    NodeRange range{
        .row = layer.box.extent(0),
        .slab = layer.box.extent(0) * layer.box.extent(1),
        .paint = layer.paint.empty()
                     ? nullptr
                     : layer.paint[layer.box.index(box.low[0], box.low[1], box.low[2])].data(),
        .half_across = footprint.half_across,
        .half_along = footprint.half_along,
        .recent = field.recent.rows.data(),
        .recent_in_slab = field.recent.rows_in_slab};
    const std::array axes{footprint.direction, footprint.across, footprint.along};
    for (size_t i = 0; i < 3; ++i) {
        range.low[i] = box.low[i];
        range.high[i] = box.high[i];
        for (size_t j = 0; j < 3; ++j) range.to_footprint[i][j] = axes[i][j] * grid.cell;
        range.to_footprint[i][3] = dot(grid.origin - footprint.center, axes[i]);
    }
    return range;
}

}  // namespace wreck
